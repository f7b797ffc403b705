/* What the lab's commands share: their flags, and being a study's host in a terminal.
 *
 *     bw_cli_study run;
 *     const bw_exit status = bw_cli_study_open(cli, &run);
 *     if (status == BW_EXIT_DONE)
 *         return bw_cli_study_finish(&run, bw_ladder(run.study, &def), &printers); */
#ifndef BW_CLI_STUDIES_STUDY_H
#define BW_CLI_STUDIES_STUDY_H

#include "cli/players.h"
#include "cli/report.h"
#include "cli/studies/progress.h"
#include "lab/studies/experiment.h"
#include "report/map_views.h"

/* A command that does not also list BW_PLAYERS_FLAGS plays duels.
 * `matches_help` says what --matches counts. Matches are as long as any other, because short ones
 * overweigh the opening and hide whatever is slow. */
/* clang-format off */
#define BW_STUDY_FLAGS(budget, matches_help)                                                       \
    { "--map", "NAME|FILE", BW_USUAL_MAP, true,                                                    \
      "A map to play on. Several maps take turns. A mode may have its own default, such as "       \
      "bastions for ctf." },                                                                       \
    BW_MINUTES_FLAG, BW_RUN_FLAGS(budget, matches_help)
#define BW_MINUTES_FLAG                                                                            \
    { "--minutes", "N", BW_USUAL_MINUTES, false, "Game time of each match; fractions are allowed." }
#define BW_RUN_FLAGS(budget, matches_help)                                                         \
    { "--seed", "N", "1", false, "The same seed plays the same matches." },                        \
    { "--budget", "SECONDS", budget, false,                                                        \
      "Stop after this many seconds of real time. With --matches, the default is no limit." },     \
    { "--matches", "N", NULL, false, matches_help },                                               \
    { "--jobs", "N", NULL, false,                                                                  \
      "How many matches to play at once. Default: one for each processor core." },                 \
    { "--csv", NULL, NULL, false, "Print the figures for a spreadsheet." },                        \
    BW_REPORT_FLAG
#define BW_SHARD_FLAG                                                                              \
    { "--shard", "I/N", NULL, false,                                                               \
      "Split --matches into N parts, and play only part I. The merge command joins the parts." }
#define BW_ANCHOR_FLAG                                                                             \
    { "--anchor", "PRESET", "average", false,                                                      \
      "The preset that a rating is measured against; it counts as 1500. To rate average "          \
      "itself, expert is used." }
#define BW_OTHER_PLAYERS_FLAG                                                                      \
    { "--other-players", NULL, NULL, false,                                                        \
      "Also see whether the answer holds for weak bots, strong bots and bots of other tastes." }
#define BW_GOAL_FLAGS                                                                              \
    { "--goal", "GOAL", NULL, true,                                                                \
      "A value, a limit or a range for a figure, as in railgun.kill_share=25%, 'pace>30' or "      \
      "'weapons.*.kill_share<25%'. Default: the goals in the pack's pack.yaml." },                 \
    { "--each-map", NULL, NULL, false, "Hold the goals on every map, and not only on the whole." },\
    { "--within", "AMOUNT", NULL, false,                                                           \
      "How close to a goal of one value is close enough, as in 1%. The defaults are in lab.yaml." }
/* clang-format on */

typedef struct bw_cli_study {
    const bw_cli *cli;
    bw_study *study;
    bw_tables_def played;    /**< What a report lists; the command line's unless changed. */
    bw_map_views *map_views; /**< NULL without --report. */
    bw_progress progress;
    /** May be NULL. Asked during play; true ends it with no result. */
    bool (*is_outdated)(void *context);
    void *outdated_context;
} bw_cli_study;

/** Each prints from the result alone, so that all formats give the same figures. */
typedef struct bw_printers {
    void (*text)(const json_t *result);
    void (*csv)(const json_t *result);
} bw_printers;

/** Reads the flags and makes the study, or prints why it cannot. `out` must then not move. */
bw_exit bw_cli_study_open(const bw_cli *cli, bw_cli_study *out);
/** Prints any error and any result, writes any report, and frees the study. */
bw_exit bw_cli_study_finish(bw_cli_study *run, bool succeeded, const bw_printers *printers);

/** Each --goal, or else the packs' own; there may be none. The list is in `pool`. */
bw_goals_def bw_cli_read_goals(const bw_cli *cli, bw_pool *pool);
/** For sweep and tune: reads the operands as at most `most` settings, and --anchor. Prints why and
 * returns false if there are more. */
BW_MUST_CHECK bool bw_cli_read_experiment(const bw_cli *cli, int32_t most, bw_experiment_def *out);

#endif
