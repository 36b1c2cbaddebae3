// Flips a side of each one-coloured triangle, and never rechecks the triangle across that side.
#include <cstdio>

int colour[101][101];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) colour[i][i + 1] = 1;
    colour[1][n] = 1;
    for (int i = 0; i < n - 3; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        colour[a < b ? a : b][a < b ? b : a] = 2;
    }
    for (int a = 1; a <= n; a++)
        for (int b = a + 1; b <= n; b++)
            for (int c = b + 1; c <= n; c++)
                if (colour[a][b] && colour[a][b] == colour[b][c] && colour[a][b] == colour[a][c])
                    colour[a][b] = 3 - colour[a][b];
    for (int a = 1; a <= n; a++)
        for (int b = a + 1; b <= n; b++)
            if (colour[a][b]) printf("%d %d %d\n", a, b, colour[a][b]);
}
