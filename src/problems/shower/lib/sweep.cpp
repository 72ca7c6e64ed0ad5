#include "problems/shower/lib/sweep.h"

#include <algorithm>
#include <span>
#include <utility>

#include "problems/shower/limits.h"

namespace gabarito::shower {
namespace {

// The rank of the partial queue behind, then the student, highest first. Sorting a place's partial
// queues by this puts them in the order of the rule for ties.
using Link = std::uint32_t;
constexpr Link link_to(std::uint32_t rank, int student) {
  return rank * kMaxStudents + (kMaxStudents - 1 - student);
}
constexpr std::uint32_t rank_of(Link link) { return link / kMaxStudents; }
constexpr int student_of(Link link) { return kMaxStudents - 1 - int(link % kMaxStudents); }

// Found by timing. They only keep the two threads about equally busy.
constexpr std::size_t kEffortToOffer = 40, kEffortToKeep = 40, kEffortToExtend = 400;

// The back of a queue.
struct Partial {
  Students placed;
  std::int64_t bound;  // scaled: the fraction tells apart queues that would otherwise tie
  int value;
  Link link;
  std::uint32_t rank;
};

// The partial queues for one place, cut down to `width` whenever there are twice as many.
class Layer {
 public:
  Layer(std::size_t width, Prefer prefer, Swept& swept)
      : width_(width), prefer_(prefer), swept_(swept) {}

  // Whether an offer with at most this bound could be kept, or be the best to be dropped.
  bool may_heed(std::int64_t bound) const {
    return prefer_ != Prefer::kPromise || !cut_ || -bound <= cut_->first;
  }

  void offer(const Partial& partial) {
    swept_.effort += kEffortToOffer;
    if (cut_ && key(partial) > *cut_) {
      swept_.dropped = std::max(swept_.dropped, partial.bound);
      return;
    }
    swept_.effort += kEffortToKeep;
    kept_.push_back(partial);
    if (kept_.size() == 2 * width_) trim();
  }

  // Ranks what was kept, records the links by rank, and brings equal sets together.
  std::vector<Partial> close(std::vector<Link>& links) {
    if (kept_.size() > width_) trim();
    std::ranges::sort(kept_, {}, &Partial::link);
    links.reserve(kept_.size());
    for (Partial& partial : kept_) {
      partial.rank = links.size();
      links.push_back(partial.link);
    }
    std::ranges::sort(kept_, {}, &Partial::placed);
    return std::move(kept_);
  }

 private:
  using Key = std::pair<std::int64_t, Link>;
  Key key(const Partial& partial) const {
    return {prefer_ == Prefer::kPromise ? -partial.bound : 0, partial.link};
  }

  void trim() {
    const auto end = kept_.begin() + std::ptrdiff_t(width_);
    std::ranges::nth_element(kept_, end, {}, [&](const Partial& p) { return key(p); });
    cut_ = key(*end);
    for (auto it = end; it != kept_.end(); ++it) {
      swept_.dropped = std::max(swept_.dropped, it->bound);
    }
    kept_.erase(end, kept_.end());
  }

  std::size_t width_;
  Prefer prefer_;
  Swept& swept_;
  std::optional<Key> cut_;
  std::vector<Partial> kept_;
};

// Who can stand at the back of those who wait. Anyone left with one neighbour must be at an end.
Students possible_backs(Students waiting, std::span<const Students> neighbours) {
  Students ends = 0;
  for (const int student : Members(waiting)) {
    const Students near = neighbours[student] & waiting;
    if (near == 0 && waiting != only(student)) return 0;
    if ((near & (near - 1)) == 0) ends |= only(student);
  }
  if (count(ends) > 2) return 0;
  return count(ends) == 2 ? ends : waiting;
}

// Puts each waiting student at `place`, in front of the best of `backs`. These hold the same set,
// so no other partial queue leads to the same states, and no hash table is needed.
void extend(const Pairs& pairs, const Walks& walks, int goal, int place,
            std::span<const Partial> backs, Students candidates, Layer& layer) {
  const Students placed = backs.front().placed;
  const Students waiting = pairs.everyone() - placed;
  const int times = placed == 0 ? 0 : chats(place + 1);
  std::int64_t refund = 0;
  for (const int student : Members(waiting)) refund += walks.prices()[student];

  const bool more_to_gain = !pairs.strangers(waiting);
  const auto may_follow = [&](const Partial& back) {
    return placed == 0 ? waiting : walks.arcs().in_front(place + 1, student_of(back.link));
  };
  Students followers = 0;
  for (const Partial& back : backs) followers |= may_follow(back);

  for (const int student : Members(candidates & followers)) {
    if ((walks.arcs().higher_twins(student) & waiting) != 0) continue;
    Partial next{.placed = placed | only(student), .value = -1};
    for (const Partial& back : backs) {
      if (!has(may_follow(back), student)) continue;
      const int value = back.value + times * pairs(student_of(back.link), student);
      const Link link = link_to(back.rank, student);
      if (std::pair(-value, link) < std::pair(-next.value, next.link)) {
        next.value = value;
        next.link = link;
      }
    }
    next.bound = next.value * kScale;
    if (more_to_gain) next.bound += refund + walks.best(place, student, placed);
    if (next.bound < goal * kScale || !layer.may_heed(next.bound)) continue;
    if (more_to_gain) next.bound -= walks.unearned(place, student, placed);
    if (next.bound >= goal * kScale) layer.offer(next);
  }
}

}  // namespace

std::optional<Swept> sweep(const Pairs& pairs, const Walks& walks, int goal, std::size_t width,
                           Prefer prefer, const Stop& stop) {
  Swept swept;
  std::vector<std::vector<Link>> links(pairs.size());
  std::vector<Partial> partials{{.link = link_to(0, 0)}};
  for (int place = pairs.size() - 1; place >= 0; --place) {
    Layer layer(width, prefer, swept);
    const std::vector<Students> neighbours = walks.arcs().neighbours(place);
    for (std::size_t first = 0, end = 0, groups = 0; first < partials.size(); first = end) {
      if (++groups % 4096 == 0 && stop()) return std::nullopt;
      while (end < partials.size() && partials[end].placed == partials[first].placed) ++end;
      extend(pairs, walks, goal, place, std::span(partials).subspan(first, end - first),
             possible_backs(pairs.everyone() - partials[first].placed, neighbours), layer);
    }
    swept.effort += kEffortToExtend * partials.size();
    partials = layer.close(links[place]);
  }
  if (partials.empty()) return swept;

  const Partial best = std::ranges::min(
      partials, {}, [](const Partial& partial) { return std::pair(-partial.value, partial.rank); });
  swept.best = Queue{best.value, {}};
  for (std::uint32_t rank = best.rank; const std::vector<Link>& place : links) {
    swept.best->students.push_back(student_of(place[rank]));
    rank = rank_of(place[rank]);
  }
  return swept;
}

// Two layers of twice the width, one of them in the act of growing, and the links of all.
std::size_t widest_sweep(int students, std::size_t bytes) {
  return std::min<std::size_t>(bytes / (6 * sizeof(Partial) + students * sizeof(Link)),
                               UINT32_MAX / kMaxStudents);
}

}  // namespace gabarito::shower
