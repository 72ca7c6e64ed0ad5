#include <stdio.h>

int main(){
    int n, i, k, embaixo, emcima, soma, maior = 0;
    int a, b, c, d, e, f;
    int op[1001][7];

    scanf("%d", &n);
    for(i = 0; i < n; i++){
        scanf("%d %d %d %d %d %d", &a, &b, &c, &d, &e, &f);
        op[i][a] = f; op[i][f] = a;
        op[i][b] = d; op[i][d] = b;
        op[i][c] = e; op[i][e] = c;
    }

    for(k = 1; k <= 6; k++){
        embaixo = k;
        soma = 0;
        for(i = 0; i < n; i++){
            emcima = op[i][embaixo];
            if(embaixo == 6 || emcima == 6){
                soma = soma + 5;
            }else{
                soma = soma + 6;
            }
            embaixo = emcima;
        }
        if(soma > maior){
            maior = soma;
        }
    }

    printf("%d\n", maior);
    return 0;
}
