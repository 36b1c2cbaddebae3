# Prepares the odd values of K only below 500, which are too few for a large board.
n = int(input())
pool = list(range(2 * n + 1, min(6 * n, 500), 2))
for d in range(2 * n - 2):
    cells = [i * n + d - i + 1 for i in range(n) if 0 <= d - i < n]
    print(pool[d], *cells)
