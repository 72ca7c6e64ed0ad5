#include <stdio.h>
#include <string.h>

int contra[1000][7];
char usei[1000];

int vale(int a, int b){
    if(a != 6 && b != 6) return 6;
    if(a != 5 && b != 5) return 5;
    return 4;
}

int main(){
    int n, i, k, ini, resp = 0;
    int par[6] = {5, 3, 4, 1, 2, 0}, f[6];

    scanf("%d", &n);
    for(i = 0; i < n; i++){
        for(k = 0; k < 6; k++) scanf("%d", &f[k]);
        for(k = 0; k < 6; k++) contra[i][f[k]] = f[par[k]];
    }

    for(ini = 1; ini <= 6; ini++){
        int topo = ini, soma = 0;
        memset(usei, 0, sizeof(usei));
        for(k = 0; k < n; k++){
            int qual = -1, quanto = 0;
            for(i = 0; i < n; i++){
                if(!usei[i] && vale(topo, contra[i][topo]) > quanto){
                    quanto = vale(topo, contra[i][topo]);
                    qual = i;
                }
            }
            usei[qual] = 1;
            soma += quanto;
            topo = contra[qual][topo];
        }
        if(soma > resp) resp = soma;
    }
    printf("%d\n", resp);
    return 0;
}
