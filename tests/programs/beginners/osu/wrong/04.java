import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));

    static int lerInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = lerInt(), m = lerInt();
        int[][] toques = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                toques[i][j] = lerInt();

        int[][] antes = new int[n][6];
        int[][] depois = new int[n][6];
        for (int[] l : antes) {
            Arrays.fill(l, -1);
            l[0] = 0;
        }

        for (int j = 0; j < m; j++) {
            for (int i = 0; i < n; i++) {
                Arrays.fill(depois[i], -1);
                for (int k = 0; k < n; k++) {
                    for (int c = 0; c <= 5; c++) {
                        if (antes[k][c] < 0) continue;
                        int combo = (k == i) ? c : 0;
                        int ganho = 0, prox = 0;
                        if (toques[i][j] > 0) {
                            ganho = toques[i][j] + combo;
                            prox = Math.min(combo + 1, 5);
                        }
                        depois[i][prox] = Math.max(depois[i][prox], antes[k][c] + ganho);
                    }
                }
            }
            int[][] aux = antes;
            antes = depois;
            depois = aux;
        }

        int resp = 0;
        for (int[] l : antes)
            for (int x : l) resp = Math.max(resp, x);
        System.out.println(resp);
    }
}
