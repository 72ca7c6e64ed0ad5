#include <iostream>
#define MAXN 110

using namespace std;

struct Dado {
    int face[6];
};

int par[6] = {5, 3, 4, 1, 2, 0};
Dado torre[MAXN];
int n;

int sobe(int i, int valor) {
    if (i == n) return 0;
    int p = 0;
    for (int j = 0; j < 6; j++)
        if (torre[i].face[j] == valor) p = j;
    int m = 0;
    for (int j = 0; j < 6; j++)
        if (j != p && j != par[p]) m = max(m, torre[i].face[j]);
    return m + sobe(i + 1, torre[i].face[par[p]]);
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < 6; j++)
            cin >> torre[i].face[j];

    int r = 0;
    for (int v = 1; v <= 6; v++) r = max(r, sobe(0, v));
    cout << r << endl;
    return 0;
}
