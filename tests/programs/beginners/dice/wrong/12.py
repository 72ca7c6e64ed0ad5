qtd = int(input())
lista = []
for i in range(qtd):
    lista.append([int(x) for x in input().split()])

somas = []
for face in lista[0]:
    embaixo = face
    soma = 0
    for dado in lista:
        emcima = 7 - embaixo
        maior = 0
        for numero in dado:
            if numero != embaixo and numero != emcima and numero > maior:
                maior = numero
        soma = soma + maior
        embaixo = emcima
    somas.append(soma)

somas.sort()
print(somas[-1])
