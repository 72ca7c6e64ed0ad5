"""Playing osu!, in O(N M).

Go through the sequences in order. ending[song][bonus] is the greatest total so far that ends in
that song with that bonus just earned. A combo either goes on in the same song or starts afresh
from the best total of all.
"""

import sys

NO_COMBO = (-(10**9),) * 6


def main() -> None:
    songs, sequences, *taps = map(int, sys.stdin.read().split())
    ending = [NO_COMBO] * songs
    best = 0
    for sequence in range(sequences):
        next_best = best
        for song, here in enumerate(taps[sequence::sequences]):
            if here == 0:
                ending[song] = NO_COMBO
                continue
            last = ending[song]
            ending[song] = (
                best + here,
                last[0] + here + 1,
                last[1] + here + 2,
                last[2] + here + 3,
                last[3] + here + 4,
                max(last[4], last[5]) + here + 5,
            )
            next_best = max(next_best, max(ending[song]))
        best = next_best
    print(best)


main()
