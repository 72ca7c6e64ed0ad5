import sys

input = sys.stdin.readline


def resolver():
    n, m = map(int, input().split())
    mus = [list(map(int, input().split())) for _ in range(n)]

    # melhor[j] = pontos nas j primeiras sequencias
    melhor = [0] * (m + 1)
    for ini in range(m):
        for linha in mus:
            acc = melhor[ini]
            combo = 0
            for fim in range(ini, m):
                if linha[fim] > 0:
                    acc += linha[fim] + min(combo, 5)
                    combo += 1
                else:
                    combo = 0
                if acc > melhor[fim + 1]:
                    melhor[fim + 1] = acc
    print(melhor[m])


resolver()
