import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		Scanner teclado = new Scanner(System.in);
		int[][] v = new int[5][5];
		int maior;

		for (int i = 0; i < 5; i++) {
			for (int j = 0; j < 5; j++) {
				int x = teclado.nextInt();
				v[i][j] += x;
				v[j][i] += x;
			}
		}

		for (int a = 0; a < 5; a++) {
			for (int b = 0; b < 5; b++) {
				for (int c = 0; c < 5; c++) {
					for (int d = 0; d < 5; d++) {
						if (a == b || a == c || a == d || b == c || b == d || c == d) {
							continue;
						}
						int e = 10 - a - b - c - d;
						int soma = v[a][b] + v[b][c] + 2 * v[c][d] + 2 * v[d][e];
						if (soma > maior) {
							maior = soma;
						}
					}
				}
			}
		}

		System.out.println(maior);
		teclado.close();
	}

}
