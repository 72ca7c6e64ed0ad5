import java.io.*;

public class Main {
    static final int COMBOS = 5;

    public static void main(String[] args) throws Exception {
        StreamTokenizer ler = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        ler.nextToken();
        int n = (int) ler.nval;
        ler.nextToken();
        int m = (int) ler.nval;

        int[][] t = new int[m][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                ler.nextToken();
                t[j][i] = (int) ler.nval;
            }
        }

        int[][] resto = new int[n][COMBOS];
        int trocando = 0;

        for (int j = m - 1; j >= 0; j--) {
            int maior = 0;
            for (int i = 0; i < n; i++) {
                for (int c = 0; c < COMBOS; c++) {
                    int seguinte = Math.min(c + 1, COMBOS - 1);
                    if (t[j][i] > 0)
                        resto[i][c] = t[j][i] + c + Math.max(resto[i][seguinte], trocando);
                    else
                        resto[i][c] = trocando;
                }
                if (resto[i][0] > maior) maior = resto[i][0];
            }
            trocando = maior;
        }

        System.out.println(trocando);
    }
}
