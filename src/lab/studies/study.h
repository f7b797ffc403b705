/* What every study shares: its maps, its sets of tables, and playing its matches.
 *
 *     bw_study *study = bw_study_create(&def);
 *     if (!bw_compare(study, &compare_def))      or bw_ladder, bw_sweep, bw_tune
 *         show(study->error);
 *     use(study->result);
 *     bw_study_destroy(study);
 *
 * A study prints nothing and handles no signal: it calls its host. A new kind of study is one such
 * function, made of the steps in the second half of this file. */
#ifndef BW_LAB_STUDIES_STUDY_H
#define BW_LAB_STUDIES_STUDY_H

#include "base/json.h"
#include "lab/journal.h"
#include "lab/loaded_map.h"
#include "lab/shard.h"

enum { BW_MAX_STUDY_MAPS = 64, BW_MAX_MATCHES = 100000000 };

typedef enum bw_stop_reason {
    BW_STOP_DONE, /**< The planner ended the run. */
    BW_STOP_BUDGET,
    BW_STOP_INTERRUPT, /**< The result is what is known so far. */
    BW_STOP_ABANDONED  /**< No result is wanted any more. */
} bw_stop_reason;

typedef struct bw_study_progress {
    int64_t matches;
    double spent_s;
    double left_s;     /**< The longest that the rest may take; infinite while unknown. */
    const char *stage; /**< As the study has it, and so is `trying`. */
    const json_t *trying;
} bw_study_progress;

/** Whoever asked for the study. Any function may be NULL; all are called on the study's thread. */
typedef struct bw_study_host {
    /** The errors of tables that did not load, when `tables` is NULL. Otherwise their warnings,
     * which the host may add to. */
    void (*diagnose)(void *context, const bw_tables *tables, bw_diagnostics *diagnostics);
    /** A line for the user that is not part of the result. */
    void (*note)(void *context, const char *text);
    /** Matches are about to be played. */
    void (*starting)(void *context);
    /** At least ten times a second during play. BW_STOP_DONE means to go on. */
    bw_stop_reason (*poll)(void *context, const bw_study_progress *progress);
    /** A new list of the words after `brainworks` that play this study again. Without
     * `has_limits` it leaves out the user's limits of time and matches. */
    json_t *(*command)(void *context, bool has_limits);
    void *context;
} bw_study_host;

/** For both sides of a viewer, while it is not known which two variants will be shown. */
enum { BW_SIDES_UNKNOWN = -2 };
/** For a fixture's variant, to keep the match from the viewer. */
enum { BW_UNSEEN = -1 };

/** Looks inside the matches, to draw them. Zeroed, it sees nothing. The functions are given the
 * observer's context. */
typedef struct bw_study_viewer {
    bw_observer observer;
    /** The two variants to show side by side; BW_NONE for both if all matches are of one side. */
    void (*choose)(void *context, int32_t before, int32_t after);
    /** The tables that it has seen so far are about to be freed. */
    void (*forget)(void *context);
} bw_study_viewer;

/** What it points to is borrowed for the study's life. */
typedef struct bw_study_def {
    bw_tables_def tables;
    const char *const *game_dirs;
    int32_t game_dir_count;
    const char *cache_folder; /**< Of navigation graphs; may be NULL. */

    const char *const *map_names; /**< At least one. */
    int32_t map_count;
    const bw_mode *mode;
    bw_roster roster;
    bool chose_mode, chose_roster; /**< The user did; otherwise the study may choose others. */
    int32_t duration_ms;
    uint64_t seed;

    int64_t matches; /**< Exactly so many, or 0 to play until the answer is clear. */
    double budget_s; /**< Of real time, for all runs together; infinite for no limit. */
    int32_t jobs;

    /* To play one part of `matches` and write it to a file, instead of giving a result. */
    int32_t shard_index, shard_count;
    FILE *shard_file;
    bw_shards *shards; /**< To take the matches from such parts, instead of playing; or NULL. */

    bw_study_host host;
    bw_study_viewer viewer;
} bw_study_def;

/** One set of tables, as it holds on each of the study's maps. */
typedef struct bw_variant {
    bw_tables *tables[BW_MAX_STUDY_MAPS];
    bw_loaded_map *maps[BW_MAX_STUDY_MAPS]; /**< Its packs may have another map of that name. */
    const bw_nav *navs[BW_MAX_STUDY_MAPS];
    uint64_t fingerprints[BW_MAX_STUDY_MAPS];
    bool is_unseen;          /**< No viewer has been shown it. */
    struct bw_variant *next; /**< In the study's list. */
} bw_variant;

typedef struct bw_study {
    bw_study_def def;
    /** What --json prints. NULL in a shard, when abandoned, and after most failures. */
    json_t *result;
    /** One line for each cause of failure. Empty if the host's `diagnose` has said it all. */
    bw_text error;
    bool is_refused; /**< The failure is in what was asked, and not in the files or the machine. */
    bw_stop_reason stop; /**< Why the last run ended. */
    int64_t played;      /**< Outcomes taken, and time spent, in all runs. */
    double spent_s;
    const char *stage; /**< What a study of several parts is doing, in a word or three; or NULL. */
    json_t *trying;    /**< The values that a search stands at, by name; or NULL. It owns them. */

    /** May be NULL. Asked, with the planner's context, when the budget is spent: seconds to add. */
    double (*extension_s)(void *context);
    bw_loaded_map *maps[BW_MAX_STUDY_MAPS];
    /** As results give them. A name that an earlier map has too is followed by a number. */
    const char *map_names[BW_MAX_STUDY_MAPS];
    bw_variant *variants;
    bool has_loaded;
    uint64_t fingerprint; /**< Of all that has been loaded. */
    bw_shard_writer shard;
    bw_journal *journal; /**< NULL unless the study can be resumed. */
    bool is_adaptive; /**< What it played depended on outcomes, so --matches would not repeat it. */
    bw_pool pool;
} bw_study;

/** Each study answers one question. */
bw_study *bw_study_create(const bw_study_def *def);
/** Accepts NULL. The tables and graphs that a viewer has seen last until now. */
void bw_study_destroy(bw_study *study);

/* The steps of a study. Those that return false or NULL have set its error. It can be split into
 * shards if it calls bw_study_run once and, with `def.matches`, plans without looking at outcomes:
 * in a shard its `take` is never called. */

/* Both add a line to the error, and return false. */
bool bw_study_fail(bw_study *study, const char *format, ...) BW_PRINTF(2, 3);
bool bw_study_refuse(bw_study *study, const char *format, ...) BW_PRINTF(2, 3);
/* These pass on to the host or the viewer, if it listens. */
void bw_study_note(const bw_study *study, const char *format, ...) BW_PRINTF(2, 3);
void bw_study_diagnose(const bw_study *study, const bw_tables *tables, bw_diagnostics *diagnostics);
void bw_study_show_sides(const bw_study *study, int32_t before, int32_t after);

/** One bit for each map. */
static inline uint64_t bw_all_maps(int32_t count)
{
    return UINT64_MAX >> (BW_MAX_STUDY_MAPS - count);
}

/** Call it once the mode is settled. */
BW_MUST_CHECK bool bw_study_open_maps(bw_study *study);
/** For a study of duels, which go in pairs with the seats swapped. */
BW_MUST_CHECK bool bw_study_check_pairs(bw_study *study);
/** The variant is the study's. Only the first load gives its warnings to the host. */
bw_variant *bw_study_load(bw_study *study, const bw_tables_def *def);
/** Likewise for one map alone, and for matches that are BW_UNSEEN. */
bw_variant *bw_study_load_on(bw_study *study, const bw_tables_def *def, int32_t map);
/** Frees a variant early, and has the viewer forget all that it has seen. Accepts NULL. */
void bw_study_unload(bw_study *study, bw_variant *variant);

/** Round N has the same map, seed and seats for every variant. Maps take turns, and after each turn
 * of them the roster moves along by one seat. */
void bw_study_fixture(const bw_study *study, const bw_variant *variant, int64_t round,
                      bw_fixture *out);
/** From now on each outcome is kept on disk, and one that an earlier run of the same command left
 * there is not played again. Call it once the starting tables are loaded. */
void bw_study_keep_journal(bw_study *study);
/** Deletes the journal if the study has its answer, and otherwise says in `verdict` how to go on.
 */
void bw_study_close_journal(bw_study *study, bool has_answer, json_t *verdict);
/** Plays until the planner ends, the budget is spent or the host stops it; `study->stop` says
 * which. `expected` is the most matches it may take, or 0 if that is unknown. */
BW_MUST_CHECK bool bw_study_run(bw_study *study, const bw_planner *planner, int64_t expected);

/** A new object with what every result starts with: `command`, `version`, `repeat`, `settings`,
 * `stopped` and `matches`. `repeat` plays that many matches, or for 0 has the user's own limits. */
json_t *bw_study_begin_result(const bw_study *study, const char *command, int64_t matches);
/** Takes `result`, and makes it the study's. In a shard, ends the file instead. */
BW_MUST_CHECK bool bw_study_finish(bw_study *study, json_t *result);

#endif
