/* Getting out of a place that the graph is no help with, by trying what a person would: another
 * side, crouching, jumping, a rocket jump. The bot stands and thinks, growing a tree of rehearsed
 * moves a few at a time, and then makes the chain of them that scores best. */
#ifndef BW_NAV_FOLLOW_ESCAPE_H
#define BW_NAV_FOLLOW_ESCAPE_H

#include "nav/follow/traveller.h"

/** Sizes of buffers. */
enum { BW_ESCAPE_MEMORY = 16, BW_ESCAPE_MOVES = 48 };

typedef enum bw_manoeuvre_kind {
    BW_MANOEUVRE_WALK,
    BW_MANOEUVRE_CRAWL,
    BW_MANOEUVRE_JUMP,
    BW_MANOEUVRE_ROCKET_JUMP,
    BW_MANOEUVRE_KINDS
} bw_manoeuvre_kind;

typedef struct bw_manoeuvre {
    bw_manoeuvre_kind kind;
    bw_vec3 way;
    int32_t push_ms;        /**< How long the keys are held. */
    int32_t duration_ms;    /**< Until the body is at rest again. */
    int32_t parent;         /**< The one that comes before it. */
    bool has_rocket_jumped; /**< In it, or before it. */
    bw_body end;
} bw_manoeuvre;

/** Starts zeroed. */
typedef struct bw_escape {
    bw_manoeuvre moves[BW_ESCAPE_MOVES]; /**< The first only stands for where the body is. */
    int32_t move_count;                  /**< 0 starts the search afresh. */
    int32_t best;
    float score;
    int32_t current; /**< The move being made; 0 while it thinks. */
    int32_t started_ms, elapsed_ms;
    bw_vec3 visited[BW_ESCAPE_MEMORY];
    int32_t visit_count;
} bw_escape;

/** Whether the node is part of where the match is played, and so no place to escape from. */
static inline bool bw_is_in_the_open(const bw_nav *nav, int32_t node)
{
    return node != BW_NONE && !(nav->nodes[node].flags & BW_NODE_TRAPPED);
}

static inline bool bw_escape_is_under_way(const bw_escape *escape)
{
    return escape->current != 0;
}

static inline void bw_escape_abandon(bw_escape *escape)
{
    escape->move_count = escape->current = 0;
}

/** Whether the moves that it is making end in the open. */
bool bw_escape_has_way_out(const bw_escape *escape);
/** One tick. `kick` is what a rocket jump would add with the best weapon held, or 0. */
bw_guidance bw_escape_guide(bw_escape *escape, const bw_journey *journey, float kick);

#endif
