// Keeps the loop bound in a float, which can round a large square area down and lose its root.
#include <stdio.h>

long long a, b, area, widths[4000];
int count;

void try_width(long long w) {
    if (b >= w - 1 && (w % 2 ? a >= area / w : w == 2 || a >= 2)) widths[count++] = w;
}

int main(void) {
    scanf("%lld %lld", &a, &b);
    area = a + 2 * b;
    float limit = area;
    long long d = 1;
    for (; d * d <= (long long)limit; d++)
        if (area % d == 0) try_width(d);
    for (d--; d >= 1; d--)
        if (area % d == 0 && d * d != area) try_width(area / d);
    printf("%d\n", count);
    for (int i = 0; i < count; i++) printf("%lld %lld\n", widths[i], area / widths[i]);
    return 0;
}
