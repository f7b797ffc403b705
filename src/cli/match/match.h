/* The parts of `brainworks match`. */
#ifndef BW_CLI_MATCH_MATCH_H
#define BW_CLI_MATCH_MATCH_H

#include "cli/cli.h"
#include "cli/match/debug.h"
#include "cli/match/text.h"
#include "match/match.h"
#include "report/heat.h"
#include "report/match_json.h"
#include "report/replay.h"

/** One run of the command. It owns what it points to. */
typedef struct bw_match_run {
    const bw_cli *cli;
    const bw_mode *mode;
    bw_roster roster;
    int32_t duration_ms;
    uint64_t seed;
    bw_tables *tables; /**< The set in force. */
    bw_map *map;
    bw_level *level;
    bw_match *match;
    bool is_live;
    int32_t reloads;
    bw_schedule schedule;
    json_t *commentary; /**< What has been said; NULL without --commentary. */
    bw_replay *replay;  /**< NULL without --report. */
    bw_heat heat;
} bw_match_run;

/** Prints each death, and what happens to the flags. */
void bw_match_run_announce(const bw_match_run *match_run, const bw_event *event);
/** A listener that prints and keeps each remark. Its context is the bw_match_run. */
void bw_match_run_take_remark(void *context, const bw_remark *remark);
/** Plays at the pace of the wall clock, taking saved edits, until the end or an interrupt. */
void bw_match_run_play_live(bw_match_run *match_run);

void bw_match_run_print_csv(const bw_match_run *match_run);
json_t *bw_match_run_json(const bw_match_run *match_run);

/* These three do nothing without --report. */
void bw_match_run_note_event(bw_match_run *match_run, const bw_event *event);
/** Before the first tick, and after each. */
void bw_match_run_note_tick(bw_match_run *match_run);
bw_exit bw_match_run_report(const bw_match_run *match_run);

#endif
