// A row of 100 letters leaves no room for its terminator, so strlen runs on into the next row.
#include <stdio.h>
#include <string.h>

char board[101][100];

int differs(int i, int j) {
    return (board[i][j] == 'W') != ((i + j) % 2 == 0);
}

int main(void) {
    int n, m, count = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", board[i]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < (int)strlen(board[i]); j++) count += differs(i, j);
    int first = count <= n * m - count;
    printf("%d\n", first ? count : n * m - count);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (differs(i, j) == first) printf("%d %d\n", i + 1, j + 1);
    return 0;
}
