N = int(input())
torre = [tuple(map(int, input().split())) for _ in range(N)]


def empilha(i, baixo):
    if i == N:
        return 0
    A, B, C, D, E, F = torre[i]
    if baixo in (A, F):
        cima = A + F - baixo
        lado = max(B, C, D, E)
    elif baixo in (B, D):
        cima = B + D - baixo
        lado = max(A, C, E, F)
    else:
        cima = C + E - baixo
        lado = max(A, B, D, F)
    return lado + empilha(i + 1, cima)


print(max(empilha(0, v) for v in range(1, 7)))
