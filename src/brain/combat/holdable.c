#include "brain/combat/holdable.h"

#include "brain/mind.h"

bool bw_should_use_holdable(const bw_bot *bot)
{
    const bw_inventory *inventory = &bot->now.self->inventory;
    /* The button has to be let go between uses. */
    if (!inventory->has_holdable || bot->command.use)
        return false;
    const float desperate = bot->skill.items.desperate * (float)bot->tables->rules.health.normal;
    const bool losing = bw_own_toughness(bot) <= desperate &&
                        (bw_awareness_is_under_fire(bot) || bot->gaze.reason == BW_LOOK_ENEMY);
    const bool has_flag = bw_carries_flag(bot, bot->now.seat);
    switch (bot->tables->items[inventory->holdable].effect) {
    case BW_EFFECT_HEAL:
        return losing || (float)inventory->health <= desperate * bot->skill.items.calm_healing;
    case BW_EFFECT_TELEPORT:
        /* It would leave the flag behind. It is also the way out of lava, or of a pit. */
        return (losing && !has_flag) || bw_is_stuck_for_good(bot) ||
               (bot->now.self->body.depth > 0 && (bot->now.self->body.liquid & BW_LAVA) &&
                bw_own_toughness(bot) <= desperate);
    case BW_EFFECT_BLAST:
        return losing && !has_flag && bot->enemy != BW_NONE &&
               bw_distance(bot->awareness.tracks[bot->enemy].origin, bot->now.eye) <
                   bot->tables->rules.zones.far &&
               bw_mates_near(bot, bot->now.eye) == 0;
    case BW_EFFECT_SHIELD:
        return losing && !has_flag;
    default:
        return false;
    }
}
