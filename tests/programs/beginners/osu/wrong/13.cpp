#include <bits/stdc++.h>
using namespace std;
#define int long long
#define endl '\n'

signed main(){
    cin.tie(0)->sync_with_stdio(0);
    int n, m; cin >> n >> m;
    vector<vector<int>> a(n, vector<int>(m));
    for(int i = 0; i < n; i++) for(int j = 0; j < m; j++) cin >> a[i][j];

    vector<array<int, 6>> dp(n);
    for(auto &x : dp) x.fill(-1e18);

    int mx = 0;
    for(int j = 0; j < m; j++){
        int nmx = 0;
        for(int i = 0; i < n; i++){
            array<int, 6> nd;
            nd.fill(-1e18);
            nd[0] = mx + a[i][j];
            for(int c = 0; c < 6; c++){
                int k = min(c + 1, 5LL);
                nd[k] = max(nd[k], dp[i][c] + a[i][j] + k);
            }
            dp[i] = nd;
            for(int x : nd) nmx = max(nmx, x);
        }
        mx = nmx;
    }
    cout << mx << endl;
}
