n, voucher = map(int, input().split())
prices = list(map(int, input().split()))
place_of = {price: i + 1 for i, price in enumerate(prices)}
for i in range(n):
    if voucher - prices[i] in place_of:
        print(i + 1, place_of[voucher - prices[i]])
        break
else:
    print(-1)
