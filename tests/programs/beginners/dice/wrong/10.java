import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner leitor = new Scanner(System.in);
    int n = leitor.nextInt();

    int[] topo = {1, 2, 3, 4, 5, 6};
    int[] soma = new int[6];
    int[] par = {5, 3, 4, 1, 2, 0};

    for (int i = 0; i < n; i++) {
      String[] partes = leitor.nextLine().split(" ");
      int[] atras = new int[7];
      for (int j = 0; j < 6; j++) {
        atras[Integer.parseInt(partes[j])] = Integer.parseInt(partes[par[j]]);
      }
      for (int t = 0; t < 6; t++) {
        int base = topo[t];
        topo[t] = atras[base];
        int lado = 6;
        while (lado == base || lado == topo[t]) {
          lado--;
        }
        soma[t] += lado;
      }
    }

    int maior = 0;
    for (int s : soma) {
      maior = Math.max(maior, s);
    }
    System.out.println(maior);
  }
}
