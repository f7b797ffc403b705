/* Checks our collision and movement against what a real server did. docs/maps.md has the format. */
#ifndef BW_WORLD_PHYSICS_RECORDING_H
#define BW_WORLD_PHYSICS_RECORDING_H

#include "world/physics/move.h"

enum { BW_MAX_RECORDING_BYTES = 256 * 1024 * 1024, BW_MAX_DISAGREEMENTS = 5 };

typedef enum bw_recording_kind { BW_RECORDED_RAYS, BW_RECORDED_MOVES } bw_recording_kind;

typedef struct bw_disagreement {
    int32_t line;
    float distance; /**< Between where we stopped and where the server did. */
    float speed;    /**< Between the two velocities after a move. */
} bw_disagreement;

typedef struct bw_agreement {
    bw_recording_kind kind;
    int32_t rows, agree;
    bw_disagreement first[BW_MAX_DISAGREEMENTS]; /**< As many as there are, up to the limit. */
} bw_agreement;

/** Replays each row. A malformed file is explained, with its line. */
BW_MUST_CHECK bool bw_recording_verify(const char *path, const bw_physics *physics,
                                       bw_agreement *out, bw_error *err);

#endif
