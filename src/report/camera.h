/* Turns a match's events and snapshots into stills: all that is needed to draw one moment from
 * above. Each stands alone, so a live viewer may skip any. web/draw/still.js reads them. */
#ifndef BW_REPORT_CAMERA_H
#define BW_REPORT_CAMERA_H

#include <jansson.h>

#include "match/match.h"

/** Each part is rows of whole numbers, laid end to end. A weapon is its place in the legend, and
 * what does not apply is -1. */
typedef enum bw_still_part {
    BW_STILL_CLOCK,    /**< Milliseconds, the red team's score and the blue team's. */
    BW_STILL_PLAYERS,  /**< By seat: x, y, z, yaw, health, armour, weapon, score, state. */
    BW_STILL_STOCK,    /**< A bit for each spot whose item is there, sixteen to a number. */
    BW_STILL_MISSILES, /**< Id, weapon, owner, x, y, z. */
    BW_STILL_DROPS,    /**< X, y, z. */
    BW_STILL_FLAGS,    /**< Red and then blue: carrier, x, y, z. */
    BW_STILL_TRACERS,  /**< Since the last still, like the rest: actor, and the x and y it hit. */
    BW_STILL_BURSTS,   /**< Weapon, x, y, z. */
    BW_STILL_DEATHS,   /**< Victim, actor, weapon, cause, x, y, z. */
    BW_STILL_PARTS
} bw_still_part;

typedef BW_LIST(int32_t) bw_numbers;

typedef struct bw_still {
    bw_numbers parts[BW_STILL_PARTS];
} bw_still;

/** Starts zeroed. */
typedef struct bw_camera {
    bw_still still;
    bool is_shot; /**< `still` has been handed out, and the next event starts another. */
    BW_LIST(bw_event) events;
} bw_camera;

/** For the match's sink. Past a few hundred between two stills, tracers and bursts are let go. */
void bw_camera_event(bw_camera *camera, const bw_event *event);
/** Turns the events so far into rows. Call it after every tick of which no still is taken, because
 * an event's weapon means nothing once the tables have changed. */
void bw_camera_tick(bw_camera *camera, const bw_match *match);
/** The present moment, and the events since the last call. It lasts until the camera's next use. */
const bw_still *bw_camera_shoot(bw_camera *camera, const bw_match *match);
void bw_camera_free(bw_camera *camera);

/** An array of arrays of numbers. */
json_t *bw_still_json(const bw_still *still);
/** Names the seats, weapons and causes that stills number. A reload only ever adds to it. */
json_t *bw_legend_json(const bw_match *match);

#endif
