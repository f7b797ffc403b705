#include "brain/weapon_choice.h"

#include "brain/enemy.h"
#include "brain/mind.h"
#include "brain/seeds.h"

/* The share of the distances the fight may soon be at from which the weapon can be fired. */
static float share_in_range(const bw_bot *bot, int32_t weapon, float distance)
{
    const bw_weapon *row = &bot->tables->weapons[weapon];
    const float speed = bot->tables->rules.movement.run_speed;
    const float nearest =
        bw_max(distance - speed * bw_seconds(bot->skill.combat.closing_time_ms), 0);
    const float furthest = distance + speed * bw_seconds(bot->skill.combat.backing_time_ms);
    const float usable = bw_min(furthest, bot->experience.records[weapon].reach) -
                         bw_max(nearest, bw_unsafe_distance(bot, row));
    return bw_max(usable, 0) / bw_max(furthest - nearest, 1);
}

bw_prospect bw_prospect_of(const bw_bot *bot, int32_t weapon, const bw_situation *situation)
{
    const bw_weapon *row = &bot->tables->weapons[weapon];
    const bw_rates rates = bw_experience_rates(bot, weapon, situation);
    return (bw_prospect){ bw_full_damage(row), bw_reload_seconds(row), rates.hit,
                          rates.fire * share_in_range(bot, weapon, situation->distance) };
}

float bw_time_to_kill(const bw_prospect *prospect, float health)
{
    if (bw_damage_rate(prospect) <= 0)
        return INFINITY;
    const float shot = prospect->reload / prospect->fire_rate;
    const float hits = bw_max(health / prospect->damage, 1);
    /* The wait after the last shot is no part of the kill. */
    return shot / prospect->hit_rate * hits - shot;
}

typedef struct option {
    int32_t weapon;
    bw_prospect prospect;
} option;

/* When the ammo will not last, the rest of the job falls to the best of the others. */
static float time_with_ammo(const bw_bot *bot, const option *options, int32_t count, int32_t index,
                            float health, float switching)
{
    const option *own = &options[index];
    const int32_t cost = bot->tables->weapons[own->weapon].ammo_per_shot;
    const float seconds = bw_time_to_kill(&own->prospect, health);
    if (cost == 0 || isinf(seconds))
        return seconds;
    const int32_t shots = bot->now.self->inventory.ammo[own->weapon] / cost;
    const float dealt =
        (float)shots * own->prospect.hit_rate * bw_min(own->prospect.damage, health);
    if (dealt >= health)
        return seconds;
    float rest = INFINITY;
    for (int32_t i = 0; i < count; i++)
        if (i != index)
            rest = bw_min(rest, bw_time_to_kill(&options[i].prospect, health - dealt));
    const float emptying = (float)shots * own->prospect.reload / own->prospect.fire_rate;
    /* With nothing to fall back on, there is at least the luck of the shots that are left. */
    return bw_min(emptying + rest, seconds * health / dealt) + switching;
}

float bw_best_time_to_kill(const bw_bot *bot, const bw_situation *situation, float health,
                           int32_t *weapon)
{
    const bw_self *self = bot->now.self;
    const bw_rules *rules = &bot->tables->rules;
    option options[BW_MAX_WEAPONS];
    int32_t count = 0;
    for (int32_t i = 0; i < bot->tables->weapon_count; i++)
        if (bw_is_loaded(bot, &self->inventory, i))
            options[count++] = (option){ i, bw_prospect_of(bot, i, situation) };
    if (bw_is_powered(bot, BW_POWERUP_QUAD))
        health /= bw_max(rules->powerups.quad_damage, 1);

    const float switching = bw_seconds(rules->combat.lower_ms + rules->combat.raise_ms);
    const int32_t held = bot->weapon == BW_NONE ? self->weapon : bot->weapon;
    float least = INFINITY;
    *weapon = count == 0                                              ? BW_NONE
              : bw_is_loaded(bot, &self->inventory, bw_imax(held, 0)) ? bw_imax(held, 0)
                                                                      : options[0].weapon;
    for (int32_t i = 0; i < count; i++) {
        float seconds = time_with_ammo(bot, options, count, i, health, switching);
        if (options[i].weapon != held)
            seconds = (seconds + (bot->enemy == BW_NONE ? 0 : switching)) *
                      (1 + bot->skill.momentum.weapon);
        if (seconds < least) {
            least = seconds;
            *weapon = options[i].weapon;
        }
    }
    return least;
}

bool bw_weapon_is_stale(const bw_bot *bot)
{
    return bot->weapon != BW_NONE && !bw_is_loaded(bot, &bot->now.self->inventory, bot->weapon);
}

/* Any damage works a button, so what counts is to reach it unhurt. */
static int32_t weapon_for_button(const bw_bot *bot)
{
    const float distance = bw_distance(bot->now.eye, bot->gaze.aim.point);
    int32_t best = bot->weapon;
    for (int32_t i = 0; i < bot->tables->weapon_count; i++) {
        if (bw_is_loaded(bot, &bot->now.self->inventory, i) &&
            distance < bot->experience.records[i].reach &&
            distance > bw_unsafe_distance(bot, &bot->tables->weapons[i])) {
            if (i == bot->now.self->weapon)
                return i;
            best = i;
        }
    }
    return best;
}

int32_t bw_choose_weapon(const bw_bot *bot)
{
    const bw_rules *rules = &bot->tables->rules;
    /* A change already begun is seen through. */
    if (bot->now.self->switching && bot->weapon != BW_NONE && !bw_weapon_is_stale(bot))
        return bot->weapon;
    if (bot->priming && bot->goal.blast.weapon != BW_NONE)
        return bot->goal.blast.weapon;
    if (bot->gaze.reason == BW_LOOK_BUTTON)
        return weapon_for_button(bot);
    const bw_situation situation =
        bot->enemy == BW_NONE
            ? bw_situation_at(rules, bot->skill.combat.calm_distance, 0)
            : bw_situation_between(rules, bot->now.eye, bot->awareness.tracks[bot->enemy].origin);
    int32_t weapon;
    bw_best_time_to_kill(bot, &situation, bw_enemy_health(bot), &weapon);
    return weapon;
}
