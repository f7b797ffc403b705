/* Enemy health: how much more each player can take, by whichever of four ways the preset knows. */
#ifndef BW_BRAIN_PERCEPTION_ENEMY_HEALTH_H
#define BW_BRAIN_PERCEPTION_ENEMY_HEALTH_H

#include "brain/bot.h"

/** Outlasts the bot's awareness of the player, and its own death. Zeroed means nothing is known. */
typedef struct bw_health_estimate {
    bool known;
    float health, armour;
    int32_t as_of_ms;
} bw_health_estimate;

void bw_enemy_health_note_death(bw_bot *bot, int32_t seat);
/** `band` is the quarter of normal health that the cry gives away. */
void bw_enemy_health_note_pain(bw_bot *bot, int32_t seat, int32_t band);
void bw_enemy_health_note_hit(bw_bot *bot, int32_t seat, float damage);
void bw_enemy_health_note_pickup(bw_bot *bot, int32_t seat, int32_t item);
/** Heeded only by a preset that cheats. */
void bw_enemy_health_note_truth(bw_bot *bot, int32_t seat, const bw_player_view *player);
/** The damage that the bot reckons would kill the player; BW_NONE stands for a stranger. */
float bw_enemy_health(const bw_bot *bot, int32_t seat);

#endif
