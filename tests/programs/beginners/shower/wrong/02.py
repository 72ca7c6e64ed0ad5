from itertools import permutations

alegria = []
for i in range(5):
    alegria.append(list(map(int, input().split())))


def conversa(x, y):
    return alegria[x][y]


maior = 0
for a, b, c, d, e in permutations(range(5)):
    total = conversa(a, b) + conversa(c, d)
    total += conversa(b, c) + conversa(d, e)
    total += conversa(c, d)
    total += conversa(d, e)
    if total > maior:
        maior = total

print(maior)
