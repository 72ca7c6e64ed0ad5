#include <stdio.h>

struct dado {
    int a, b, c, d, e, f;
}

int outro_lado(struct dado x, int v) {
    if (v == x.a) return x.f;
    if (v == x.f) return x.a;
    if (v == x.b) return x.d;
    if (v == x.d) return x.b;
    if (v == x.c) return x.e;
    return x.c;
}

int main(void) {
    struct dado t[1000];
    int n, max = 0;

    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d%d%d%d%d%d", &t[i].a, &t[i].b, &t[i].c, &t[i].d, &t[i].e, &t[i].f);

    for (int v = 1; v <= 6; v++) {
        int inf = v, total = 0;
        for (int i = 0; i < n; i++) {
            int sup = outro_lado(t[i], inf);
            if (inf + sup == 11) total += 4;
            else if (inf == 6 || sup == 6) total += 5;
            else total += 6;
            inf = sup;
        }
        if (total > max) max = total;
    }

    printf("%d\n", max);
    return 0;
}
