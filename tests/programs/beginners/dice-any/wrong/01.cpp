#include <bits/stdc++.h>
using namespace std;

int n, op[1005][7];

int avalia(vector<int> &ordem, int b){
    int s = 0;
    for(int id : ordem){
        int t = op[id][b];
        int l = 6;
        while(l == b || l == t) l--;
        s += l;
        b = t;
    }
    return s;
}

int main(){
    cin >> n;
    vector<int> ordem;
    for(int i = 0; i < n; i++){
        int x[6];
        for(int j = 0; j < 6; j++) cin >> x[j];
        op[i][x[0]] = x[5]; op[i][x[5]] = x[0];
        op[i][x[1]] = x[3]; op[i][x[3]] = x[1];
        op[i][x[2]] = x[4]; op[i][x[4]] = x[2];
        ordem.push_back(i);
    }
    int melhor = 0;
    do{
        for(int b = 1; b <= 6; b++) melhor = max(melhor, avalia(ordem, b));
    }while(next_permutation(ordem.begin(), ordem.end()));
    cout << melhor << '\n';
}
