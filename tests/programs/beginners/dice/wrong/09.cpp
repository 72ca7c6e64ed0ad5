#include <bits/stdc++.h>
using namespace std;

typedef vector<int> vi;

int32_t main() {
	ios_base::sync_with_stdio(false);
	cin.tie(NULL);

	int n;
	cin >> n;
	vector<vi> v(n, vi(6));
	for (int i = 0; i < n; i++) for (int j = 0; j < 6; j++) cin >> v[i][j];

	vi op = {5, 3, 4, 1, 2, 0};
	int ans = 0;

	for (int f = 0; f < 3; f++) {
		int topo = v[0][op[f]];
		int tot = 0;
		for (int i = 0; i < n; i++) {
			int id = find(v[i].begin(), v[i].end(), topo) - v[i].begin();
			set<int> s = {1, 2, 3, 4, 5, 6};
			s.erase(topo);
			topo = v[i][op[id]];
			s.erase(topo);
			tot += *s.rbegin();
		}
		ans = max(ans, tot);
	}

	cout << ans << "\n";
}
