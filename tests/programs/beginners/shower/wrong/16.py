from itertools import permutations


def felicidade(fila, g):
    soma = 0
    while len(fila) > 1:
        fila.pop(0)
        for i in range(0, len(fila) - 1, 2):
            x = fila[i]
            y = fila[i + 1]
            soma += g[x][y] + g[y][x]
    return soma


def main():
    g = [list(map(int, input().split())) for i in range(5)]
    valores = []
    for ordem in permutations([0, 1, 2, 3, 4]):
        valores.append(felicidade(list(ordem), g))
    print(max(valores))


main()
