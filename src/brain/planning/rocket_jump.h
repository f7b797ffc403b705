/* Rocket jumping: what it would cost, and with what. No weapon is known by name; any will do that
 * bursts underfoot at once and throws hard enough. */
#ifndef BW_BRAIN_PLANNING_ROCKET_JUMP_H
#define BW_BRAIN_PLANNING_ROCKET_JUMP_H

#include "brain/bot.h"

typedef struct bw_rocket_jump_weapon {
    int32_t weapon; /**< BW_NONE if the bot cannot or will not jump with any it has. */
    float kick;     /**< The speed it adds to a jump. */
    float damage;
} bw_rocket_jump_weapon;

/** The one that does least damage, if that is less than `affordable`. */
bw_rocket_jump_weapon bw_rocket_jump_weapon_under(const bw_bot *bot, float affordable);
/** The same, for what its preset will pay for a short cut. */
bw_rocket_jump_weapon bw_rocket_jump_weapon_for_shortcut(const bw_bot *bot);
/** Whether the weapon is up and loaded, and the view is on the floor. */
bool bw_rocket_jump_is_ready(const bw_bot *bot);

#endif
