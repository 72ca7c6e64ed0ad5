/* dice, with the mistakes that its arguments name. It shares nothing with the catalogue. */
#include <stdio.h>
#include <string.h>

char **names;
int is(const char *id) {
    for (char **name = names; *name; name++) if (!strcmp(*name, id)) return 1;
    return 0;
}

int n, d[1000][6];
int across(int k) {
    if (is("mirrored-faces")) return 5 - k;
    if (is("wrong-opposites")) return (k + 3) % 6;
    return "534120"[k] - '0';
}

int side(int low, int high) {
    int best = 0, worst = 7, sum = 0;
    for (int v = 1; v <= 6; v++) {
        if (v == low || (v == high && !is("one-end-shown"))) continue;
        best = v, sum += v;
        if (v < worst) worst = v;
    }
    if (is("never-four") && best == 4) return 5;
    return is("hidden-faces") ? 6 : is("worst-side") ? worst : is("all-sides") ? sum : best;
}

int main(int argc, char **argv) {
    names = argv;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) for (int k = 0; k < 6; k++) scanf("%d", &d[i][k]);
    int answer = is("worst-tower") ? 1 << 30 : 0, sum = 0;
    for (int first = 0; first < (is("first-die-fixed") ? 1 : is("some-starts") ? 3 : 6); first++) {
        int low = d[0][first];
        if (is("one-start") && low != 6) continue;
        if (is("greedy-start") && side(low, d[0][across(first)]) < 6) continue;
        if (!is("towers-added")) sum = 0;
        for (int i = 0; i < n - is("last-die-left-out"); i++) {
            int k = 0;
            while (d[i][k] != low) k++;
            if (is("same-letter")) k = first;
            while (is("faces-unmatched") && side(d[i][k], d[i][across(k)]) < 6) k = (k + 1) % 6;
            int high = is("seven-minus-value") ? 7 - low : d[i][across(k)];
            if (i > 0 || !is("first-die-left-out")) sum += side(d[i][k], high);
            if (!is("same-bottom")) low = high;
        }
        if (is("worst-tower") ? sum < answer : sum > answer) answer = sum;
        if (is("greedy-start")) break;
    }
    printf("%d\n", answer);
}
