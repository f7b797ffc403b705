/* Playing a study's tables again with other kinds of player, to see whether its answer holds. */
#ifndef BW_LAB_STUDIES_OTHER_PLAYERS_H
#define BW_LAB_STUDIES_OTHER_PLAYERS_H

#include "lab/studies/study.h"

typedef enum bw_crowd_id {
    BW_CROWD_WEAK,
    BW_CROWD_STRONG,
    BW_CROWD_MISSILE_LOVERS,
    BW_CROWD_MISSILE_HATERS,
    BW_CROWD_COUNT
} bw_crowd_id;

/** Those who take the seats of the study's own bots. */
typedef struct bw_crowd {
    const char *key;   /**< In JSON. */
    const char *where; /**< Starts a sentence. */
    bw_roster roster;
    bw_added_taste taste;
} bw_crowd;

void bw_crowd_gather(const bw_study *study, const bw_tables *tables, bw_crowd_id id, bw_crowd *out);

/** Plays each of `sides` in turn on the same seeds, and gives the outcomes to `taker`, whose `plan`
 * is not used. `study->stop` says whether it got to the end. */
BW_MUST_CHECK bool bw_crowd_play(bw_study *study, const bw_crowd *crowd,
                                 const bw_variant *const *sides, int32_t side_count,
                                 const bw_planner *taker);

/** A weapon that the study's bots leave alone. */
typedef struct bw_neglected {
    const char *name;
    uint64_t maps; /**< One bit for each where it can be had. */
} bw_neglected;

/** Whether a weapon with this share of the kills is one. */
bool bw_is_neglected(const bw_tables *tables, const char *weapon, double kill_share);
/** Makes some strong bots use each in turn. Adds `neglected` to the result, and to its verdict. */
BW_MUST_CHECK bool bw_try_neglected(bw_study *study, const bw_variant *variant,
                                    const bw_neglected *weapons, int32_t count, json_t *result);

#endif
