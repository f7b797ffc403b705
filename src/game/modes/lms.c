/* Last man standing: rounds without teams, in which only staying alive scores. */
#include "game/damage.h"
#include "game/round.h"
#include "game/score.h"

enum { SECOND_MS = 1000 };

/** Returns the seat of one of them, or BW_NONE. */
static int32_t pay_survivors(bw_game *game, int32_t points)
{
    int32_t paid = BW_NONE;
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        if (game->players[seat].lives > 0) {
            bw_award(game, seat, points);
            paid = seat;
        }
    }
    return paid;
}

/* Armour is no help. */
static void drain(bw_game *game)
{
    const int32_t amount = game->rules->rounds.overtime_damage;
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        bw_player *player = &game->players[seat];
        if (player->self.alive && player->self.inventory.health > amount)
            player->self.inventory.health -= amount;
        else
            bw_damage_player(
                game, player,
                &(bw_damage){ .cause = BW_CAUSE_PIT, .attacker = BW_NONE, .lethal = true });
    }
}

static void judge(bw_game *game, int32_t fallen)
{
    const bw_rules *rules = game->rules;
    const int32_t left = bw_round_survivors(game, BW_TEAM_NONE);
    const int32_t overtime_ms = bw_round_overtime_ms(game);
    pay_survivors(game, fallen * rules->rounds.outlast_score);
    if (left <= 1) {
        const int32_t winner = pay_survivors(game, rules->rounds.survivor_score);
        bw_round_end(game, left ? BW_ENDING_WIPE_OUT : BW_ENDING_DRAW, BW_TEAM_NONE, winner);
    } else if (overtime_ms >= 0 && rules->rounds.overtime_damage == 0) {
        pay_survivors(game, rules->rounds.survivor_score);
        bw_round_end(game, BW_ENDING_SURVIVORS, BW_TEAM_NONE, BW_NONE);
    } else if (overtime_ms >= 0 && overtime_ms % SECOND_MS < BW_TICK_MS) {
        drain(game);
    }
}

const bw_mode_rules bw_lms_rules = { .judge = judge };
