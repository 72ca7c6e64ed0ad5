#include <bits/stdc++.h>
using namespace std;

int dado[1010][6];

int main(){
    int n; cin >> n;
    for(int i = 0; i < n; i++)
        for(int j = 0; j < 6; j++) cin >> dado[i][j];

    int resp = 0;
    for(int ini = 1; ini <= 6; ini++){
        int baixo = ini, soma = 0;
        for(int i = 0; i < n; i++){
            int pos = 0;
            while(dado[i][pos] != baixo) pos++;
            int cima = dado[i][5 - pos];
            int lado = 6;
            while(lado == baixo || lado == cima) lado--;
            soma += lado;
            baixo = cima;
        }
        resp = max(resp, soma);
    }
    cout << resp << endl;
}
