tabela = []
for i in range(5):
    linha = input().split()
    for j in range(5):
        linha[j] = int(linha[j])
    tabela.append(linha)

# os ultimos da fila conversam mais vezes
peso = [2, 2, 1, 1]
resposta = 0

for ultimo in range(5):
    fila = [ultimo]
    total = 0
    for p in peso:
        melhor = -1
        escolhido = -1
        for outro in range(5):
            if outro not in fila:
                valor = tabela[fila[-1]][outro] + tabela[outro][fila[-1]]
                if valor > melhor:
                    melhor = valor
                    escolhido = outro
        fila.append(escolhido)
        total = total + melhor * p
    if total > resposta:
        resposta = total

print(resposta)
