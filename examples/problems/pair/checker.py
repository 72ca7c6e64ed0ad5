# checker INPUT OUTPUT ANSWER: exits with 0 for a right output, and with 1 for a wrong one.
import sys


def words(path: str) -> list[bytes]:
    with open(path, "rb") as file:
        return file.read().split()


data, output, answer = map(words, sys.argv[1:])
n, voucher, *prices = map(int, data)
if output == [b"-1"]:
    sys.exit(0 if answer == output else "there is a pair")
if len(output) != 2 or not all(word.isdigit() and len(word) < 9 for word in output):
    sys.exit("expected two positions, or -1")
i, j = map(int, output)
if i == j or not (1 <= i <= n and 1 <= j <= n):
    sys.exit("these are not two different gifts")
if prices[i - 1] + prices[j - 1] != voucher:
    sys.exit(f"these gifts cost {prices[i - 1] + prices[j - 1]}")
