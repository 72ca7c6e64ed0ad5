#include <iostream>
#include <algorithm>

using namespace std;

int mat[10][10];
int ordem[5] = {1, 2, 3, 4, 5};

int f(int a, int b)
{
    return mat[a][b] + mat[b][a];
}

int main()
{
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            cin >> mat[i][j];

    int felicidade = 0;

    do
    {
        int atual = f(ordem[0], ordem[1]) + f(ordem[1], ordem[2]);
        atual += 2 * f(ordem[2], ordem[3]);
        atual += 2 * f(ordem[3], ordem[4]);

        if (atual > felicidade)
            felicidade = atual;
    } while (next_permutation(ordem, ordem + 5));

    cout << felicidade << "\n";
}
