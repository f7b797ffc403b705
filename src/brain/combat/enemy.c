#include "brain/combat/enemy.h"

#include "brain/mind.h"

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

static float momentum_of(const bw_bot *bot, int32_t seat)
{
    return bw_momentum_factor(&bot->momentum.enemy, BW_MOMENTUM_RULE(bot->skill, enemy), seat,
                              bot->now.time_ms);
}

/* Damage a second at each reference distance, with the best weapon for it. */
static bw_lanes best_damage_rates(const bw_bot *bot)
{
    bw_lanes best = bw_lanes_all(0);
    for (int32_t weapon = 0; weapon < bot->tables->weapon_count; weapon++)
        if (bw_is_loaded(bot, &bot->now.self->inventory, weapon))
            best = bw_lanes_max(best,
                                bw_lanes_load(bot->experience.records[weapon].per_second.damage));
    return best;
}

/* A rough estimate will do to tell targets apart. Weapon choice makes the full one for the winner.
 */
static float seconds_to_kill(const bw_bot *bot, int32_t seat, bw_lanes rates)
{
    const bw_situation situation = bw_situation_at(
        &bot->tables->rules, bw_distance(bot->awareness.tracks[seat].origin, bot->now.eye), 0);
    const int32_t near = situation.zones[0] % BW_ZONE_DISTANCES;
    const float per_second = bw_mix(rates[near], rates[near + 1], situation.shares[1]);
    return per_second > 0 ? bw_enemy_health(bot, seat) / per_second : INFINITY;
}

static int32_t easiest_of(const bw_bot *bot, uint64_t targets)
{
    int32_t best = __builtin_ctzll(targets);
    float least = INFINITY;
    if (!(targets & (targets - 1)))
        return best;
    const bw_lanes rates = best_damage_rates(bot);
    while (targets) {
        const int32_t seat = bw_take_seat(&targets);
        const float threat = bot->awareness.tracks[seat].facing
                                 ? bot->skill.combat.danger * bw_enemy_sharpness(bot, seat)
                                 : 0;
        const float danger =
            (1 + threat) * (bw_carries_flag(bot, seat) ? bot->skill.team.carrier_priority : 1);
        /* Turning to someone takes time, and nobody dies in no time at all. */
        const bw_angles way =
            bw_angles_of(bw_sub(bot->awareness.tracks[seat].origin, bot->now.eye));
        const float turning = 2 * sqrtf(fabsf(bw_wrap(way.yaw - bot->hand.angles.yaw)) /
                                        bot->skill.view.turn_acceleration) +
                              BW_TICK_SECONDS;
        const float killing =
            bot->awareness.tracks[seat].shielded ? INFINITY : seconds_to_kill(bot, seat, rates);
        const float open = bw_awareness_sees(bot, seat) ? 1 + bot->skill.combat.clear_line : 1;
        const float seconds = (turning + killing) / (danger * open * momentum_of(bot, seat) *
                                                     bw_grudge_against(bot, seat));
        if (seconds < least) {
            least = seconds;
            best = seat;
        }
    }
    return best;
}

static bool is_in_the_open(const bw_bot *bot, int32_t seat)
{
    const bw_track *track = &bot->awareness.tracks[seat];
    bw_occluder occluder = bot->occluders[seat][0];
    return bot->now.time_ms - track->sensed_ms < bot->skill.perception.blink_ms &&
           bw_line_is_still_clear(bw_scene_of(bot), bot->now.eye,
                                  bw_eye(&bot->tables->rules.movement, track->origin, false),
                                  &occluder);
}

/* Someone last sensed a while ago may by now be that much further off. */
static float remoteness_of(const bw_bot *bot, int32_t seat)
{
    const bw_track *track = &bot->awareness.tracks[seat];
    const float run =
        bot->tables->rules.movement.run_speed * bw_seconds(bot->now.time_ms - track->sensed_ms);
    return (bw_distance(track->origin, bot->now.eye) + run) /
           (momentum_of(bot, seat) * bw_grudge_against(bot, seat));
}

static int32_t nearest_known(const bw_bot *bot)
{
    float remoteness[BW_MAX_PLAYERS];
    uint64_t known = 0;
    int32_t nearest = BW_NONE;
    for (uint64_t seats = bot->awareness.known; seats;) {
        const int32_t seat = bw_take_seat(&seats);
        if (bot->awareness.tracks[seat].friendly || !bw_awareness_knows(bot, seat))
            continue;
        known |= (uint64_t)1 << (uint32_t)seat;
        remoteness[seat] = remoteness_of(bot, seat);
        if (nearest == BW_NONE || remoteness[seat] < remoteness[nearest])
            nearest = seat;
    }
    if (nearest == BW_NONE)
        return BW_NONE;
    /* Whoever makes a noise in the open can shoot at once, and so may matter more from further off.
     * Lines are dear, and are tried only where they could change the choice. */
    int32_t best = nearest;
    float least = remoteness[nearest] * (1 + bot->skill.combat.clear_line);
    while (known) {
        const int32_t seat = bw_take_seat(&known);
        if (seat != nearest && remoteness[seat] < least && is_in_the_open(bot, seat)) {
            least = remoteness[seat];
            best = seat;
        }
    }
    return best != nearest && is_in_the_open(bot, nearest) ? nearest : best;
}

void bw_choose_enemy(bw_bot *bot)
{
    if (bot->enemy == BW_NONE || !bw_awareness_knows(bot, bot->enemy))
        bw_momentum_finish(&bot->momentum.enemy);
    const uint64_t targets = targets_in_view(bot);
    bot->enemy = targets ? easiest_of(bot, targets) : nearest_known(bot);
    if (bw_is_off(bot, BW_SWITCH_ENEMY_CHOICE))
        bot->enemy = BW_NONE;
    if (bot->enemy != BW_NONE)
        bw_momentum_choose(&bot->momentum.enemy, bot->enemy, bot->now.time_ms);
}
