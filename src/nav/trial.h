/* Trying a move in imagination, with the real movement code and the level's triggers. */
#ifndef BW_NAV_TRIAL_H
#define BW_NAV_TRIAL_H

#include "nav/pilot.h"
#include "world/map/level.h"

/** Where a trial takes place. */
typedef struct bw_stage {
    const bw_level *level;
    const bw_navigation *settings; /**< Those that the graph was surveyed with. */
    bw_physics physics;
} bw_stage;

/** What the level does to a player where it stands. */
typedef struct bw_touch {
    int32_t carrier; /**< The jump pad or teleporter touched, or BW_NONE. */
    float harm;      /**< Damage a second. */
} bw_touch;

bw_touch bw_touch_of(const bw_stage *stage, const bw_body *body);
/** The same for any volume, by the triggers' bounds alone. */
bw_touch bw_touch_within(const bw_level *level, bw_box volume);
/** Does to `body` what the jump pad or teleporter would. */
void bw_touch_carry(const bw_stage *stage, int32_t trigger, bw_body *body);
/** Whether that much harm kills before anyone could get out of it. */
bool bw_harm_is_deadly(const bw_stage *stage, float harm);

typedef enum bw_trial_result {
    BW_ARRIVED,
    BW_CARRIED, /**< By the jump pad or teleporter `carrier`. */
    BW_STUCK,
    BW_FELL, /**< Below the aim. */
    BW_DIED
} bw_trial_result;

typedef enum bw_finish {
    BW_AT_THE_AIM,  /**< Standing or swimming there. */
    BW_ON_TOUCHING, /**< Passing within `reach` of the aim. */
    BW_ON_LANDING   /**< Anywhere. */
} bw_finish;

typedef struct bw_trial {
    bw_leg leg;
    bw_finish finish;
    float reach; /**< How near counts as there. */
    bw_body body;
    /* What came of it: */
    int32_t elapsed_ms;
    int32_t carrier;
    float damage;
    bool glided; /**< The way was so plain that it needed no simulating. */
} bw_trial;

bw_trial_result bw_trial_run(const bw_stage *stage, bw_trial *trial);

#endif
