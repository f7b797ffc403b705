/* What the commands of the balance lab share: flags, maps, threads, shards and results.
 *
 *     bw_study study;
 *     bw_variant variant;
 *     bw_study_open(cli, &study);
 *     bw_study_load(&study, &cli->tables, &variant);   once for each set of tables
 *     bw_study_run(&study, &planner, expected);        plans with bw_study_fixture
 *     bw_study_finish(&study, result, &printers);      result is from bw_study_result
 *     bw_variant_free(&variant);
 *     bw_study_close(&study);
 *
 * A command can be split if it lists BW_SHARD_FLAG, calls bw_study_run once, and under --matches
 * plans without looking at outcomes. In a shard its `take` is never called. */
#ifndef BW_CLI_STUDIES_STUDY_H
#define BW_CLI_STUDIES_STUDY_H

#include "cli/players.h"
#include "cli/report.h"
#include "lab/loaded_map.h"
#include "lab/shard.h"
#include "report/map_views.h"

/* A command that does not also list BW_PLAYERS_FLAGS plays duels, and fills in the roster itself.
 * `matches_help` says what --matches counts. Matches are as long as any other, because short ones
 * overweigh the opening and hide whatever is slow. */
/* clang-format off */
#define BW_STUDY_FLAGS(budget, matches_help)                                                       \
    { "--map", "NAME|FILE", "crucible", true,                                                      \
      "A map to play on; several take turns; with --mode ctf, bastions unless given." },           \
    { "--minutes", "N", BW_USUAL_MINUTES, false,                                                   \
      "Game time of each match; fractions are allowed." },                                         \
    { "--seed", "N", "1", false, "The same seed plays the same matches." },                        \
    { "--budget", "SECONDS", budget, false,                                                        \
      "Stop after this long; with --matches there is no limit unless this is given." },            \
    { "--matches", "N", NULL, false, matches_help },                                               \
    { "--jobs", "N", NULL, false, "Matches to play at once; all cores unless given." },            \
    { "--csv", NULL, NULL, false, "Print the figures for a spreadsheet." },                        \
    BW_REPORT_FLAG
#define BW_SHARD_FLAG                                                                              \
    { "--shard", "I/N", NULL, false, "Play part I of N of --matches, and print it for merge." }
/* clang-format on */

enum { BW_MAX_STUDY_MAPS = 64, BW_MAX_MATCHES = 100000000 };

typedef enum bw_stop_reason {
    BW_STOP_DONE, /**< The planner ended the run. */
    BW_STOP_BUDGET,
    BW_STOP_INTERRUPT,
    BW_STOP_OUTDATED
} bw_stop_reason;

typedef struct bw_study {
    const bw_cli *cli;
    const bw_mode *mode;
    bw_roster roster;
    int32_t duration_ms;
    uint64_t seed;
    int64_t matches; /**< 0 without --matches. The planner is the one to heed it. */
    double budget_s; /**< For all runs together; infinite if there is none. */
    int32_t jobs;
    int32_t shard_index, shard_count;         /**< Both 0 without --shard. */
    const char *map_names[BW_MAX_STUDY_MAPS]; /**< As the user gave them. */
    bw_loaded_map loaded_maps[BW_MAX_STUDY_MAPS];
    int32_t loaded_map_count;

    bw_map_views *map_views; /**< Or NULL. */
    /** May be NULL. Asked during a run; true ends it. */
    bool (*is_outdated)(void *context);
    void *outdated_context;
    /** May be NULL. Asked, with the planner's context, when the budget is spent: seconds to add. */
    double (*extension_s)(void *context);

    bw_stop_reason stop; /**< Why the last run ended. */
    int64_t played;      /**< Outcomes taken, and time spent, in all runs. */
    double spent_s;
    uint64_t fingerprint; /**< Of all that has been loaded. */
    int32_t loads;
    bw_shard_writer shard;
} bw_study;

/** One set of tables, as it holds on each of the study's maps. */
typedef struct bw_variant {
    bw_tables *tables[BW_MAX_STUDY_MAPS];
    const bw_level *levels[BW_MAX_STUDY_MAPS];
    const bw_nav *navs[BW_MAX_STUDY_MAPS];
    bw_loaded_map *own[BW_MAX_STUDY_MAPS]; /**< Where its packs have another map of that name. */
} bw_variant;

/* Those that return a bw_exit have printed why, if it is not BW_EXIT_DONE. */

/** Reads the flags and opens the maps. Close the study whatever the result. */
bw_exit bw_study_open(const bw_cli *cli, bw_study *out);
void bw_study_close(bw_study *study);

/** With --report, gathers heat maps and zones of the variants that bw_map_views_create takes. */
void bw_study_observe(bw_study *study, int32_t before, int32_t after);

/** Only the study's first load prints warnings. Free the variant whatever the result. */
bw_exit bw_study_load(bw_study *study, const bw_tables_def *def, bw_variant *out);
void bw_variant_free(bw_variant *variant);

/** Round N has the same map, seed and seats for every variant. Maps take turns, and after each turn
 * of them the roster moves along by one seat. */
void bw_study_fixture(const bw_study *study, const bw_variant *variant, int64_t round,
                      bw_fixture *out);

/** Plays until the planner ends, the budget is spent or the user interrupts; `study->stop` says
 * which. `expected` is the most matches it may take, for the progress bar; 0 if unknown. It calls
 * bw_catch_interrupts. */
bw_exit bw_study_run(bw_study *study, const bw_planner *planner, int64_t expected);
/** In a shard, prints its head unless that has been done. */
void bw_study_begin_shard(bw_study *study);

/** A new object with what every result starts with: `command`, `version`, `repeat`, `settings`,
 * `stopped` and `matches`. `matches` is the value of --matches that would play the same again; with
 * 0, `repeat` keeps the user's own --matches and --budget. */
json_t *bw_study_result(const bw_study *study, int64_t matches);
/** The command and flags that decide the result, as a list; `matches` is as above. */
json_t *bw_study_words(const bw_study *study, int64_t matches);

/** Each prints from the result alone, so that all formats give the same figures. */
typedef struct bw_printers {
    void (*text)(const json_t *result);
    void (*csv)(const json_t *result);
} bw_printers;

/** Prints the result as the user asked, writes any report, and releases the result. In a shard,
 * ends the shard instead. */
bw_exit bw_study_finish(bw_study *study, json_t *result, const bw_printers *printers);
/** Prints one CSV cell and then `after`. Text is made safe from spreadsheets, and null is empty. */
void bw_print_csv_cell(const json_t *value, const char *after);

#endif
