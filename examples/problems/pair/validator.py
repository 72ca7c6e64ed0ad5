import sys

first, second = sys.stdin.read().splitlines()
n, voucher = map(int, first.split())
prices = [int(word) for word in second.split()]
assert 2 <= n <= 10**5 and len(prices) == n, "N"
assert 2 <= voucher <= 2 * 10**9, "S"
assert all(1 <= price <= 10**9 for price in prices), "p"
