// The input is cut into blocks at arbitrary bytes. Threads scan the middle of each block, from
// its first separator to its last. Blocks then commit in order: the two ragged edges go through
// the tokenizer, and so does any middle with something unusual in it. Since only the tokenizer
// refuses, an error is the same wherever the cuts fall and whichever kernel ran.
#include "library/input/table.h"

#include <algorithm>
#include <array>

#include "library/input/collector.h"
#include "library/input/kernel/scan.h"
#include "library/simd/dispatch.h"
#include "library/system/pages.h"
#include "library/system/pipeline.h"

namespace gabarito {
namespace {

constexpr std::size_t kBlock = std::size_t{128} << 10U;  // text and values stay in the L2 cache
constexpr std::size_t kTextRoom = kBlock + 2 * kScanMargin;
constexpr std::size_t kWorkerRoom = kTextRoom + kBlock / 2 + kScanMargin;

struct Job {
  Reader& reader;
  const Table& table;
  TableSink& sink;
  const Options& options;
  Collector collector{reader.tokenizer(), table, sink};
  bool seekable = reader.source().peek(0, {}).has_value();
  decltype(&scan<Isa::kPortable>) kernel =
      dispatch(options.isa, [](auto isa) { return &scan<isa>; });
};

// Block 0 is what the reader had left over from the header.
class BlockWorker : public Worker {
 public:
  explicit BlockWorker(Job& job) : job_(job) {}

  void get_ready() noexcept override { job_.sink.get_ready(); }

  void work(std::size_t block) override {
    size_ = fetch(block);
    // Never cut after a CR, which may be half of a CRLF.
    constexpr std::string_view kCuts = " \n\t,;";
    const std::string_view text(text_.data(), size_);
    const std::size_t begin = text.find_first_of(kCuts) + 1;
    const std::size_t end = text.find_last_of(kCuts) + 1;
    head_ = text.substr(0, begin);
    middle_ = text.substr(begin, end - begin);
    tail_ = text.substr(end);

    std::array<char, kScanMargin> covered{};
    covered.fill(' ');
    std::swap_ranges(covered.begin(), covered.end(), text_.data() + end);
    scan_ = job_.kernel(middle_, job_.table.cell.max, job_.table.width, values_);
    std::ranges::copy(covered, text_.data() + end);
    if (scan_.plain) take_ = job_.sink.prepare({values_, scan_.numbers}, scan_.first_opener);
  }

  bool commit(std::size_t block) override {
    Collector& collector = job_.collector;
    collector.tokenize(head_);
    if (middle_.empty() || !collector.accept(middle_, scan_, take_)) collector.tokenize(middle_);
    collector.tokenize(tail_);
    if (job_.options.on_progress) {
      job_.options.on_progress(say::kReading(), collector.fraction_done());
    }
    return block == 0 || size_ > 0;
  }

 private:
  std::size_t fetch(std::uint64_t block) {
    if (block == 0) return job_.reader.unread().copy(text_.data(), kBlock);
    Source& source = job_.reader.source();
    return job_.seekable ? source.peek((block - 1) * kBlock, text_).value() : source.read(text_);
  }

  Job& job_;
  Pages room_{kWorkerRoom};
  std::span<char> text_{reinterpret_cast<char*>(room_.data()) + kScanMargin, kBlock};
  std::uint8_t* values_ = room_.data() + kTextRoom;
  std::size_t size_ = 0;
  std::string_view head_;
  std::string_view middle_;
  std::string_view tail_;
  Scan scan_;
  std::function<bool()> take_;
};

}  // namespace

void read_table(Reader& reader, const Table& table, TableSink& sink, const Options& options) {
  Job job{reader, table, sink, options};
  // One thread outruns a pipe, and a second, waiting in read, would hold up a refusal.
  const unsigned threads =
      job.seekable ? threads_for(table.rows * table.width, kWorkerRoom, options) : 1;
  run_pipeline(threads, [&] { return std::make_unique<BlockWorker>(job); });
  job.collector.finish();
}

}  // namespace gabarito
