#include <stdio.h>
#include <stdlib.h>

int alegria[5][5];

int busca(int anterior, int pos, int usados[]) {
    int k, melhor = 0;
    if (pos == 5) return 0;
    for (k = 0; k < 5; k++) {
        if (!usados[k]) {
            int ganho = 0;
            if (pos > 0)
                ganho = ((pos + 1) / 2) * (alegria[anterior][k] + alegria[k][anterior]);
            usados[k] = 1;
            ganho += busca(k, pos + 1, usados);
            usados[k] = 0;
            if (ganho > melhor) melhor = ganho;
        }
    }
    return melhor;
}

int main() {
    int l, c;
    int usados[5] = {0};
    for (l = 0; l < 5; l++) {
        for (c = 0; c < 5; c++) {
            scanf("%d", alegria[l][c]);
        }
    }
    printf("%d\n", busca(0, 0, usados));
    return 0;
}
