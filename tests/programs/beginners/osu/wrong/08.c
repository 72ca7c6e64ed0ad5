#include <stdio.h>

#define VAZIO -1

int pts[100001][6];

int main(){
  int musicas, seqs, geral = 0;
  scanf("%d %d", &musicas, &seqs);

  for(int i=0; i<musicas; i++)
    for(int c=0; c<6; c++)
      pts[i][c] = VAZIO;

  for(int s=0; s<seqs; s++){
    int base = geral;
    for(int i=0; i<musicas; i++){
      int t, novo[6] = {VAZIO, VAZIO, VAZIO, VAZIO, VAZIO, VAZIO};
      scanf("%d", &t);
      pts[i][0] = base;
      if(t > 0){
        for(int c=0; c<6; c++){
          if(pts[i][c] == VAZIO) continue;
          int d = c < 5 ? c+1 : 5;
          if(pts[i][c] + t + c > novo[d]) novo[d] = pts[i][c] + t + c;
        }
      }
      for(int c=0; c<6; c++){
        pts[i][c] = novo[c];
        if(novo[c] > geral) geral = novo[c];
      }
    }
  }

  printf("%d\n", geral);
  return 0;
}
