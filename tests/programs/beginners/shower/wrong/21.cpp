#include <cstdio>
#include <algorithm>
using namespace std;

const int N = 5;
int g[N+1][N+1], p[N+1];

int main(){
    for(int i=1; i<=N; i++){
        p[i] = i;
        for(int j=1; j<=N; j++) scanf("%d", &g[i][j]);
    }

    int res = -1;
    do{
        int aux = 0;
        for(int k=1; k<N; k++){
            int qtd = k/2;
            aux += qtd * (g[p[k]][p[k+1]] + g[p[k+1]][p[k]]);
        }
        res = max(res, aux);
    }while(next_permutation(p+1, p+N));

    printf("%d\n", res);
}
