#include <stdio.h>
#define TAM 1000

int main() {
	int mat[TAM][6];
	int inv[6] = {5, 3, 4, 1, 2, 0};
	int N, i, j, p, ini, valor, lado, soma, saida;

	scanf("%i", &N);
	for (i = 0; i < N; i++) {
		for (j = 0; j < 6; j++) {
			scanf("%i", &mat[i][j]);
		}
	}

	saida = 0;
	for (ini = 0; ini < 6; ini++) {
		valor = mat[0][ini];
		soma = 0;
		lado = 0;
		for (i = 0; i < N; i++) {
			for (p = 0; mat[i][p] != valor; p++);
			for (j = 0; j < 6; j++) {
				if (j != p && j != inv[p] && mat[i][j] > lado) {
					lado = mat[i][j];
				}
			}
			soma += lado;
			valor = mat[i][inv[p]];
		}
		if (soma > saida) saida = soma;
	}

	printf("%i\n", saida);
	return 0;
}
