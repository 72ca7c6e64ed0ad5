import java.util.Scanner;

public class Main {
    static int[][] g = new int[5][5];
    static int[] fila = new int[5];
    static boolean[] usado = new boolean[5];
    static int melhor = 0;

    static int par(int i, int j) {
        return g[fila[i]][fila[j]] + g[fila[j]][fila[i]];
    }

    static void montar(int pos) {
        if (pos == 5) {
            int total = par(0, 1) + par(1, 2) + 2 * par(2, 3) + 2 * par(3, 4);
            melhor = Math.max(melhor, total);
            return;
        }
        for (int i = 0; i < 5; i++) {
            if (!usado[i]) {
                usado[i] = true;
                fila[pos] = i;
                montar(pos + 1);
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                g[i][j] = sc.nextInt();
            }
        }
        montar(0);
        System.out.println(melhor);
    }
}
