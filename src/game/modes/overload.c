/* Overload: a team scores by shooting down the enemy's obelisk. */
#include "game/modes/objectives.h"
#include "game/score.h"

enum { OBELISKS = 2 };

typedef struct state {
    int32_t wounds[OBELISKS]; /**< The health that each lacks. */
    int32_t mended_ms;
} state;

static void set_wounds(bw_game *game, int32_t objective, int32_t wounds)
{
    state *obelisks = game->mode_state;
    obelisks->wounds[objective] = bw_imax(wounds, 0);
    game->objectives[objective].health =
        bw_clamp(1 - (float)wounds / (float)game->rules->overload.health, 0, 1);
}

static void step(bw_game *game)
{
    const bw_rules *rules = game->rules;
    state *obelisks = game->mode_state;
    const bool mends =
        bw_now(game) - obelisks->mended_ms >= rules->overload.regeneration_interval_ms;
    if (mends)
        obelisks->mended_ms = bw_now(game);
    bw_objectives_follow_spots(game);
    for (int32_t i = 0; i < game->level->objective_count; i++) {
        bw_objective_view *obelisk = &game->objectives[i];
        if (obelisk->is_away &&
            bw_now(game) - obelisk->since_ms >= rules->overload.rebuild_time_ms) {
            obelisk->is_away = false;
            obelisk->since_ms = bw_now(game);
            set_wounds(game, i, 0);
        } else if (!obelisk->is_away && mends) {
            set_wounds(game, i, obelisks->wounds[i] - rules->overload.regeneration);
        }
    }
}

static void strike(bw_game *game, int32_t objective, int32_t attacker, int32_t damage)
{
    const state *obelisks = game->mode_state;
    bw_objective_view *obelisk = &game->objectives[objective];
    if (damage <= 0 || attacker == BW_NONE || obelisk->is_away || game->period == BW_PERIOD_OVER ||
        game->players[attacker].team != bw_other_team(obelisk->owner))
        return;
    damage = bw_handicapped(&game->players[attacker].self.inventory, damage);
    set_wounds(game, objective, obelisks->wounds[objective] + damage);
    if (obelisks->wounds[objective] < game->rules->overload.health) {
        bw_objective_tell(game, BW_DEED_HIT, objective, attacker, damage);
        bw_award(game, attacker, bw_imax(damage / game->rules->overload.damage_a_point, 1));
        return;
    }
    obelisk->is_away = true;
    obelisk->since_ms = bw_now(game);
    bw_objective_score(game, objective, game->players[attacker].team, attacker, 1);
    bw_award(game, attacker, game->rules->overload.destruction);
}

const bw_mode_rules bw_overload_rules = { sizeof(state), .start = bw_objectives_start, .step = step,
                                          .team_score = bw_objectives_team_score,
                                          .strike = strike };
