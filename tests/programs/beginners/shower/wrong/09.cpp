#include <bits/stdc++.h>
#define ll long long
#define rep(i,a,b) for(int i=a;i<b;i++)
using namespace std;

ll g[5][5];

int main(){
  ios::sync_with_stdio(0); cin.tie(0);
  rep(i,0,5) rep(j,0,5) cin>>g[i][j];
  vector<int> p(5);
  iota(p.begin(),p.end(),0);
  ll ans=0;
  do{
    ll cur=0;
    rep(i,0,4){
      cur+=g[p[i]][p[i+1]]+g[p[i+1]][p[i]];
    }
    ans=max(ans,cur);
  }while(next_permutation(p.begin(),p.end()));
  cout<<ans<<'\n';
}
