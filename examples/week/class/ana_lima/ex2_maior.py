numeros = sorted(map(int, input().split()))
print(numeros[-1])
