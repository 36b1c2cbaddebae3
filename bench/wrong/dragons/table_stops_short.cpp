// Fills the table for flocks of fewer than 200 dragons, one short of the limit.
#include <cstdio>

bool wins[2][202][101];

int main() {
    for (int c = 0; c <= 100; c++)
        for (int b = 0; b + c < 200; b++)
            for (int a = 0; a < 2; a++)
                wins[a][b][c] = (a && !wins[0][b][c]) ||
                                (b && (!wins[0][b - 1][c] || !wins[1][b - 1][c])) ||
                                (c && (!wins[a][b + 1][c - 1] || !wins[0][b][c - 1] || !wins[1][b][c - 1]));
    int n, m;
    scanf("%d %d", &n, &m);
    const char* moves[5];
    int count = 0;
    if (n && !wins[1][n - 1][m]) moves[count++] = "2 1";
    if (n && !wins[0][n - 1][m]) moves[count++] = "2 2";
    if (m && !wins[0][n + 1][m - 1]) moves[count++] = "3 1";
    if (m && !wins[1][n][m - 1]) moves[count++] = "3 2";
    if (m && !wins[0][n][m - 1]) moves[count++] = "3 3";
    if (count == 0)
        puts("2");
    else
        printf("1\n%d\n", count);
    for (int i = 0; i < count; i++) puts(moves[i]);
}
