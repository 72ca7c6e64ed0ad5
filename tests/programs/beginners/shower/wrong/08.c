#include <stdio.h>

int g[5][5], fila[5], marcado[5];
int soma = 0, resposta = 0;

void calcula(){
    int i, j;
    for(i = 0; i < 4; i++){
        // quem ainda esta na fila conversa
        for(j = i; j < 4; j += 2){
            soma += g[fila[j]][fila[j+1]] + g[fila[j+1]][fila[j]];
        }
    }
    if(soma > resposta) resposta = soma;
}

void gera(int p){
    int i;
    if(p == 5){
        calcula();
        return;
    }
    for(i = 0; i < 5; i++){
        if(marcado[i] == 0){
            marcado[i] = 1;
            fila[p] = i;
            gera(p+1);
            marcado[i] = 0;
        }
    }
}

int main(){
    int i, j;
    for(i = 0; i < 5; i++)
        for(j = 0; j < 5; j++)
            scanf("%d", &g[i][j]);
    gera(0);
    printf("%d\n", resposta);
    return 0;
}
