import java.io.*;
import java.util.*;

class Dado {
    private int[] f = new int[6];
    private static final int[] OPOSTA = {5, 3, 4, 1, 2, 0};

    Dado(String linha) {
        StringTokenizer st = new StringTokenizer(linha);
        for (int i = 0; i < 6; i++) f[i] = Integer.parseInt(st.nextToken());
    }

    int getOposto(int valor) {
        int i = 0;
        while (f[i] != valor) i++;
        return f[OPOSTA[i]];
    }

    int getMaiorLateral(int base, int topo) {
        int maior = 0;
        for (int v : f) {
            if (v != base && v != topo) maior = Math.max(maior, v);
        }
        return maior;
    }
}

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        ArrayList<Dado> torre = new ArrayList<>();
        for (int i = 0; i < n; i++) torre.add(new Dado(br.readLine()));

        int melhor = 0;
        for (int i = 1; i <= 6; i++) {
            int base = i;
            int soma = 0;
            for (Dado d : torre) {
                int topo = d.getOposto(base);
                soma += d.getMaiorLateral(base, topo);
            }
            melhor = Math.max(melhor, soma);
        }
        System.out.println(melhor);
    }
}
