/* osu, with the mistakes that its arguments name. It shares nothing with the catalogue, and
   answers only small inputs. */
#include <stdio.h>
#include <string.h>

char **names;
int is(const char *id) {
    for (char **name = names; *name; name++) if (!strcmp(*name, id)) return 1;
    return 0;
}

int n, m, t[64][64], memo[64][64][66];

int points(int taps, int c) {
    if (taps == 0 && !is("bonus-on-silence")) return 0;
    int cap = is("no-cap") ? 99 : is("cap-of-four") ? 4 : is("cap-of-six") ? 6 : 5;
    c += is("early-bonus") - (c > 0 && is("late-bonus"));
    if (is("no-bonus")) return taps;
    if (is("flat-bonus")) return taps + (c > 0);
    if (is("combo-wraps")) return taps + c % 6;
    if (is("cap-on-whole-combo")) return taps + (c < 3 ? c : c == 3 ? 2 : 0);
    return taps + (c < cap ? c : cap);
}

int after(int taps, int c) {
    return taps > 0 ? c + 1 : is("combo-survives-silence") ? c : is("silence-starts-combo");
}

int best(int j, int last, int combo) {
    if (j == m) return is("fixed-last-song") && last != n - 1 ? -99999 : 0;
    if (memo[j][last][combo]) return memo[j][last][combo];
    int top = 0, result = -99999;
    for (int i = 0; i < n; i++) if (t[i][j] > t[top][j]) top = i;
    for (int i = 0; i < n; i++) {
        if (is("greedy") && i != top) continue;
        if (i != last && (is("one-song") || is("songs-added"))) continue;
        if (is("fixed-first-song") && j == 0 && i > 0) continue;
        int c = i == last || is("combo-survives-change") ? combo : 0;
        int total = points(t[i][j], c) + best(j + 1, i, after(t[i][j], c));
        if (total > result) result = total;
    }
    return memo[j][last][combo] = result;
}

int one_total_per_song(void) {
    int total[64] = {0}, combo[64] = {0}, lead = 0;
    for (int j = 0; j < m; j++) {
        int before = lead;
        for (int i = 0; i < n; i++) {
            int stay = total[i] + points(t[i][j], combo[i]), change = before + points(t[i][j], 0);
            total[i] = stay >= change ? stay : change;
            combo[i] = after(t[i][j], stay >= change ? combo[i] : 0);
            if (total[i] > lead) lead = total[i];
        }
    }
    return lead;
}

int main(int argc, char **argv) {
    names = argv;
    if (is("sizes-swapped")) scanf("%d %d", &m, &n);
    else scanf("%d %d", &n, &m);
    if (n > 63 || m > 63) return 1;
    for (int k = 0; k < n * m; k++)
        scanf("%d", is("read-by-sequence") ? &t[k % n][k / n] : &t[k / m][k % m]);
    m -= is("last-sequence-left-out");
    int answer = 0;
    for (int i = 0; i < n; i++) {
        if (is("songs-added")) answer += best(0, i, 0);
        else if (best(0, i, 0) > answer) answer = best(0, i, 0);
    }
    printf("%d\n", is("one-total-per-song") ? one_total_per_song() : answer);
}
