#include <iostream>
#include <algorithm>
using namespace std;

int main() {
    int g[5][5], v[5], mx = 0;

    for (int i = 0; i < 5; i++) {
        v[i] = i;
        for (int j = 0; j < 5; j++) cin >> g[i][j];
    }

    do {
        int s = 0;
        //banheiro fechado
        s += g[v[0]][v[1]] + g[v[1]][v[0]];
        s += g[v[2]][v[3]] + g[v[3]][v[2]];
        //entrou o primeiro
        s += g[v[1]][v[2]] + g[v[2]][v[1]];
        s += g[v[3]][v[4]] + g[v[4]][v[2]];
        //entrou o segundo
        s += g[v[2]][v[3]] + g[v[3]][v[2]];
        //entrou o terceiro
        s += g[v[3]][v[4]] + g[v[4]][v[3]];

        if (s > mx) mx = s;
    } while (next_permutation(v, v + 5));

    cout << mx << endl;

    return 0;
}
