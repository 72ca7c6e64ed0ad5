import itertools

G = [[0] * 5] * 5

for i in range(5):
    numeros = input().split()
    for j in range(5):
        G[i][j] = int(numeros[j])

maximo = 0
for f in itertools.permutations(range(5), 5):
    duplas = [(f[0], f[1]), (f[2], f[3]), (f[1], f[2]), (f[3], f[4]), (f[2], f[3]), (f[3], f[4])]
    cont = 0
    for p, q in duplas:
        cont = cont + G[p][q] + G[q][p]
    if cont > maximo:
        maximo = cont

print(maximo)
