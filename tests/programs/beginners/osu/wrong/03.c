#include <stdio.h>
#define MAX 1005

int t[MAX][MAX];
int dp[MAX][6];

int maior(int a, int b){
    return a > b ? a : b;
}

int main(){
    int n, m, i, j, c, ant = 0;
    scanf("%d %d", &n, &m);
    for(i = 0; i < n; i++){
        for(j = 0; j < m; j++) scanf("%d", &t[i][j]);
        for(c = 0; c < 6; c++) dp[i][c] = -1000000000;
    }

    for(j = 0; j < m; j++){
        int agora = ant;
        for(i = 0; i < n; i++){
            if(t[i][j] == 0){
                for(c = 0; c < 6; c++) dp[i][c] = -1000000000;
                continue;
            }
            dp[i][5] = maior(dp[i][5], dp[i][4]) + t[i][j] + 5;
            for(c = 4; c >= 1; c--) dp[i][c] = dp[i][c-1] + t[i][j] + c;
            dp[i][0] = ant + t[i][j];
            for(c = 0; c < 6; c++) agora = maior(agora, dp[i][c]);
        }
        ant = agora;
    }
    printf("%d\n", ant);
    return 0;
}
