#include <bits/stdc++.h>

using namespace std;

int main(){
	vector<vector<int>> g(5, vector<int>(5));
	for(auto &linha : g)
		for(auto &x : linha) cin >> x;

	string s = "01234";
	long long melhor = 0;

	do{
		deque<int> fila;
		for(char c : s) fila.push_back(c - '0');

		int total = 0;
		while(fila.size() > 1){
			for(int i = 1; i < (int)fila.size(); i += 2){
				total += g[fila[i]][fila[i-1]];
				total += g[fila[i-1]][fila[i]];
			}
			fila.pop_front();
		}
		melhor = max(melhor, total);
	}while(next_permutation(s.begin(), s.end()));

	cout << melhor << endl;
}
