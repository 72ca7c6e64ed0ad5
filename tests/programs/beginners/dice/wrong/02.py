n = int(input())
dados = []
for i in range(n):
    dados.append(list(map(int, input().split())))

oposto = {0: 5, 1: 3, 2: 4, 3: 1, 4: 2, 5: 0}
melhor = 0

for inicio in range(1, 7):
    base = inicio
    soma = 0
    for d in dados:
        topo = d[oposto[d.index(base)]]
        lados = d
        lados.remove(base)
        lados.remove(topo)
        soma += max(lados)
        base = topo
    melhor = max(melhor, soma)

print(melhor)
