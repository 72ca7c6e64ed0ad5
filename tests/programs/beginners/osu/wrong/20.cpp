#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<vector<int>> T, memo;
vector<int> memoTroca;

int toca(int j, int i, int c);

int escolhe(int j){
    if(j == m) return 0;
    if(memoTroca[j] != -1) return memoTroca[j];
    int r = 0;
    for(int i = 0; i < n; i++) r = max(r, toca(j, i, 0));
    return memoTroca[j] = r;
}

int toca(int j, int i, int c){
    if(j == m) return 0;
    if(memo[i][j] != -1) return memo[i][j];
    if(T[i][j] == 0) return memo[i][j] = escolhe(j + 1);

    int continua = toca(j + 1, i, min(c + 1, 5));
    int muda = escolhe(j + 1);
    return memo[i][j] = T[i][j] + c + max(continua, muda);
}

int main(){
    scanf("%d%d", &n, &m);
    T.assign(n, vector<int>(m));
    memo.assign(n, vector<int>(m, -1));
    memoTroca.assign(m, -1);
    for(int i = 0; i < n; i++){
        for(int j = 0; j < m; j++){
            scanf("%d", &T[i][j]);
        }
    }
    printf("%d\n", escolhe(0));
    return 0;
}
