import random
import sys

seed, size = int(sys.argv[1]), int(sys.argv[2])
random.seed(seed)
n = size + 1 if size <= 20 else size**3 // 10
top = random.choice([5, 30, 10**9])
prices = [random.randint(1, top) for _ in range(n)]
voucher = random.choice([sum(random.sample(prices, 2)), 2 * prices[0], random.randint(2, 2 * top)])
print(n, voucher)
print(*prices)
