import itertools

n = int(input())
g = [[int(x) for x in input().split()] for _ in range(n)]

res = 0
for p in itertools.permutations(range(n)):
    s = 0
    for k in range(n - 1):
        vezes = k // 2 + 1
        s += vezes * (g[p[k]][p[k + 1]] + g[p[k + 1]][p[k]])
    res = max(res, s)
print(res)
