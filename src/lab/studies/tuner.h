/* Deciding what to play next, to find the value of one setting that meets one goal. It plays
 * nothing itself: ask for a batch, report each observation of it, and ask again. */
#ifndef BW_LAB_STUDIES_TUNER_H
#define BW_LAB_STUDIES_TUNER_H

#include "lab/goals/goal.h"
#include "lab/stats/search.h"

enum { BW_MAX_BATCH_TRIALS = 16 };

typedef struct bw_tuner_def {
    bw_parameter *parameter;       /**< Borrowed. The tuner may widen its range. */
    const bw_objective *objective; /**< Borrowed. */
    int32_t maps;                  /**< Each trial's observations go round this many in turn. */
    double goal, tolerance;
    int32_t batch_size; /**< Observations of one trial in a batch. */
    int32_t fewest;     /**< Observations that a confirmation needs. */
    const bw_lab *lab;  /**< Borrowed. */
    bool has_deadline;  /**< Otherwise another budget follows, for as long as there is no answer. */
} bw_tuner_def;

/** A value, and all that was seen of it. */
typedef struct bw_candidate {
    double value;
    bw_accumulator accumulator;
} bw_candidate;

typedef enum bw_tuner_phase {
    BW_TUNER_NEW,
    BW_TUNER_SEARCHING,
    BW_TUNER_CONFIRMING,
    BW_TUNER_DONE
} bw_tuner_phase;

typedef struct bw_tuner {
    bw_tuner_def def;
    bw_tuner_phase phase;
    bw_candidate trials[BW_MAX_CANDIDATES]; /**< Rising. */
    bw_search_def search;
    bw_advice advice;
    bw_finding old_end;   /**< At the end that was last widened; its count is 0 before that. */
    int32_t chosen;       /**< The candidate to recommend; BW_NONE before there is one. */
    bw_accumulator fresh; /**< Of `chosen`, from matches played after it was chosen. */
    int64_t owed;         /**< Observations that the confirmation has yet to ask for. */
} bw_tuner;

/** `count` observations, which go round the trials in turn. */
typedef struct bw_batch {
    int32_t trials[BW_MAX_BATCH_TRIALS];
    int32_t trial_count;
    int64_t count;
    bool starts_afresh; /**< Every trial now has another value than before. */
} bw_batch;

/** `out` starts zeroed, and is too large for a stack. */
void bw_tuner_begin(const bw_tuner_def *def, bw_tuner *out);
/** `spent` is the share of the budget that has gone. The batch is empty once all is done. */
bw_batch bw_tuner_next(bw_tuner *tuner, double spent);
void bw_tuner_observe(bw_tuner *tuner, int32_t trial, bw_ratio seen);
/** Whether ending now would answer the question: the goal is out of reach, or the check is within
 * the tolerance and no less precise than it, or the check shows that nothing can be measured. */
bool bw_tuner_has_answer(bw_tuner *tuner);
/** Ends the search wherever it has got to, even within a batch. */
bw_tuning bw_tuner_finish(bw_tuner *tuner);

#endif
