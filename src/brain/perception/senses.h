/* What the files of scanning share. */
#ifndef BW_BRAIN_PERCEPTION_SENSES_H
#define BW_BRAIN_PERCEPTION_SENSES_H

#include "brain/mind.h"

typedef struct bw_senses {
    bw_bot *bot;
    const bw_snapshot *world;
    const bw_player_view *own;
    bw_vec3 forward;
} bw_senses;

/** Whether something that lies still at that point is seen, or is near enough to be felt. */
bool bw_sees_thing(const bw_senses *from, bw_vec3 origin);
/** scan_team.c: what the scoreboard, the team overlay, the announcer and team chat say. */
void bw_scan_team(bw_bot *bot, const bw_snapshot *world);
void bw_scan_flags(const bw_senses *from);
/** scan_objectives.c */
void bw_hear_of_objectives(bw_bot *bot, const bw_snapshot *world);
void bw_look_for_cubes(const bw_senses *from);

#endif
