#include "problems/dice/lib/read.h"

#include <algorithm>

#include "library/input/table.h"
#include "library/simd/dispatch.h"
#include "library/system/memory.h"
#include "problems/dice/lib/kernel/kernel.h"

namespace gabarito::dice {
namespace {

using Run = std::span<const std::uint8_t>;

class DieSink : public TableSink {
 public:
  explicit DieSink(const Digest& digest) : digest_(digest) {}

  void add(Number face) override {
    open_.require(face);
    if (open_.size() == kFaces) close_die();
  }

  // Where the first whole die starts is known only once the blocks before have been counted. The
  // first line break is nearly always a right guess; if not, the work is done again in order.
  std::function<bool()> prepare(Run run, std::size_t row_start) override {
    const std::size_t guess = row_start % kFaces;
    return [this, run, guess, guessed = digest_whole_dice(run.subspan(guess))] {
      const std::size_t start = (kFaces - open_.size()) % kFaces;
      if (start > run.size()) return false;
      const auto take = start == guess ? guessed : digest_whole_dice(run.subspan(start));
      PartialDie first = open_;
      PartialDie last;
      if (!take || !extend(first, run.first(start)) ||
          !extend(last, run.last((run.size() - start) % kFaces))) {
        return false;
      }
      open_ = first;
      if (start > 0) close_die();
      take();
      open_ = last;
      return true;
    };
  }

 private:
  static bool extend(PartialDie& die, Run faces) {
    return std::ranges::all_of(faces, [&](int face) { return die.add(face); });
  }

  // Empty if a die is at fault.
  std::function<void()> digest_whole_dice(Run run) const {
    return digest_(run.first(run.size() / kFaces * kFaces));
  }

  void close_die() {
    digest_(open_.faces())();
    open_ = {};
  }

  const Digest& digest_;
  PartialDie open_;
};

std::int64_t stream(Reader& reader, Number count, const Options& options, const Digest& digest) {
  DieSink sink(digest);
  read_table(reader,
             {count.value, kFaces, kFace, say::dice::kFaces, count.position, count.position}, sink,
             options);
  return count.value;
}

// Hands each run of good dice to `take`, in order.
template <class Take>
Digest checking(Isa isa, Take take) {
  const auto check = dispatch(isa, [](auto chosen) { return &all_dice<chosen>; });
  return [=](Run faces) -> std::function<void()> {
    if (!check(faces)) return {};
    return [=] { take(faces); };
  };
}

}  // namespace

bool PartialDie::add(int value) {
  if (!kFace.admits(value) || std::ranges::count(faces_, value) > 0) return false;
  faces_[size_++] = value;
  return true;
}

void PartialDie::require(Number face) {
  kFace.check(face.value, face.position);
  if (!add(face.value)) throw InputError(face.position, say::dice::kRepeatedFace(face.value));
}

void check(const Dice& dice) {
  kCount.check(std::ssize(dice), {});
  for (std::int64_t row = 0; row < std::ssize(dice); ++row) {
    PartialDie die;
    for (int i = 0; i < kFaces; ++i) die.require({dice[row][i], {row + 1, i + 1}});
  }
}

std::int64_t stream(Source& source, const Options& options, const Digest& digest) {
  return with_reader(source, options, [&](Reader& reader) {
    return stream(reader, reader.require(kCount), options, digest);
  });
}

std::int64_t count(Source& source, const Options& options) {
  return stream(source, options, checking(options.isa, [](Run) {}));
}

Dice read(Source& source, const Options& options) {
  constexpr std::uint64_t kBytesPerDie = 24;  // the die, and an any-order plan as it is built
  return with_reader(source, options, [&](Reader& reader) {
    const Number count = reader.require(kCount);
    Dice dice;
    stream(reader, count, options, checking(options.isa, [&](Run faces) {
             if ((dice.size() + faces.size() / kFaces) * kBytesPerDie > options.memory) {
               require_memory(count.value * kBytesPerDie, options);
             }
             for (auto at = faces.begin(); at != faces.end(); at += kFaces) {
               std::copy_n(at, kFaces, dice.emplace_back().begin());
             }
           }));
    return dice;
  });
}

}  // namespace gabarito::dice
