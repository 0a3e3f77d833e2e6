// The board is a flat array in a struct, and the round that finds no group is played to its end.
#include <stdio.h>
#include <string.h>

enum { EMPTY = -2, BLACK = -1, RAINBOW = 0 };

typedef struct {
    int n, cells[400];
} Game;

int collect(const Game *game, int r, int c, int colour, char *group) {
    int at = r * game->n + c;
    if (r < 0 || c < 0 || r >= game->n || c >= game->n || group[at]) return 0;
    if (game->cells[at] != colour && game->cells[at] != RAINBOW) return 0;
    group[at] = 1;
    int rank = 1000 + (game->cells[at] == RAINBOW);
    for (int d = -1; d <= 1; d += 2)
        rank += collect(game, r + d, c, colour, group) + collect(game, r, c + d, colour, group);
    return rank;
}

int remove_best(Game *game) {
    char done[400] = {0}, best[400] = {0};
    int n = game->n, best_rank = 0;
    for (int at = 0; at < n * n; at++) {
        if (game->cells[at] <= RAINBOW || done[at]) continue;
        char group[400] = {0};
        int rank = collect(game, at / n, at % n, game->cells[at], group);
        for (int i = 0; i < n * n; i++) done[i] |= group[i];
        if (rank >= 2000 && rank >= best_rank) {
            best_rank = rank;
            memcpy(best, group, sizeof best);
        }
    }
    for (int at = 0; at < n * n; at++)
        if (best[at]) game->cells[at] = EMPTY;
    return best_rank / 1000;
}

void fall(Game *game) {
    int n = game->n, *cells = game->cells;
    for (int from = n * n - 1; from >= 0; from--)
        for (int at = from; at + n < n * n && cells[at] > BLACK && cells[at + n] == EMPTY; at += n) {
            cells[at + n] = cells[at];
            cells[at] = EMPTY;
        }
}

void rotate(Game *game) {
    Game old = *game;
    for (int r = 0; r < old.n; r++)
        for (int c = 0; c < old.n; c++) game->cells[r * old.n + c] = old.cells[c * old.n + old.n - 1 - r];
}

int main(void) {
    Game game = {0};
    int colours, size, score = 0;
    scanf("%d %d", &game.n, &colours);
    for (int at = 0; at < game.n * game.n; at++) scanf("%d", &game.cells[at]);
    do {
        size = remove_best(&game);
        score += size * size;
        fall(&game);
        rotate(&game);
        fall(&game);
    } while (size > 0);
    printf("%d\n", score);
    return 0;
}
