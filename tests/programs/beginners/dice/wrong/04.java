import java.util.Scanner;

public class Main {

    public static int oposta(int face) {
        int r = 0;
        switch (face) {
            case 0:
                r = 5;
                break;
            case 1:
                r = 3;
                break;
            case 2:
                r = 4;
            case 3:
                r = 1;
                break;
            case 4:
                r = 2;
                break;
            case 5:
                r = 0;
                break;
        }
        return r;
    }

    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        int n = entrada.nextInt();
        int[][] dados = new int[n][6];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < 6; j++)
                dados[i][j] = entrada.nextInt();

        int resultado = 0;
        for (int valor = 1; valor <= 6; valor++) {
            int atual = valor;
            int soma = 0;
            for (int i = 0; i < n; i++) {
                int base = 0;
                for (int j = 0; j < 6; j++)
                    if (dados[i][j] == atual) base = j;
                int topo = oposta(base);
                int maior = 0;
                for (int j = 0; j < 6; j++)
                    if (j != base && j != topo && dados[i][j] > maior) maior = dados[i][j];
                soma += maior;
                atual = dados[i][topo];
            }
            if (soma > resultado) resultado = soma;
        }
        System.out.println(resultado);
    }
}
