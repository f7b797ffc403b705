/* Turns a match's events and snapshots into keyframes: all that is needed to draw one moment from
 * above. Each stands alone, so a live viewer may skip any. web/draw/keyframe.js reads them. */
#ifndef BW_REPORT_KEYFRAME_H
#define BW_REPORT_KEYFRAME_H

#include <jansson.h>

#include "match/view.h"

/** Each part is rows of whole numbers, laid end to end. A weapon is its place in the legend, and
 * what does not apply is -1. Tracers, bursts and deaths are those since the last keyframe. */
typedef enum bw_keyframe_part {
    BW_KEYFRAME_CLOCK,    /**< Milliseconds, red's score, blue's, and the round or 0. */
    BW_KEYFRAME_PLAYERS,  /**< By seat: x, y, z, yaw, health, armour, weapon, score, state. */
    BW_KEYFRAME_STOCK,    /**< A bit for each spot whose item is there, sixteen to a number. */
    BW_KEYFRAME_MISSILES, /**< Id, weapon, owner, x, y, z. */
    BW_KEYFRAME_DROPS,    /**< X, y, z. */
    BW_KEYFRAME_FLAGS,    /**< Red and then blue: carrier, x, y, z. */
    BW_KEYFRAME_TRACERS,  /**< Actor, and the x and y it hit. */
    BW_KEYFRAME_BURSTS,   /**< Weapon, x, y, z. */
    BW_KEYFRAME_DEATHS,   /**< Victim, actor, weapon, cause, x, y, z. */
    /** Bw_objective_role or 0 for a cube, bw_team, carrier, per cent of health or -1 if away, x, y,
       z. */
    BW_KEYFRAME_OBJECTIVES,
    BW_KEYFRAME_PORTALS, /**< For each end: 1 if it is an entrance, x, y, z. */
    BW_KEYFRAME_PARTS
} bw_keyframe_part;

typedef BW_LIST(int32_t) bw_numbers;

typedef struct bw_keyframe {
    bw_numbers parts[BW_KEYFRAME_PARTS];
} bw_keyframe;

/** Starts zeroed. */
typedef struct bw_recorder {
    bw_keyframe keyframe;
    bool is_captured; /**< `keyframe` has been handed out, and the next event starts another. */
    BW_LIST(bw_event) events;
} bw_recorder;

/** For the match's sink. Past a few hundred between two keyframes, tracers and bursts are let go.
 */
void bw_recorder_event(bw_recorder *recorder, const bw_event *event);
/** Turns the events so far into rows. Call it after every tick of which no keyframe is taken,
 * because an event's weapon means nothing once the tables have changed. */
void bw_recorder_tick(bw_recorder *recorder, const bw_match_view *match);
/** The present moment, and the events since the last call. It lasts until the recorder's next use.
 */
const bw_keyframe *bw_recorder_capture(bw_recorder *recorder, const bw_match_view *match);
void bw_recorder_free(bw_recorder *recorder);

/** An array of arrays of numbers. */
json_t *bw_keyframe_json(const bw_keyframe *keyframe);
/** Names the seats, weapons and causes that keyframes number. A reload only ever adds to it. */
json_t *bw_legend_json(const bw_match_view *match);

#endif
