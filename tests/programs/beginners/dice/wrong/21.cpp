#include<bits/stdc++.h>
using namespace std;

map<int,int> frente[1001];

int lateral(int a, int b){
    if(max(a,b)<6) return 6;
    if(min(a,b)<5) return 5;
    return 4;
}

int main(){
    int n;
    cin>>n;
    for(int i=0;i<n;i++){
        int a,b,c,d,e,f;
        cin>>a>>b>>c>>d>>e>>f;
        frente[i][a]=f;
        frente[i][b]=d;
        frente[i][c]=e;
        frente[i][d]=b;
        frente[i][e]=c;
        frente[i][f]=a;
    }
    int r=0;
    for(int x=1;x<6;x++){
        int cima=frente[0][x];
        int total=0;
        for(int i=1;i<n;i++){
            int baixo=cima;
            cima=frente[i][baixo];
            total+=lateral(baixo,cima);
        }
        r=max(r,total);
    }
    cout<<r<<endl;
    return 0;
}
