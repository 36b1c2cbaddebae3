// Counts on any allowed cross stroke, though it adds nothing to a line whose only tile it covers.
#include <cstdio>

int count[2][201][201];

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
            int rich = 0, empty = 0, across = 0;
            for (int i = 0; i < n; i++) {
                rich += count[way][colour][i] >= 2;
                empty += count[way][colour][i] == 0;
                across += count[1 - way][colour][i] >= 2;
            }
            bool one_more = empty == 0 && (rich >= 2 || (rich == 1 && across > 0));
            if (rich < 2 && !one_more) continue;
            int strokes = rich == n ? n : one_more ? n + 1 : n + 2;
            if (best == 0 || strokes < best) best = strokes, best_colour = colour;
        }
    printf("%d %d\n", best, best_colour);
}
