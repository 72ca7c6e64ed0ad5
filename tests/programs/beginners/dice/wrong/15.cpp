#include <iostream>
#include <vector>
using namespace std;

int n, recorde = 0;
vector<vector<int> > dados;
int tras[] = {5, 3, 4, 1, 2, 0};

void tenta(int andar, int topo, int soma){
  if(andar == n){
    if(soma > recorde) recorde = soma;
    return;
  }
  for(int b = 0; b < 6; b++){
    if(andar > 0 && dados[andar][b] != topo) continue;
    // gira o dado
    for(int l = 0; l < 6; l++){
      if(l != b && l != tras[b]){
        tenta(andar + 1, dados[andar][tras[b]], soma + dados[andar][l]);
      }
    }
  }
}

int main(){
  cin >> n;
  for(int i = 0; i < n; i++){
    vector<int> d(6);
    for(int j = 0; j < 6; j++) cin >> d[j];
    dados.push_back(d);
  }
  tenta(0, 0, 0);
  cout << recorde << endl;
}
