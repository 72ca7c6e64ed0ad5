#include <iostream>
#include <vector>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int qtdMusicas, qtdSeq;
  cin >> qtdMusicas >> qtdSeq;

  vector<vector<int>> cliques(qtdMusicas, vector<int>(qtdSeq));
  for (int i = 0; i < qtdMusicas; i++) {
    for (int j = 0; j < qtdSeq; j++) {
      cin >> cliques[i][j];
    }
  }

  vector<vector<int>> pontos(qtdMusicas, vector<int>(6, -1));
  int maximo = 0;

  for (int j = 0; j < qtdSeq; j++) {
    for (int i = 0; i < qtdMusicas; i++) {
      int novo[6] = {-1, -1, -1, -1, -1, -1};
      if (cliques[i][j] != 0) {
        novo[0] = maximo + cliques[i][j];
        for (int c = 0; c <= 5; c++) {
          if (pontos[i][c] != -1) {
            int bonus = min(c + 1, 5);
            novo[bonus] = max(novo[bonus], pontos[i][c] + cliques[i][j] + bonus);
          }
        }
      }
      for (int c = 0; c <= 5; c++) {
        pontos[i][c] = novo[c];
        maximo = max(maximo, novo[c]);
      }
    }
  }

  cout << maximo << endl;
  return 0;
}
