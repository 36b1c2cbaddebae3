// Diagonals are filled from index 1, so the longest one of a 100 x 100 board does not fit.
#include <stdio.h>

int diagonal[200][100];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            int size = ++diagonal[i + j][0];
            diagonal[i + j][size] = i * n + j + 1;
        }
    for (int d = 0; d < 2 * n - 2; d++) {
        printf("%d", 2 * n + 1 + 2 * d);
        for (int i = 1; i <= diagonal[d][0]; i++) printf(" %d", diagonal[d][i]);
        printf("\n");
    }
    return 0;
}
