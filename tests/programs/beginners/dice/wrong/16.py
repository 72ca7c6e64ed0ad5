def virar(dado, valor):
    p = dado.index(valor)
    if p == 0:
        return dado[5]
    elif p == 1:
        return dado[3]
    elif p == 2:
        return dado[4]
    elif p == 3:
        return dado[1]
    elif p == 4:
        return dado[2]
    else:
        return dado[0]


n = int(input())
pilha = []
while len(pilha) < n:
    pilha.append(list(map(int, input().split())))

campeao = 0
for x in [1, 2, 3, 4, 5, 6]:
    pontos = 0
    for dado in pilha:
        y = virar(dado, x)
        pontos += max({1, 2, 3, 4, 5, 6} - {x, y})
        x = y
if pontos > campeao:
    campeao = pontos

print(campeao)
