/* Who plays: a preset and a name for each seat. */
#ifndef BW_ARENA_ROSTER_H
#define BW_ARENA_ROSTER_H

#include "brain/frame.h"

enum { BW_MAX_SKILL_NAME = 255 };

typedef struct bw_roster {
    char skills[BW_MAX_PLAYERS][BW_MAX_SKILL_NAME + 1];
    bw_team teams[BW_MAX_PLAYERS]; /**< BW_TEAM_NONE leaves it to the host. */
    int32_t count;
} bw_roster;

/** Reads `pro,novice`, `average:8` or a mix; or two such lists, red and blue, with a `/` between.
 * Whether the presets exist is not checked here. */
BW_MUST_CHECK bool bw_roster_parse(const char *text, bw_roster *out, bw_error *err);
/** No two seats share one. */
const char *bw_seat_name(int32_t seat);

#endif
