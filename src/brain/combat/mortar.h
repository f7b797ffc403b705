/* The mortar rule. Nobody can be led for seconds on end, so a slow lobbed shot is kept for a target
 * that stays in a small area, however it moves about there, and is dropped on the middle of it. */
#ifndef BW_BRAIN_COMBAT_MORTAR_H
#define BW_BRAIN_COMBAT_MORTAR_H

#include "base/history.h"
#include "brain/combat/aim.h"

/** Where one other player has been lately. Filled in only while the bot carries a mortar. */
typedef struct bw_position_history {
    bw_trail trail;
    int32_t watched_ms; /**< In all, since the trail began. */
    int32_t seen_ms;
} bw_position_history;

/** Whether any shot of the weapon over level ground is slow enough to come under the rule. */
bool bw_is_mortar(const bw_bot *bot, const bw_weapon *weapon);
/** Makes room for position histories, if the tables call for them. */
void bw_mortar_bind(bw_bot *bot);
/** Looks through what the bot carries, and so starts or stops the keeping of position histories. */
void bw_mortar_check_inventory(bw_bot *bot);
/** For each frame in which an enemy is seen. */
void bw_mortar_watch(bw_bot *bot, int32_t seat, bw_vec3 origin);

/** Whether the rule stops the weapon from firing at a known player, or with BW_NONE at the next to
 * appear, who will have to be watched first. */
bool bw_mortar_holds_fire(const bw_bot *bot, int32_t seat, const bw_weapon *weapon);
/** False if the rule has no say: the shot is quick, or the player is out of sight and cannot be
 * shelled. While it holds fire, the aim is on the player and is not `in_reach`. */
bool bw_mortar_aim(const bw_bot *bot, int32_t seat, const bw_weapon *weapon, bw_aim *out);

#endif
