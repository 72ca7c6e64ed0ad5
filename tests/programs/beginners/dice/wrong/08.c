#include <stdio.h>

int d[1005][6];
int oposto[6] = {5,3,4,1,2,0};

int lateral(int i, int j)
{
    int k, m = 0;
    for (k = 0; k < 6; k++)
    {
        if (k == j || k == oposto[j]) continue;
        if (d[i][k] > m) m = d[i][k];
    }
    return m;
}

int main()
{
    int n, i, j, t, x, s, res = 0;
    scanf("%d", &n);
    for (i = 0; i < n; i++)
        for (j = 0; j < 6; j++)
            scanf("%d", &d[i][j]);

    for (t = 1; t <= 6; t++)
    {
        x = t;
        s = 0;
        for (i = 0; i < n; i++)
        {
            for (j = 0; j < 6; j++)
            {
                if (d[i][j] == x)
                {
                    s += lateral(i, j);
                    x = d[i][oposto[j]];
                }
            }
        }
        if (s > res) res = s;
    }
    printf("%d\n", res);
    return 0;
}
