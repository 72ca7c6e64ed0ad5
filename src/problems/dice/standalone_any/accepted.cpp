// Tower of dice in any order: every die can show its 6, so the answer is 6 N.
//
// A die shows its 6 when it stands on either of its two other axes. See the values 1 to 5 as
// vertices and each standing axis as an edge. The dice stack if the edges form one trail: they must
// be connected, with at most two vertices of odd degree. Choose any axes to begin with.
//  1. If four vertices are odd, turn one die onto its other axis. That flips four of the five
//     parities, so at most two stay odd.
//  2. If the edges are now in two pieces, one piece is a lone pair of values. Turn all its dice.
//     Every edge now lies among the other three values, where any edges form a trail.
#include <cstdio>

int main() {
  int count = 0;
  std::scanf("%d", &count);
  std::printf("%d\n", 6 * count);
}
