/* Domination: each point that a team holds scores for it, again and again. */
#include "game/modes/objectives.h"

typedef struct state {
    int32_t paid_ms;
} state;

static void step(bw_game *game)
{
    state *clock = game->mode_state;
    const int32_t count = game->level->objective_count;
    const int32_t interval_ms = count >= game->rules->domination.many_points
                                    ? game->rules->domination.slow_interval_ms
                                    : game->rules->domination.interval_ms;
    bw_objectives_follow_spots(game);
    if (bw_now(game) - clock->paid_ms < interval_ms)
        return;
    clock->paid_ms = bw_now(game);
    for (int32_t i = 0; i < count; i++)
        if (game->objectives[i].owner != BW_TEAM_NONE)
            bw_objective_score(game, i, game->objectives[i].owner, BW_NONE, 1);
}

static void touch(bw_game *game, bw_player *player)
{
    for (int32_t i = 0; i < game->level->objective_count; i++)
        bw_point_claim(game, i, player);
}

const bw_mode_rules bw_domination_rules = { sizeof(state), .start = bw_objectives_start,
                                            .step = step, .touch = touch,
                                            .team_score = bw_objectives_team_score };
