#include <stdio.h>

int main()
{
	int m[5][5], a, b, c, d, e, i, j;
	int total, maior=0;

	for(i=0;i<5;i++)
		for(j=0;j<5;j++)
			scanf("%d",&m[i][j]);

	for(a=0;a<5;a++){
		for(b=0;b<5;b++){
			if(b!=a){
				for(c=0;c<5;c++){
					if(c!=a && c!=b){
						for(d=0;d<5;d++){
							if(d!=a && d!=b && d!=c){
								for(e=0;e<5;e++){
									if(e!=a && e!=b && e!=d){
										total=m[a][b]+m[b][a]+m[b][c]+m[c][b];
										total=total+2*(m[c][d]+m[d][c]);
										total=total+2*(m[d][e]+m[e][d]);
										if(total>maior) maior=total;
									}
								}
							}
						}
					}
				}
			}
		}
	}
	printf("%d\n",maior);
	return 0;
}
