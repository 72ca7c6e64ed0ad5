numeros = [int(x) for x in input().split()]
print(max(numeros))
