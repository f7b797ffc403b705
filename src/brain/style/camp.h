/* Camping and ambush: holding one spot, and letting the enemy come. */
#ifndef BW_BRAIN_STYLE_CAMP_H
#define BW_BRAIN_STYLE_CAMP_H

#include "brain/planning/goal.h"

typedef struct bw_camp {
    bool is_holding; /**< It is at its spot. */
    bool is_ambush;
    int32_t left_ms; /**< Of its stay. */
    /** Camping that it must still do to make up its share; negative when it is ahead. */
    float owed_ms;
    int32_t restless_ms; /**< It lays no ambush before then. */
    bw_vec3 watched;
    int32_t watches_until_ms;
} bw_camp;

/** False if it has no wish to hold a spot now. */
bool bw_camp_goal(bw_bot *bot, bw_goal *out);
/** Every frame: keeps the time, and chooses what to watch. */
void bw_camp_review(bw_bot *bot);

#endif
