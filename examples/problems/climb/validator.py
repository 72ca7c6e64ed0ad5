# Reads an input, and exits with 0 if it is legal.
# Lê uma entrada e termina com o código 0 se ela for válida.
import sys

first, second = sys.stdin.read().splitlines()
n, heights = int(first), [int(word) for word in second.split()]
assert 1 <= n <= 10**5, "N"
assert len(heights) == n, "len(h)"
assert all(0 <= height <= 10**9 for height in heights), "h"
