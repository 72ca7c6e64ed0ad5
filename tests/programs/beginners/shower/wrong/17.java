import java.util.*;

public class Main
{
    static int g[][] = new int[5][5];
    static int resposta;

    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 25; i++)
            g[i / 5][i % 5] = in.nextInt();

        List<Integer> alunos = new ArrayList<>(Arrays.asList(0, 1, 2, 3, 4));
        permuta(alunos, 0);
        System.out.println(resposta);
    }

    static void permuta(List<Integer> alunos, int k)
    {
        if (k == alunos.size())
            resposta = Math.max(resposta, simula(new ArrayList<>(alunos)));

        for (int i = k; i < alunos.size(); i++)
        {
            Collections.swap(alunos, k, i);
            permuta(alunos, k + 1);
            Collections.swap(alunos, k, i);
        }
    }

    static int simula(List<Integer> fila)
    {
        int total = 0;
        while (!fila.isEmpty())
        {
            for (int i = 0; i < fila.size(); i += 2)
            {
                int a = fila.get(i);
                int b = fila.get(i + 1);
                total += g[a][b] + g[b][a];
            }
            fila.remove(0);
        }
        return total;
    }
}
