/* Form: how each player and team has been doing, as variables with history. Starts zeroed. */
#ifndef BW_MATCH_FORM_H
#define BW_MATCH_FORM_H

#include "base/history.h"
#include "game/event.h"
#include "game/frame.h"

/** Contenders are numbered by seat, and then come the two teams. */
enum { BW_RED_CONTENDER = BW_MAX_PLAYERS, BW_BLUE_CONTENDER, BW_CONTENDERS };

typedef struct bw_contender {
    bool playing, alive;
    bw_team team;
    int32_t rival; /**< The opposing contender with the best score, or BW_NONE. */
    float values[BW_VARIABLE_POSITION];
    bw_history histories[BW_VARIABLE_POSITION];
    bw_trail trail; /**< Of this life. */
} bw_contender;

typedef struct bw_form {
    int32_t time_ms;
    bw_fading step;
    bw_contender contenders[BW_CONTENDERS];
    bool has_rounds;
} bw_form;

void bw_form_event(bw_form *form, const bw_event *event);
/** After the tick's events. */
void bw_form_tick(bw_form *form, const bw_snapshot *world);
/** A condition on the body of someone who is dead fails. */
bool bw_contender_meets(const bw_contender *contender, const bw_condition *condition);

#endif
