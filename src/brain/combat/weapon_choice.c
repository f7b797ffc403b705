#include "brain/combat/blind_fire.h"
#include "brain/combat/seeds.h"
#include "brain/combat/siege.h"
#include "brain/mind.h"

static float share_in_range(const bw_bot *bot, int32_t weapon, float distance)
{
    const float speed = bot->tables->rules.movement.run_speed;
    const float nearest =
        bw_max(distance - speed * bw_seconds(bot->skill.combat.closing_time_ms), 0);
    const float furthest = distance + speed * bw_seconds(bot->skill.combat.backing_time_ms);
    const float reach = bot->experience.records[weapon].reach;
    const float unsafe = bw_unsafe_distance(bot, &bot->tables->weapons[weapon]);
    const float share = bw_max(bw_min(furthest, reach) - bw_max(nearest, unsafe), 0) /
                        bw_max(furthest - nearest, 1);
    /* The present distance is the likeliest of all. */
    return distance >= unsafe && distance <= reach ? share : share * bot->skill.combat.out_of_range;
}

static float taste_for(const bw_bot *bot, const bw_weapon *weapon)
{
    const bool slow = weapon->reload_ms > bot->skill.trigger.rapid_reload_ms;
    return (weapon->starting ? bot->skill.taste.starting_weapons : 1) *
           (slow ? bot->skill.taste.single_shots : 1) *
           (weapon->kind == BW_PROJECTILE ? bot->skill.taste.missiles : 1) *
           (weapon->pellets > 1 || weapon->kind == BW_MELEE ? bot->skill.taste.close_weapons : 1);
}

bw_weapon_estimate bw_estimate_from_rates(const bw_rules *rules, const bw_weapon *weapon,
                                          float distance, float hit, float fire)
{
    /* Pellets and blasts land more often than their share of damage suggests, but for less. */
    const float usual = bw_usual_share(rules, weapon, distance);
    const float part = bw_max(usual, hit);
    const float damage = bw_full_damage(weapon) * part * bw_falloff(weapon, distance);
    /* Hits of uneven size seldom add up to just enough: on average, half of the last is spare. */
    return (bw_weapon_estimate){ .damage = damage,
                                 .waste = usual < 1 ? damage / 2 : 0,
                                 .reload = bw_reload_seconds(weapon),
                                 .hit_rate = hit / bw_max(part, 1e-6F),
                                 .fire_rate = fire,
                                 .in_range = 1 };
}

bw_weapon_estimate bw_estimate_weapon(const bw_bot *bot, int32_t weapon,
                                      const bw_situation *situation)
{
    const bw_weapon *row = &bot->tables->weapons[weapon];
    const bw_rates rates = bw_experience_rates(bot, weapon, situation);
    bw_weapon_estimate estimate =
        bw_estimate_from_rates(&bot->tables->rules, row, situation->distance,
                               bw_min(rates.hit * taste_for(bot, row), 1), rates.fire);
    estimate.in_range = share_in_range(bot, weapon, situation->distance);
    estimate.learned = rates.learned;
    return estimate;
}

static float seconds_a_shot(const bw_weapon_estimate *estimate)
{
    return estimate->reload / (estimate->fire_rate * estimate->in_range);
}

float bw_time_to_kill(const bw_weapon_estimate *estimate, float health)
{
    if (bw_damage_rate(estimate) <= 0)
        return INFINITY;
    const float hits = bw_max((health + estimate->waste) / estimate->damage, 1);
    /* The wait after the last shot is no part of the kill. */
    return seconds_a_shot(estimate) * hits / estimate->hit_rate -
           estimate->reload / estimate->fire_rate;
}

/* When the ammo will not last, the rest of the job falls to the best of the others. */
static float shortage_of(const bw_bot *bot, const bw_weapon_scores *all, const bw_weapon_score *own)
{
    const int32_t cost = bot->tables->weapons[own->weapon].ammo_per_shot;
    if (cost == 0 || isinf(own->firing))
        return 0;
    const int32_t shots = bot->now.self->inventory.ammo[own->weapon] / cost;
    const float dealt =
        (float)shots * own->estimate.hit_rate * bw_min(own->estimate.damage, all->to_deal);
    if (dealt >= all->to_deal)
        return 0;
    float rest = INFINITY;
    const bw_weapon *next = NULL;
    for (int32_t i = 0; i < all->count; i++) {
        const float time = bw_time_to_kill(&all->weapons[i].estimate, all->to_deal - dealt);
        if (&all->weapons[i] != own && time < rest) {
            rest = time;
            next = &bot->tables->weapons[all->weapons[i].weapon];
        }
    }
    const bw_rules *rules = &bot->tables->rules;
    const float switching = bw_seconds(bw_lower_ms(&bot->tables->weapons[own->weapon], rules) +
                                       bw_raise_ms(next, rules));
    const float emptying = (float)shots * seconds_a_shot(&own->estimate);
    /* With nothing to fall back on, there is at least the luck of the shots that are left. */
    return bw_max(bw_min(emptying + rest, own->firing * all->to_deal / dealt) - own->firing, 0) +
           switching;
}

/* In a crowd, the weapon that finishes one enemy is the one in hand when the next one comes. */
static float next_fight(const bw_bot *bot)
{
    const float others = 1 - 1 / (float)bw_imax(bot->team.opponents, 1);
    return bot->skill.combat.next_fight * others * bw_traffic_usual(bot) *
           bw_enemy_health(bot, BW_NONE);
}

void bw_score_weapons(const bw_bot *bot, int32_t seat, bw_weapon_scores *out)
{
    const bw_self *self = bot->now.self;
    const bw_rules *rules = &bot->tables->rules;
    const bool in_view =
        seat != BW_NONE && (bw_awareness_has_target(bot, seat) || bw_awareness_sees(bot, seat));
    const bool expected =
        !in_view && seat == bot->approach.seat && bot->approach.kind != BW_APPROACH_NONE;
    const bw_situation situation =
        seat == BW_NONE ? bw_situation_at(rules, bot->skill.combat.calm_distance, 0)
                        : bw_situation_between(rules, bot->now.eye,
                                               expected ? bot->approach.point
                                                        : bot->awareness.tracks[seat].origin);
    out->seat = seat;
    out->distance = situation.distance;
    out->health = bw_enemy_health(bot, seat) / bw_max(bw_own_power(bot), 1);
    out->to_deal = out->health + next_fight(bot) / bw_max(bw_own_power(bot), 1);
    out->best = BW_NONE;
    out->count = 0;
    for (int32_t i = 0; i < bot->tables->weapon_count; i++)
        if (bw_is_loaded(bot, &self->inventory, i) && !bw_is_hook(&bot->tables->weapons[i]))
            out->weapons[out->count++] =
                (bw_weapon_score){ i, bw_estimate_weapon(bot, i, &situation), .firing = 0 };

    /* Time in cover costs no wounds. Once in view, a reload is free as often as there is cover to
     * be had; until then, the bot can still choose to meet the enemy for one shot at a time. */
    const float exposed = in_view ? 1 - bw_cover_odds(bot) : 0;
    for (int32_t i = 0; i < out->count; i++) {
        bw_weapon_estimate *estimate = &out->weapons[i].estimate;
        estimate->fire_rate -= bw_max(estimate->fire_rate - 1, 0) * exposed;
        if (bw_mortar_holds_fire(bot, seat, &bot->tables->weapons[out->weapons[i].weapon]))
            estimate->fire_rate *= bot->skill.mortar.hope;
    }
    /* With nobody to shoot at yet, a change costs its time only if somebody comes during it. */
    const float caught = in_view ? 1 : bw_exposure_at(bot, bot->traffic.region, bot->now.eye);
    for (int32_t i = 0; i < out->count; i++) {
        bw_weapon_score *score = &out->weapons[i];
        const float health =
            bw_health_after_prefire(bot, score->weapon, out, &score->estimate, in_view);
        score->firing = bw_time_to_kill(&score->estimate, health);
        score->shortage = shortage_of(bot, out, score);
        score->switching = score->weapon == self->weapon
                               ? 0
                               : caught * bw_seconds(bw_switch_ms(bot, score->weapon));
        score->total = score->firing + score->shortage + score->switching;
        score->with_momentum =
            score->total / bot->taste.of[score->weapon] /
            bw_momentum_factor(&bot->momentum.weapon, BW_MOMENTUM_RULE(bot->skill, weapon),
                               score->weapon, bot->now.time_ms);
        if (out->best == BW_NONE || score->with_momentum < out->weapons[out->best].with_momentum ||
            (score->with_momentum == out->weapons[out->best].with_momentum &&
             score->weapon == self->weapon))
            out->best = i;
    }
}

bool bw_weapon_is_stale(const bw_bot *bot)
{
    return bot->weapon != BW_NONE && !bw_is_loaded(bot, &bot->now.self->inventory, bot->weapon);
}

/* An obelisk aside, any damage works a button, so what counts is to reach it unhurt. */
static int32_t weapon_for_button(const bw_bot *bot)
{
    const float distance = bw_distance(bot->now.eye, bot->gaze.aim.point);
    int32_t best = bw_siege_weapon(bot);
    if (best != BW_NONE)
        return best;
    for (int32_t i = 0; i < bot->tables->weapon_count; i++) {
        if (bw_is_loaded(bot, &bot->now.self->inventory, i) &&
            !bw_is_hook(&bot->tables->weapons[i]) && distance < bot->experience.records[i].reach &&
            distance > bw_unsafe_distance(bot, &bot->tables->weapons[i]) &&
            (best == BW_NONE || i == bot->now.self->weapon))
            best = i;
    }
    return best;
}

/* A weapon that is wanted for something other than a fight in the open, or BW_NONE. */
static int32_t weapon_needed(const bw_bot *bot)
{
    if (bot->overrides.forces_weapon)
        return bot->overrides.weapon;
    if (bw_is_off(bot, BW_SWITCH_WEAPON_CHOICE))
        return bot->now.self->weapon;
    /* A change already begun is seen through. */
    if (bot->now.self->switching && bot->weapon != BW_NONE && !bw_weapon_is_stale(bot))
        return bot->weapon;
    if (bot->rocket_jump_is_near && bot->plan.jump_weapon.weapon != BW_NONE)
        return bot->plan.jump_weapon.weapon;
    if (bot->gaze.reason == BW_LOOK_SHOOTABLE)
        return weapon_for_button(bot);
    const int32_t seeker = bw_blind_weapon(bot);
    const int32_t blind = seeker != BW_NONE ? seeker : bw_prefire_weapon(bot);
    return bw_taste_allows(bot, blind) ? blind : BW_NONE;
}

static bw_readiness readiness_of(const bw_bot *bot)
{
    bw_readiness now = { bot->enemy, 0, bot->now.time_ms + bot->skill.thinking.plan_interval_ms };
    for (int32_t i = 0; i < bot->tables->weapon_count; i++)
        now.loaded += bw_is_loaded(bot, &bot->now.self->inventory, i);
    return now;
}

/* No weapon can be put away before it has reloaded, so the choice can wait for the next thought. */
static bool is_committed(const bw_bot *bot)
{
    const bw_self *self = bot->now.self;
    return bot->weapon != BW_NONE && bot->weapon == self->weapon && !bw_weapon_is_stale(bot) &&
           self->reload_ms > bot->skill.thinking.fight_interval_ms + BW_TICK_MS;
}

void bw_choose_weapon(bw_bot *bot)
{
    const int32_t before = bot->weapon;
    const int32_t needed = weapon_needed(bot);
    if (needed == BW_NONE && is_committed(bot))
        return;
    const bool is_calm =
        needed == BW_NONE && (bot->enemy == BW_NONE || (!bw_awareness_sees(bot, bot->enemy) &&
                                                        !bw_awareness_has_target(bot, bot->enemy)));
    const bw_readiness readiness = is_calm ? readiness_of(bot) : (bw_readiness){ 0 };
    if (is_calm && before != BW_NONE && !bw_weapon_is_stale(bot) &&
        readiness.loaded == bot->readiness.loaded && readiness.enemy == bot->readiness.enemy &&
        bot->now.time_ms < bot->readiness.until_ms)
        return;
    bot->readiness = readiness;
    bot->weapon = needed;
    if (needed != BW_NONE)
        return;
    bw_weapon_scores scores;
    bw_score_weapons(bot, bot->enemy, &scores);
    if (scores.best == BW_NONE)
        return;
    bot->weapon = scores.weapons[scores.best].weapon;
    if (bot->weapon != before)
        bot->journal.weapons[bot->journal.weapon_count++ % BW_JOURNAL_ENTRIES] =
            bw_journal_entry(bot, &scores);
    /* A weapon keeps its momentum until the fight is over. */
    if (bot->enemy == BW_NONE)
        bw_momentum_finish(&bot->momentum.weapon);
    bw_momentum_choose(&bot->momentum.weapon, bot->weapon, bot->now.time_ms);
}
