/* Goals: going wherever is worth most for the time it takes. */
#ifndef BW_BRAIN_GOAL_H
#define BW_BRAIN_GOAL_H

#include "brain/blast.h"
#include "nav/traveller.h"

typedef enum bw_goal_kind {
    BW_GOAL_NONE,
    BW_GOAL_REFUGE, /**< Air, or the way out of something that hurts. */
    BW_GOAL_ITEM,
    BW_GOAL_ENEMY,
    BW_GOAL_ROAM
} bw_goal_kind;

typedef struct bw_goal {
    bw_goal_kind kind;
    int32_t index; /**< A spot, a seat or a place. */
    bw_destination to;
    bw_blast blast; /**< What it will rocket-jump with on the way, if anything. */
    int32_t deadline_ms;
    bool ended; /**< It has got there, or there is no way. */
} bw_goal;

void bw_goal_clear(bw_bot *bot);
/** False while the bot is in the air or off the graph, where travel times mean nothing. */
bool bw_goal_may_change(const bw_bot *bot);
bool bw_goal_is_over(const bw_bot *bot);
void bw_choose_goal(bw_bot *bot);
/** Takes in how the journey is going. */
void bw_goal_note(bw_bot *bot, bw_gait gait);

#endif
