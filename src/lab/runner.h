/* Plays numbered matches on a pool of threads, and hands over their outcomes in number order. What
 * the caller sees never depends on the number of threads, and memory does not grow with the run. */
#ifndef BW_LAB_RUNNER_H
#define BW_LAB_RUNNER_H

#include "lab/outcome.h"

enum { BW_MAX_JOBS = 1024 };

typedef enum bw_next_match {
    BW_PLAN_PLAY,
    BW_PLAN_WAIT, /**< Ask for this number again once every earlier outcome has been taken. */
    BW_PLAN_END   /**< No more matches. Those already planned are still played and taken. */
} bw_next_match;

/** The study itself. Both functions are called on the caller's thread, with numbers from 0 up. */
typedef struct bw_planner {
    bw_next_match (*plan)(void *context, int64_t number, bw_fixture *out);
    /** Returns false to end the run; matches under way are then dropped. */
    bool (*take)(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome);
    void *context;
} bw_planner;

/** Looks inside matches. Each match has a `state` of its own, so nothing here needs a lock.
 * With no `begin`, nothing is observed; any of `event`, `tick` and `end` may be NULL. */
typedef struct bw_observer {
    /** On the caller's thread, when the match is planned. NULL leaves this match unobserved. */
    void *(*begin)(void *context, int64_t number, const bw_fixture *fixture);
    /* On the match's thread. `match` is NULL for the spawns that come before the first tick. */
    void (*event)(void *state, const bw_match *match, const bw_event *event);
    void (*tick)(void *state, const bw_match *match);
    void (*end)(void *state, const bw_match *match);
    /** On the caller's thread, once for each state, in number order; must free the state. `counts`
     * is false for a match that was dropped, whether or not it was played. */
    void (*collect)(void *context, void *state, bool counts);
    void *context;
} bw_observer;

typedef enum bw_supply { BW_SUPPLY_PLAY, BW_SUPPLY_FILLED, BW_SUPPLY_FAILED } bw_supply;

/** Outcomes that were played elsewhere. */
typedef struct bw_supplier {
    /** On the caller's thread, in number order. May be NULL. */
    bw_supply (*supply)(void *context, int64_t number, const bw_fixture *fixture, bw_outcome *out,
                        bw_error *err);
    void *context;
} bw_supplier;

typedef struct bw_run_def {
    bw_planner planner;
    bw_observer observer;
    bw_supplier supplier;
    int32_t jobs; /**< From 1 to BW_MAX_JOBS. */
    /** Called on the caller's thread after each outcome, and at least ten times a second. Returns
     * false to end the run, as a budget or Ctrl-C does. May be NULL. */
    bool (*pulse)(void *context, int64_t taken);
    void *pulse_context;
} bw_run_def;

/** Fails if a match cannot be set up, or no thread can be started. */
BW_MUST_CHECK bool bw_run(const bw_run_def *def, bw_error *err);

/** The cores that this process may use. */
int32_t bw_core_count(void);

#endif
