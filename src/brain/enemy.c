#include "brain/enemy.h"

#include "brain/mind.h"
#include "brain/weapon_choice.h"

float bw_enemy_health(const bw_bot *bot)
{
    const bw_rules *rules = &bot->tables->rules;
    return (float)(rules->spawning.health + rules->spawning.armour) *
           bot->skill.combat.enemy_health;
}

static uint64_t targets_in_view(const bw_bot *bot)
{
    uint64_t targets = 0;
    for (uint64_t seats = bot->awareness.known; seats;) {
        const int32_t seat = bw_take_seat(&seats);
        if (!bot->awareness.tracks[seat].friendly && bw_awareness_has_target(bot, seat))
            targets |= (uint64_t)1 << (uint32_t)seat;
    }
    return targets;
}

bool bw_enemy_is_stale(const bw_bot *bot)
{
    if (bot->enemy != BW_NONE && !bw_awareness_knows(bot, bot->enemy))
        return true;
    return (bot->enemy == BW_NONE || !bw_awareness_has_target(bot, bot->enemy)) &&
           targets_in_view(bot) != 0;
}

static int32_t easiest_of(const bw_bot *bot, uint64_t targets)
{
    int32_t best = __builtin_ctzll(targets);
    float least = INFINITY;
    const bool contested = targets & (targets - 1);
    while (contested && targets) {
        const int32_t seat = bw_take_seat(&targets);
        const bw_situation situation = bw_situation_between(&bot->tables->rules, bot->now.eye,
                                                            bot->awareness.tracks[seat].origin);
        int32_t weapon;
        const float seconds = bw_best_time_to_kill(bot, &situation, bw_enemy_health(bot), &weapon) *
                              (seat == bot->enemy ? 1 : 1 + bot->skill.momentum.enemy);
        if (seconds < least) {
            least = seconds;
            best = seat;
        }
    }
    return best;
}

/* Someone last sensed a while ago may by now be that much further off. */
static int32_t nearest_known(const bw_bot *bot)
{
    int32_t best = BW_NONE;
    float least = INFINITY;
    for (uint64_t seats = bot->awareness.known; seats;) {
        const int32_t seat = bw_take_seat(&seats);
        const bw_track *track = &bot->awareness.tracks[seat];
        if (track->friendly || !bw_awareness_knows(bot, seat))
            continue;
        const float run =
            bot->tables->rules.movement.run_speed * bw_seconds(bot->now.time_ms - track->sensed_ms);
        const float distance = (bw_distance(track->origin, bot->now.eye) + run) *
                               (seat == bot->enemy ? 1 : 1 + bot->skill.momentum.enemy);
        if (distance < least) {
            least = distance;
            best = seat;
        }
    }
    return best;
}

int32_t bw_choose_enemy(const bw_bot *bot)
{
    const uint64_t targets = targets_in_view(bot);
    return targets ? easiest_of(bot, targets) : nearest_known(bot);
}
