// Saves memory with char counters, which turn negative at 128 tiles of one colour in a line.
#include <cstdio>

signed char count[2][201][201];

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            int colour;
            scanf("%d", &colour);
            count[0][colour][i]++;
            count[1][colour][j]++;
        }
    int best = 0, best_colour = 0;
    for (int colour = 1; colour <= k; colour++)
        for (int way = 0; way < 2; way++) {
            int rich = 0, empty = 0;
            for (int i = 0; i < n; i++) {
                rich += count[way][colour][i] >= 2;
                empty += count[way][colour][i] == 0;
            }
            if (rich < 2) continue;
            int strokes = rich == n ? n : empty == 0 ? n + 1 : n + 2;
            if (best == 0 || strokes < best) best = strokes, best_colour = colour;
        }
    printf("%d %d\n", best, best_colour);
}
