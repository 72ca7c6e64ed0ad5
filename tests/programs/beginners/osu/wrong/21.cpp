#include <iostream>
#include <vector>
#include <algorithm>

using namespace std;

const int NEG = -1e9;
int n, m;
int placar[100010][6];

int rodada(vector<vector<int>> jogo, int j, int antes) {
    int depois = antes;
    for (int i = 0; i < n; i++) {
        int t = jogo[i][j];
        if (t == 0) {
            for (int c = 0; c < 6; c++) placar[i][c] = NEG;
        } else {
            placar[i][5] = max(placar[i][4], placar[i][5]) + t + 5;
            placar[i][4] = placar[i][3] + t + 4;
            placar[i][3] = placar[i][2] + t + 3;
            placar[i][2] = placar[i][1] + t + 2;
            placar[i][1] = placar[i][0] + t + 1;
            placar[i][0] = antes + t;
            depois = max(depois, *max_element(placar[i], placar[i] + 6));
        }
    }
    return depois;
}

int main() {
    cin.tie(nullptr);
    ios::sync_with_stdio(false);

    cin >> n >> m;
    vector<vector<int>> jogo(n, vector<int>(m));
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) cin >> jogo[i][j];
        for (int c = 0; c < 6; c++) placar[i][c] = NEG;
    }

    int total = 0;
    for (int j = 0; j < m; j++) {
        total = rodada(jogo, j, total);
    }
    cout << total << '\n';
}
