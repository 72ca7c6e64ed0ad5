#include <bits/stdc++.h>
using namespace std;

int main(){
    int g[5][5];
    for(int i = 0; i < 5; i++){
        for(int j = 0; j < 5; j++){
            cin >> g[i][j];
        }
    }
    vector<int> fila = {0, 1, 2, 3, 4};
    int resp = 0;
    while(next_permutation(fila.begin(), fila.end())){
        int soma = 0;
        for(int ini = 0; ini < 5; ini++){
            for(int k = ini; k + 1 < 5; k += 2){
                soma += g[fila[k]][fila[k+1]] + g[fila[k+1]][fila[k]];
            }
        }
        resp = max(resp, soma);
    }
    cout << resp << endl;
    return 0;
}
