// Sizes the neighbour lists for 97 diagonals and forgets the two sides at each vertex.
#include <stdio.h>

int next[101][97], degree[101], painted[101][101];

void join(int a, int b) {
    next[a][degree[a]++] = b;
    next[b][degree[b]++] = a;
}

void paint(int low, int high, int colour) {
    painted[low][high] = colour;
    if (high - low == 1) return;
    int apex = low + 1;
    for (int i = 0; i < degree[low]; i++)
        if (next[low][i] < high && next[low][i] > apex) apex = next[low][i];
    paint(low, apex, 1);
    paint(apex, high, 2);
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) join(i, i % n + 1);
    for (int i = 0; i < n - 3; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        join(a, b);
    }
    paint(1, n, 1);
    for (int a = 1; a <= n; a++)
        for (int i = 0; i < degree[a]; i++)
            if (a < next[a][i]) printf("%d %d %d\n", a, next[a][i], painted[a][next[a][i]]);
    return 0;
}
