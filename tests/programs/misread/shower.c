/* shower, with the mistakes that its arguments name. It shares nothing with the catalogue. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char **names;
int is(const char *id) {
    for (char **name = names; *name; name++) if (!strcmp(*name, id)) return 1;
    return 0;
}

int g[5][5], q[5], used[5], seen, answer, sum;
int chat(int a, int b) {
    if (is("one-way")) return g[a][b];
    if (is("larger-way")) return g[a][b] > g[b][a] ? g[a][b] : g[b][a];
    return (g[a][b] + g[b][a]) * (1 + is("chats-doubled"));
}

void score(void) {
    if (!is("orders-added")) sum = 0;
    int rounds = is("first-round") ? 1 : is("pairs-once") ? 2 : is("wrong-chat-counts") ? 3 : 4;
    for (int front = is("no-opening-round"); front < rounds; front++)
        for (int i = front; i < 4; i += is("all-neighbours") ? 1 : 2) sum += chat(q[i], q[i + 1]);
    if (seen++ == 0) answer = is("skips-first-order") ? 0 : sum;
    else if (is("last-order") || (is("worst-order") ? sum < answer : sum > answer)) answer = sum;
}

void place(int at) {
    if (at == 5) return score();
    int partner = -1;
    for (int s = 0; s < 5 && at > 0 && is("greedy"); s++)
        if (!used[s] && (partner < 0 || chat(q[at - 1], s) > chat(q[at - 1], partner))) partner = s;
    for (int s = 0; s < 5; s++) {
        if (used[s] && !is("repeated-student")) continue;
        if (is("one-order") && s != at) continue;
        if (is("one-end-fixed") && at == 0 && s > 0) continue;
        if (is("rotations-only") && at > 0 && s != (q[at - 1] + 1) % 5) continue;
        if (partner >= 0 && s != partner) continue;
        q[at] = s, used[s]++;
        place(at + 1);
        used[s]--;
    }
}

int descending(const void *a, const void *b) { return *(int *)b - *(int *)a; }

int main(int argc, char **argv) {
    names = argv;
    int p[10], pairs = 0;
    for (int i = 0; i < 25; i++) scanf("%d", &g[i / 5][i % 5]);
    for (int a = 0; a < 5; a++) for (int b = a + 1; b < 5; b++) p[pairs++] = chat(a, b);
    qsort(p, 10, sizeof(int), descending);
    place(0);
    printf("%d\n", is("best-pairs") ? 2 * p[0] + 2 * p[1] + p[2] + p[3] : answer);
}
