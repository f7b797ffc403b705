/* The bots' goals in each mode, and the parts that team.c offers for making them. Each part that
 * fills in `out` returns false if the bot cannot get there. */
#ifndef BW_BRAIN_PLANNING_MODES_GOALS_H
#define BW_BRAIN_PLANNING_MODES_GOALS_H

#include "brain/planning/goal.h"

/** False when the mode needs nothing of the bot but to fight. */
typedef bool bw_mode_goals(bw_bot *bot, bw_goal *out);

#define BW_MODE_GOALS(word, rules, goals, ...) bw_mode_goals bw_##goals##_goals;
BW_MODES(BW_MODE_GOALS) /* NOLINT(readability-redundant-declaration) */

bool bw_goal_offer(bw_goal goal, float urgency, bw_goal *out);
/** Keeps moving round the node `post` and, if it may sally, goes for an enemy who comes near. */
bool bw_guard(bw_bot *bot, int32_t post, bool may_sally, bw_goal *out);
/** Also false if the bot has no idea where the team-mate is. */
bool bw_escort(bw_bot *bot, int32_t seat, bw_goal *out);
/** Guards the place where it was told to defend; false if it has no such order. */
bool bw_hold_post(bw_bot *bot, bw_goal *out);

/** By its orders, or else by its rank in the team. */
bool bw_is_defender(const bw_bot *bot);
float bw_seconds_to(const bw_bot *bot, const bw_goal *goal);
/** How far a guard may stray. */
float bw_leash_seconds(const bw_bot *bot);
/** Whether the bot is there, or is already searching round it. */
bool bw_has_come_to(const bw_bot *bot, const bw_goal *goal);

#endif
