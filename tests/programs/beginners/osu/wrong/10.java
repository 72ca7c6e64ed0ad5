import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {

	public static void main(String[] args) throws IOException {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer tk = new StringTokenizer(in.readLine());
		int n = Integer.parseInt(tk.nextToken());
		int m = Integer.parseInt(tk.nextToken());

		int[][] mapa = new int[n][m];
		for (int i = 0; i < n; i++) {
			tk = new StringTokenizer(in.readLine());
			for (int j = 0; j < m; j++) {
				mapa[i][j] = Integer.parseInt(tk.nextToken());
			}
		}

		// melhor pontuacao daqui ate o final
		long[][] futuro = new long[n][6];
		long livre = 0;

		for (int j = m - 1; j >= 0; j--) {
			long novoLivre = 0;
			for (int i = 0; i < n; i++) {
				for (int c = 0; c <= 5; c++) {
					if (mapa[i][j] == 0) {
						futuro[i][c] = livre;
					} else {
						int pontos = mapa[i][j] + c + Math.max(livre, futuro[i][Math.min(c + 1, 5)]);
						futuro[i][c] = pontos;
					}
				}
				novoLivre = Math.max(novoLivre, futuro[i][0]);
			}
			livre = novoLivre;
		}

		System.out.println(livre);
	}
}
