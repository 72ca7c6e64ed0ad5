#include <bits/stdc++.h>
using namespace std;

const int opposite[6] = {5, 3, 4, 1, 2, 0};

int main() {
    int n;
    cin >> n;
    vector<vector<int>> dice(n, vector<int>(6));
    for (auto& die : dice)
        for (int& face : die) cin >> face;
    int best = 0;
    for (int first = 1; first <= 6; first++) {
        int bottom = first, sum = 0;
        for (auto& die : dice) {
            int top = die[opposite[find(die.begin(), die.end(), bottom) - die.begin()]];
            int side = 6;
            while (side == bottom || side == top) side--;
            sum += side;
            bottom = top;
        }
        best = max(best, sum);
    }
    cout << best << endl;
}
