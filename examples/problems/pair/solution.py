n, voucher = map(int, input().split())
prices = list(map(int, input().split()))
place_of: dict[int, int] = {}
for i in range(n):
    if voucher - prices[i] in place_of:
        print(place_of[voucher - prices[i]], i + 1)
        break
    place_of[prices[i]] = i + 1
else:
    print(-1)
