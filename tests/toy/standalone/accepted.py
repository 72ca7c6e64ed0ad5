import sys

before = best = 0
for word in sys.stdin.read().split()[1:]:
    before, best = best, max(best, before + int(word))
print(best)
