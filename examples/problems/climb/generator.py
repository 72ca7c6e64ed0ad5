# generator SEED SIZE: SIZE runs from 1, the smallest input, to 100, the limits.
# generator SEMENTE TAMANHO: TAMANHO vai de 1, a menor entrada, a 100, os limites.
import random
import sys

seed, size = int(sys.argv[1]), int(sys.argv[2])
random.seed(seed)
n = size if size <= 20 else size**3 // 10
top = random.choice([3, 10, 10**9])
heights = [random.randint(0, top) for _ in range(n)]
if random.random() < 0.3:
    heights.sort()
print(n)
print(*heights)
