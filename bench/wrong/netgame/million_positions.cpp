// Takes 2^20 for a million, so the table is too small for a net of 20 cells.
#include <cstdio>

int n, cells, cut[51];
int horizontal[3000], vertical[3000];
char won[1000000];

int point(int x, int y) {
    return x * 51 + y;
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        int a, b, c, d;
        scanf("%d %d %d %d", &a, &b, &c, &d);
        (b == d ? horizontal : vertical)[point(a < c ? a : c, b < d ? b : d)] = i;
    }
    for (int x = 0; x < 50; x++)
        for (int y = 0; y < 50; y++) {
            int sides[4] = {horizontal[point(x, y)], horizontal[point(x, y + 1)],
                            vertical[point(x, y)], vertical[point(x + 1, y)]};
            if (!sides[0] || !sides[1] || !sides[2] || !sides[3]) continue;
            for (int side : sides) cut[side] |= 1 << cells;
            cells++;
        }
    int all = (1 << cells) - 1;
    for (int set = 1; set <= all; set++)
        for (int i = 1; i <= n && !won[set]; i++)
            if ((set & cut[i]) && !won[set & ~cut[i]]) won[set] = i;
    if (won[all])
        printf("1\n%d\n", won[all]);
    else
        puts("2");
}
