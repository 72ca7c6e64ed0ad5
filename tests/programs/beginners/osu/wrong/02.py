n, m = map(int, input().split())

recorde = 0
for i in range(n):
    toques = list(map(int, input().split()))
    pontos = 0
    combo = 0
    for t in toques:
        if t == 0:
            combo = 0
        else:
            pontos += t + combo
            if combo < 5:
                combo += 1
    if pontos > recorde:
        recorde = pontos

print(recorde)
