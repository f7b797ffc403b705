/* The parts of `brainworks match`. */
#ifndef BW_CLI_MATCH_H
#define BW_CLI_MATCH_H

#include "arena/match.h"
#include "cli/cli.h"
#include "cli/match_debug.h"
#include "lab/view/heat.h"
#include "lab/view/replay.h"

/** One run of the command. It owns what it points to. */
typedef struct bw_sitting {
    const bw_cli *cli;
    bw_mode mode;
    bw_roster roster;
    int32_t duration_ms;
    uint64_t seed;
    bw_tables *tables; /**< The set in force. */
    bw_map *map;
    bw_level *level;
    bw_match *match;
    bool is_live;
    int32_t reloads;
    bw_agenda agenda;
    json_t *commentary; /**< What has been said; NULL without --commentary. */
    bw_replay *replay;  /**< NULL without --report. */
    bw_heat heat;
} bw_sitting;

static inline const char *bw_team_name(bw_team team)
{
    return team == BW_TEAM_RED ? "red" : "blue";
}

/** Prints each death, and what happens to the flags. */
void bw_sitting_announce(const bw_sitting *sitting, const bw_event *event);
/** A listener that prints and keeps each remark. Its context is the sitting. */
void bw_sitting_hear(void *context, const bw_remark *remark);
/** Plays at the pace of the wall clock, taking saved edits, until the end or an interrupt. */
void bw_sitting_play_live(bw_sitting *sitting);

void bw_sitting_print_text(const bw_sitting *sitting);
void bw_sitting_print_csv(const bw_sitting *sitting);
json_t *bw_sitting_json(const bw_sitting *sitting);

/* These three do nothing without --report. */
void bw_sitting_note_event(bw_sitting *sitting, const bw_event *event);
/** Before the first tick, and after each. */
void bw_sitting_note_tick(bw_sitting *sitting);
bw_exit bw_sitting_report(const bw_sitting *sitting);

typedef struct bw_clock_text {
    char chars[16];
} bw_clock_text;

/** Minutes and seconds, as in 9:05. */
bw_clock_text bw_clock_face(int32_t time_ms);

#endif
