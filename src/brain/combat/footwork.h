/* Footwork: what the legs add to the journey when other players are about. */
#ifndef BW_BRAIN_COMBAT_FOOTWORK_H
#define BW_BRAIN_COMBAT_FOOTWORK_H

#include "brain/bot.h"
#include "nav/follow/traveller.h"

/** How it moved under the enemy's aim. Running is by choice, where it might have strafed. */
typedef enum bw_gait { BW_GAIT_OTHER, BW_GAIT_STRAFING, BW_GAIT_RUNNING } bw_gait;

typedef struct bw_footwork {
    bw_gait gait;
    float range; /**< The distance at which it wants to fight. */
    bool leftward;
    int32_t change_ms; /**< When it next changes side. */
} bw_footwork;

/** The distance at which the bot's weapon does most, for what its enemy's does back. */
float bw_wanted_range(const bw_bot *bot);
/** Says which tricks the traveller may use this frame. */
void bw_footwork_offer(const bw_bot *bot, bw_journey *journey);
bw_steer bw_step(bw_bot *bot, const bw_guidance *guidance);

#endif
