/* Planning as a whole: a goal, the items on the way to it, and noticing when either has failed. */
#ifndef BW_BRAIN_PLANNING_INTENT_H
#define BW_BRAIN_PLANNING_INTENT_H

#include "brain/bot.h"
#include "nav/follow/traveller.h"

/** False while the bot is in the air or off the graph, where travel times mean nothing. */
bool bw_can_plan(const bw_bot *bot);
/** Whether the next plan cannot wait. */
bool bw_intent_is_stale(const bw_bot *bot);
void bw_plan_ahead(bw_bot *bot);
/** Takes in how the journey is going, and runs the last few steps to something lying off the graph.
 */
void bw_intent_follow(bw_bot *bot, bw_guidance *guidance);

#endif
