#include "brain/mind.h"

static bw_rocket_jump_weapon jump_with(const bw_bot *bot, int32_t index)
{
    const bw_rules *rules = &bot->tables->rules;
    const bw_weapon *weapon = &bot->tables->weapons[index];
    /* The jump comes first within the tick, and lifts the feet this far from the burst. */
    const float lift =
        (rules->movement.jump_speed - bot->now.stage.physics.gravity * BW_TICK_SECONDS / 2) *
        BW_TICK_SECONDS;
    const float drop = rules->movement.eye + rules->movement.feet + lift - rules->combat.muzzle;
    if (weapon->kind != BW_PROJECTILE || weapon->bounce > 0 || weapon->sticks ||
        weapon->pellets > 1 || weapon->splash_radius <= lift ||
        weapon->speed * bw_seconds(weapon->head_start_ms + BW_TICK_MS) < drop)
        return (bw_rocket_jump_weapon){ .weapon = BW_NONE };
    const float damage =
        bw_own_power(bot) * (float)weapon->splash_damage * (1 - lift / weapon->splash_radius);
    return (bw_rocket_jump_weapon){ index, bw_push_speed(weapon, rules, damage, true),
                                    damage * bw_self_damage(bot, weapon) };
}

bw_rocket_jump_weapon bw_rocket_jump_weapon_under(const bw_bot *bot, float affordable)
{
    const bw_inventory *inventory = &bot->now.self->inventory;
    bw_rocket_jump_weapon best = { .weapon = BW_NONE, .damage = affordable };
    for (int32_t i = 0; i < bot->tables->weapon_count && affordable > 0; i++) {
        const bool may_switch =
            !bot->overrides.forces_weapon && !bw_is_off(bot, BW_SWITCH_WEAPON_CHOICE);
        if (!bw_is_loaded(bot, inventory, i) || (!may_switch && i != bot->now.self->weapon))
            continue;
        const bw_rocket_jump_weapon jump = jump_with(bot, i);
        if (jump.weapon != BW_NONE && jump.kick >= bot->nav->settings.survey.blast_speed &&
            jump.damage < best.damage)
            best = jump;
    }
    return best;
}

bw_rocket_jump_weapon bw_rocket_jump_weapon_for_shortcut(const bw_bot *bot)
{
    const float for_fun = bot->skill.rocket_jumping.joy > 0 ? bot->skill.rocket_jumping.budget : 0;
    return bw_rocket_jump_weapon_under(bot, bw_max(bot->skill.footwork.rocket_jump, for_fun) *
                                                bw_own_toughness(bot));
}

bool bw_rocket_jump_is_ready(const bw_bot *bot)
{
    const bw_self *self = bot->now.self;
    const float limit = bot->tables->rules.movement.pitch_limit;
    return bot->plan.jump_weapon.weapon != BW_NONE &&
           self->weapon == bot->plan.jump_weapon.weapon && !self->switching &&
           self->reload_ms == 0 && bot->hand.angles.pitch >= limit - (90 - limit);
}
