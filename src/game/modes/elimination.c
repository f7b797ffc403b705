#include "game/modes/elimination.h"

#include "game/round.h"

static int64_t health_of(const bw_game *game, bw_team team)
{
    int64_t sum = 0;
    for (int32_t seat = 0; seat < game->seat_count; seat++)
        if (game->players[seat].team == team && game->players[seat].self.alive)
            sum += game->players[seat].self.inventory.health;
    return sum;
}

static void end_by_lead(bw_game *game, bw_ending ending, int64_t red_lead)
{
    if (red_lead == 0)
        bw_round_end(game, BW_ENDING_DRAW, BW_TEAM_NONE, BW_NONE);
    else
        bw_round_end(game, ending, red_lead > 0 ? BW_TEAM_RED : BW_TEAM_BLUE, BW_NONE);
}

static void judge_time_out(bw_game *game, int32_t red, int32_t blue)
{
    const bw_team attackers = game->world.round.attackers;
    /* Shares of the teams, so that the larger side cannot win by hiding. */
    const int32_t lead =
        red * game->rounds.starters[BW_TEAM_BLUE] - blue * game->rounds.starters[BW_TEAM_RED];
    if (attackers != BW_TEAM_NONE)
        end_by_lead(game, BW_ENDING_DEFENCE, attackers == BW_TEAM_RED ? -1 : 1);
    else if (lead != 0)
        end_by_lead(game, BW_ENDING_SURVIVORS, lead);
    else
        end_by_lead(game, BW_ENDING_HEALTH,
                    health_of(game, BW_TEAM_RED) - health_of(game, BW_TEAM_BLUE));
}

void bw_judge_teams(bw_game *game, int32_t fallen)
{
    (void)fallen;
    const int32_t capturer = game->rounds.capturer;
    const int32_t red = bw_round_survivors(game, BW_TEAM_RED);
    const int32_t blue = bw_round_survivors(game, BW_TEAM_BLUE);
    if (capturer != BW_NONE)
        bw_round_end(game, BW_ENDING_CAPTURE, game->players[capturer].team, capturer);
    else if (red == 0 || blue == 0)
        end_by_lead(game, BW_ENDING_WIPE_OUT, red - blue);
    else if (bw_round_overtime_ms(game) >= 0)
        judge_time_out(game, red, blue);
}

const bw_mode_rules bw_elimination_rules = { .judge = bw_judge_teams };
