#include <stdio.h>

int main(void) {
  static const int kOpposite[6] = {5, 3, 4, 1, 2, 0};
  int top[6] = {1, 2, 3, 4, 5, 6};
  int sum[6] = {0};
  int left = 0;
  for (scanf("%d", &left); left > 0; --left) {
    int face[6];
    int across[7];
    for (int i = 0; i < 6; ++i) scanf("%d", &face[i]);
    for (int i = 0; i < 6; ++i) across[face[i]] = face[kOpposite[i]];
    for (int i = 0; i < 6; ++i) {
      const int bottom = top[i];
      top[i] = across[bottom];
      sum[i] += bottom + top[i] == 11 ? 4 : 6 - (bottom == 6 || top[i] == 6);
    }
  }
  int best = 0;
  for (int i = 0; i < 6; ++i) best = sum[i] > best ? sum[i] : best;
  printf("%d\n", best);
  return 0;
}
