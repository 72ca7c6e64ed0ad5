#include<stdio.h>

int g[5][5];
int v[5]={0,1,2,3,4};
int best;

void troca(int a,int b){
   int aux=a;
   a=b;
   b=aux;
}

int dupla(int i){
   return g[v[i]][v[i+1]]+g[v[i+1]][v[i]];
}

void perm(int ini){
   if(ini==4){
      int t=dupla(0)+dupla(1)+dupla(2)*2+dupla(3)*2;
      if(t>best)best=t;
   }
   else{
      for(int i=ini;i<5;i++){
         troca(v[ini],v[i]);
         perm(ini+1);
         troca(v[ini],v[i]);
      }
   }
}

int main(){
   for(int i=0;i<5;i++){
      for(int j=0;j<5;j++){
         scanf("%d",&g[i][j]);
      }
   }
   perm(0);
   printf("%d\n",best);
   return 0;
}
