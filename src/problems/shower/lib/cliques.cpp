// Groups are joined by the best pair between them, as in Kruskal's algorithm. The cost of leaving
// a group is how much worse the pair that ends it is than the pair that made it.
#include "problems/shower/lib/cliques.h"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

namespace gabarito::shower {

std::vector<Students> closed_cliques(const Pairs& pairs, int stake) {
  struct Group {
    Students members;
    int made_by = 0;
  };
  std::vector<Group> group_of;
  std::vector<std::tuple<int, int, int>> links;
  for (const int a : Members(pairs.everyone())) {
    group_of.push_back({only(a)});
    for (int b = 0; b < a; ++b) links.emplace_back(pairs(a, b), a, b);
  }
  std::ranges::sort(links, std::greater{});

  std::vector<std::pair<int, Students>> closed;
  for (const auto& [worth, a, b] : links) {
    if (has(group_of[a].members, b)) continue;
    for (const auto& [members, made_by] : {group_of[a], group_of[b]}) {
      const int saved = (made_by - worth) * chats(pairs.size() - count(members));
      if (saved > stake) closed.emplace_back(saved, members);
    }
    const Group joined{group_of[a].members | group_of[b].members, worth};
    for (const int member : Members(joined.members)) group_of[member] = joined;
  }
  std::ranges::sort(closed, std::greater{});
  std::vector<Students> cliques(closed.size());
  std::ranges::transform(closed, cliques.begin(), &std::pair<int, Students>::second);
  return cliques;
}

}  // namespace gabarito::shower
