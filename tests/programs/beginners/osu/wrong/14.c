#include <stdio.h>
#include <stdlib.h>

#define NADA (-100000000)

int main(void)
{
    int n, m, i, j, k;
    int recorde = 0;

    scanf("%d %d", &n, &m);

    int *notas = malloc(n * m * sizeof(int));
    int *estado = calloc(n * 6, sizeof(int));

    for (i = 0; i < n * m; i++)
        scanf("%d", &notas[i]);

    for (j = 0; j < m; j++) {
        int antigo = recorde;
        for (i = 0; i < n; i++) {
            int *e = estado + 6 * i;
            int t = notas[i * m + j];

            if (e[5] > e[4])
                e[4] = e[5];
            for (k = 5; k > 0; k--)
                e[k] = t ? e[k - 1] + t + k : NADA;
            e[0] = t ? antigo + t : NADA;

            for (k = 0; k < 6; k++)
                if (e[k] > recorde)
                    recorde = e[k];
        }
    }

    printf("%d\n", recorde);
    free(notas);
    free(estado);
    return 0;
}
