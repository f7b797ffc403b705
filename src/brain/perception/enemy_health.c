#include "brain/mind.h"

/* What was known fades toward what is assumed of anyone, because unwatched players heal. */
static bw_health_estimate estimate_now(const bw_bot *bot, int32_t seat)
{
    const bw_rules *rules = &bot->tables->rules;
    const float share = bot->skill.combat.assumed_health;
    bw_health_estimate now = { true, (float)rules->spawning.health * share,
                               (float)rules->spawning.armour * share, bot->now.time_ms };
    if (seat == BW_NONE || !bot->health_estimates[seat].known)
        return now;
    const bw_health_estimate *before = &bot->health_estimates[seat];
    const float faded = bw_min(
        (float)(now.as_of_ms - before->as_of_ms) / (float)bot->skill.combat.healing_time_ms, 1);
    now.health = bw_mix(before->health, now.health, faded);
    now.armour = bw_mix(before->armour, now.armour, faded);
    return now;
}

void bw_enemy_health_note_death(bw_bot *bot, int32_t seat)
{
    const bw_rules *rules = &bot->tables->rules;
    if (seat != BW_NONE)
        bot->health_estimates[seat] =
            (bw_health_estimate){ bot->skill.combat.enemy_health == BW_HEALTH_TRACKED,
                                  (float)rules->spawning.health, (float)rules->spawning.armour,
                                  bot->now.time_ms };
}

void bw_enemy_health_note_pain(bw_bot *bot, int32_t seat, int32_t band)
{
    const bw_health_sense sense = bot->skill.combat.enemy_health;
    if (sense != BW_HEALTH_BANDED && sense != BW_HEALTH_TRACKED)
        return;
    const float width = (float)bot->tables->rules.health.normal / BW_PAIN_BANDS;
    const float low = (float)band * width;
    const bool top = band == BW_PAIN_BANDS - 1;
    bw_health_estimate now = estimate_now(bot, sense == BW_HEALTH_BANDED ? BW_NONE : seat);
    if (sense == BW_HEALTH_BANDED || now.health < low || (!top && now.health > low + width))
        now.health = top ? bw_max(now.health, low + width / 2) : low + width / 2;
    bot->health_estimates[seat] = now;
}

void bw_enemy_health_note_hit(bw_bot *bot, int32_t seat, float damage)
{
    if (bot->skill.combat.enemy_health != BW_HEALTH_TRACKED)
        return;
    const bw_rules *rules = &bot->tables->rules;
    bw_health_estimate now = estimate_now(bot, seat);
    const float absorbed = bw_min(damage * rules->health.armour_absorbs, now.armour);
    now.armour -= absorbed;
    /* Someone who has not died has some health left, whatever the tally says. */
    now.health = bw_max(now.health - (damage - absorbed),
                        bw_min(now.health, (float)rules->health.normal / BW_PAIN_BANDS / 2));
    bot->health_estimates[seat] = now;
}

void bw_enemy_health_note_pickup(bw_bot *bot, int32_t seat, int32_t item)
{
    if (bot->skill.combat.enemy_health != BW_HEALTH_TRACKED || item == BW_NONE)
        return;
    const bw_item *row = &bot->tables->items[item];
    bw_health_estimate now = estimate_now(bot, seat);
    float *held = row->kind == BW_ITEM_HEALTH ? &now.health : &now.armour;
    if (row->kind == BW_ITEM_HEALTH || row->kind == BW_ITEM_ARMOUR)
        *held = bw_max(*held, bw_min(*held + (float)row->amount, (float)row->limit));
    bot->health_estimates[seat] = now;
}

void bw_enemy_health_note_truth(bw_bot *bot, int32_t seat, const bw_player_view *player)
{
    if (bot->skill.combat.enemy_health == BW_HEALTH_EXACT)
        bot->health_estimates[seat] =
            (bw_health_estimate){ true, (float)player->hidden.health, (float)player->hidden.armour,
                                  bot->now.time_ms };
}

float bw_enemy_health(const bw_bot *bot, int32_t seat)
{
    const bw_health_estimate now = estimate_now(bot, seat);
    return bw_toughness(now.health, now.armour, bot->tables->rules.health.armour_absorbs);
}
