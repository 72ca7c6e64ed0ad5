x, y = input().split()
total = x + y
print(total)
