n = int(input())
m = int(input())
fase = [list(map(int, input().split())) for i in range(n)]

anterior = [{} for i in range(n)]
top = 0

for j in range(m):
    inicio = top
    for i in range(n):
        atual = {}
        if fase[i][j] != 0:
            anterior[i][0] = inicio
            for combo, pts in anterior[i].items():
                chave = min(5, combo + 1)
                atual[chave] = max(atual.get(chave, 0), pts + fase[i][j] + combo)
            top = max(top, max(atual.values()))
        anterior[i] = atual

print(top)
