# Torre de dados
# Turma 1B

n = int(input("Quantidade de dados: "))
pares = []
for k in range(n):
    a, b, c, d, e, f = map(int, input().split())
    pares.append([[a, f], [b, d], [c, e]])

maior_soma = 0
for comeco in range(1, 7):
    contato = comeco
    soma = 0
    for dado in pares:
        visiveis = []
        for par in dado:
            if contato in par:
                proximo = sum(par) - contato
            else:
                visiveis += par
        soma += max(visiveis)
        contato = proximo
    if soma > maior_soma:
        maior_soma = soma

print("Maior soma:", maior_soma)
