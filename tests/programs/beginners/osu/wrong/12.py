entrada = input().split()
n = int(entrada[0])
m = int(entrada[1])

musicas = []
for i in range(n):
    musicas.append(list(map(int, input().split())))

placar = 0
bonus = 0
tocando = -1
for coluna in zip(*musicas):
    mais = max(coluna)
    if mais == 0:
        bonus = 0
        continue
    if tocando == -1 or coluna[tocando] != mais:
        tocando = coluna.index(mais)
        bonus = 0
    placar += mais + bonus
    bonus += 1

print(placar)
