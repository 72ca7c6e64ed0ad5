#include <bits/stdc++.h>
using namespace std;

int main(){
    ios::sync_with_stdio(false);
    cin.tie(0);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> t(n, vector<int>(m));
    for(int i = 0; i < n; i++)
        for(int j = 0; j < m; j++)
            cin >> t[i][j];

    int total = 0, musica = -1, combo = 0;
    for(int j = 0; j < m; j++){
        int melhor = 0, escolha = -1;
        for(int i = 0; i < n; i++){
            int pontos = t[i][j];
            if(pontos > 0 && i == musica) pontos += min(combo, 5);
            if(pontos > melhor){
                melhor = pontos;
                escolha = i;
            }
        }
        total += melhor;
        if(escolha == -1) combo = 0;
        else if(escolha == musica) combo++;
        else combo = 1;
        musica = escolha;
    }
    cout << total << endl;
}
