/* Double domination: a team scores by holding both points at once for a while. */
#include "game/modes/objectives.h"
#include "game/score.h"

enum { POINTS = 2 };

static bw_team holder_of_both(const bw_game *game)
{
    const bw_objective_view *points = game->objectives;
    return points[0].owner == points[1].owner ? points[0].owner : BW_TEAM_NONE;
}

static int32_t unchanged_ms(const bw_game *game)
{
    return bw_now(game) - bw_imax(game->objectives[0].since_ms, game->objectives[1].since_ms);
}

static int32_t late_bonus(const bw_game *game)
{
    const int32_t left_ms = game->rules->double_domination.hold_time_ms - unchanged_ms(game);
    return holder_of_both(game) != BW_TEAM_NONE &&
                   left_ms < game->rules->double_domination.late_time_ms
               ? game->rules->double_domination.late
               : 0;
}

static void reset_points(bw_game *game, bool are_away)
{
    for (int32_t i = 0; i < POINTS; i++) {
        game->objectives[i].owner = BW_TEAM_NONE;
        game->objectives[i].is_away = are_away;
        game->objectives[i].since_ms = bw_now(game);
    }
}

static void step(bw_game *game)
{
    const bw_team holder = holder_of_both(game);
    bw_objectives_follow_spots(game);
    if (game->objectives[0].is_away &&
        unchanged_ms(game) >= game->rules->double_domination.pause_ms) {
        reset_points(game, false);
    } else if (holder != BW_TEAM_NONE &&
               unchanged_ms(game) >= game->rules->double_domination.hold_time_ms) {
        bw_objective_score(game, 0, holder, BW_NONE, 1);
        reset_points(game, true);
    }
}

static void touch(bw_game *game, bw_player *player)
{
    for (int32_t i = 0; i < game->level->objective_count; i++) {
        const int32_t bonus = holder_of_both(game) == BW_TEAM_NONE
                                  ? 0
                                  : game->rules->double_domination.break_hold + late_bonus(game);
        if (bw_point_claim(game, i, player))
            bw_award(game, player->seat, game->rules->double_domination.take + bonus);
    }
}

static void reward_kill(bw_game *game, int32_t killer, int32_t victim)
{
    for (int32_t i = 0; i < game->level->objective_count; i++) {
        if (game->objectives[i].owner == game->players[killer].team &&
            bw_is_fight_near(game, i, killer, victim)) {
            bw_award_for(game, killer, game->rules->double_domination.defence + late_bonus(game),
                         BW_MERIT_DEFENCE);
            return;
        }
    }
}

const bw_mode_rules bw_double_domination_rules = { .start = bw_objectives_start,
                                                   .step = step,
                                                   .touch = touch,
                                                   .kill = reward_kill,
                                                   .team_score = bw_objectives_team_score };
