/* Grudges: going after whoever killed the bot last. */
#ifndef BW_BRAIN_STYLE_GRUDGE_H
#define BW_BRAIN_STYLE_GRUDGE_H

#include "brain/planning/goal.h"

typedef struct bw_grudge {
    int32_t seat, until_ms;
    bool has_trail; /**< It has yet to look at `origin`, where it last knew them to be. */
    bw_vec3 origin;
} bw_grudge;

/** One enemy has killed another, and the bot is one of them. */
void bw_grudge_note_kill(bw_bot *bot, int32_t killer, int32_t victim);
/** How many times more it wants to fight this player than another. */
float bw_grudge_against(const bw_bot *bot, int32_t seat);
/** False if it holds no grudge, or has no idea where to look. */
bool bw_grudge_goal(bw_bot *bot, bw_goal *out);

#endif
