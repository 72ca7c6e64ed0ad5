import sys

sys.setrecursionlimit(1000000)

N, M = [int(x) for x in input().split()]
T = []
for _ in range(N):
    T.append([int(x) for x in input().split()])


def jogar(seq, musica, combo):
    if seq == M:
        return 0
    opcoes = []
    for i in range(N):
        c = combo if i == musica else 0
        if T[i][seq] == 0:
            opcoes.append(jogar(seq + 1, i, 0))
        else:
            opcoes.append(T[i][seq] + min(c, 5) + jogar(seq + 1, i, c + 1))
    return max(opcoes)


print(jogar(0, -1, 0))
