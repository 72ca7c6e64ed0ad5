#include <bits/stdc++.h>
#define f first
#define s second
using namespace std;

int main(){
	int n, m;
	scanf("%d %d", &n, &m);
	vector<vector<int>> v(n, vector<int>(m));
	for(auto &l : v) for(int &x : l) scanf("%d", &x);

	// pontos, combo
	vector<pair<int,int>> dp(n, {0, 0});
	int best = 0;

	for(int j=0; j<m; j++){
		int nb = best;
		for(int i=0; i<n; i++){
			if(v[i][j] == 0){
				dp[i] = {best, 0};
				continue;
			}
			int fica = dp[i].f + v[i][j] + min(dp[i].s, 5);
			int troca = best + v[i][j];
			if(fica >= troca) dp[i] = {fica, dp[i].s + 1};
			else dp[i] = {troca, 1};
			nb = max(nb, dp[i].f);
		}
		best = nb;
	}
	printf("%d\n", best);
}
