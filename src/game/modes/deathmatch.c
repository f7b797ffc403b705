/* Modes that are won by kills alone. */
#include "game/state.h"

/* A team keeps the points of those who have left it. */
typedef struct state {
    int32_t bequeathed[BW_TEAM_BLUE + 1];
} state;

static void leave(bw_game *game, int32_t seat)
{
    state *teams = game->mode_state;
    teams->bequeathed[game->players[seat].team] += game->players[seat].score;
}

static int32_t team_score(const bw_game *game, bw_team team)
{
    const state *teams = game->mode_state;
    int32_t sum = teams->bequeathed[team];
    for (int32_t seat = 0; seat < game->seat_count; seat++)
        if (game->players[seat].team == team)
            sum += game->players[seat].score;
    return sum;
}

const bw_mode_rules bw_deathmatch_rules = { sizeof(state), .leave = leave,
                                            .team_score = team_score };
