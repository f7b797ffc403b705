/* The portal: leaving its exit somewhere worth coming back to, and coming back by it. */
#ifndef BW_BRAIN_PLANNING_PORTAL_H
#define BW_BRAIN_PLANNING_PORTAL_H

#include "brain/bot.h"
#include "nav/follow/traveller.h"

typedef struct bw_portal_plan {
    bw_vec3 exit;
    int32_t closes_ms;      /**< 0 until it has. */
    int32_t waits_until_ms; /**< For the entrance to open. */
    bw_vec3 entrance;
} bw_portal_plan;

/** Whether to use the holdable now. Replaces the guidance while the bot waits in the entrance. */
bool bw_portal_review(bw_bot *bot, bw_guidance *guidance);

#endif
