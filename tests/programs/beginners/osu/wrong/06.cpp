#include <iostream>
#include <algorithm>
using namespace std;

const int MAXN = 100005;
const int INF = 1e9;

int toques[MAXN][MAXN];
int pd[MAXN][7];

int main()
{
    ios_base::sync_with_stdio(0);
    int N, M;
    cin >> N >> M;

    for(int i = 1; i <= N; i++)
    {
        for(int j = 1; j <= M; j++) cin >> toques[i][j];
        fill(pd[i], pd[i] + 7, -INF);
    }

    int resposta = 0;
    for(int j = 1; j <= M; j++)
    {
        int anterior = resposta;
        for(int i = 1; i <= N; i++)
        {
            int x = toques[i][j];
            pd[i][0] = anterior;
            pd[i][5] = max(pd[i][5], pd[i][6]);
            for(int k = 6; k >= 1; k--)
            {
                if(x == 0) pd[i][k] = -INF;
                else pd[i][k] = pd[i][k-1] + x + k - 1;
                resposta = max(resposta, pd[i][k]);
            }
        }
    }

    cout << resposta << endl;
    return 0;
}
