import sys


def ler():
    return list(map(int, sys.stdin.readline().split()))


OP = (5, 3, 4, 1, 2, 0)


def montar(sequencia, base):
    total = 0
    for dado in sequencia:
        topo = dado[OP[dado.index(base)]]
        total += max(v for v in dado if v != base and v != topo)
        base = topo
    return total


n = ler()[0]
dados = [ler() for _ in range(n)]

resp = 0
for seq in (dados, dados[::-1]):
    for base in range(1, 7):
        resp = max(resp, montar(seq, base))
print(resp)
