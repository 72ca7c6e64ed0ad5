n = int(input())
heights = list(map(int, input().split()))
best = length = 1
for i in range(1, n):
    length = length + 1 if heights[i] > heights[i - 1] else 1
    best = max(best, length)
print(best)
