#include <bits/stdc++.h>

using namespace std;

const int MAX = 1e3 + 5;

// dp[i][v] = melhor soma com i dados e v no topo
int dp[MAX][7];

int melhorLado(int x, int y){
    for(int v = 6; v >= 1; v--){
        if(v != x and v != y) return v;
    }
    return 0;
}

int main(){
    int n;
    scanf("%d", &n);

    for(int i = 1; i <= n; i++){
        int A, B, C, D, E, F;
        scanf("%d %d %d %d %d %d", &A, &B, &C, &D, &E, &F);

        vector<pair<int,int>> pares = {{A,F}, {F,A}, {B,D}, {D,B}, {C,E}, {E,C}};
        for(auto p : pares){
            int b = p.first, t = p.second;
            dp[i][t] = dp[i-1][t] + melhorLado(b, t);
        }
    }

    printf("%d\n", *max_element(dp[n] + 1, dp[n] + 7));
    return 0;
}
