/* Noticing that the bot is stuck, whatever the cause; escaping; and in the end giving up the life.
 */
#ifndef BW_BRAIN_PLANNING_STALL_H
#define BW_BRAIN_PLANNING_STALL_H

#include "brain/bot.h"
#include "nav/follow/escape.h"

/** The size of a buffer. Samples are spaced so that they cover `escape.give_up_time`. */
enum { BW_STALL_SAMPLES = 32 };

typedef struct bw_stall {
    struct {
        bw_vec3 origin;
        int32_t time_ms;
    } samples[BW_STALL_SAMPLES]; /**< A ring of where it has been. */
    int32_t sample_count;
    float height;       /**< At which it last stood or swam. */
    int32_t arrived_ms; /**< Since when it has stayed about where it is. */
    int32_t free_ms;    /**< When it was last in the open map, or hit someone from where it is. */
    int32_t
        had_reason_ms; /**< When it last had reason to stay: a fight, or something to wait for. */
    int32_t hits, hit_ms;
    bool escaping;
    bw_escape escape;
} bw_stall;

void bw_stall_clear(bw_bot *bot);
/** Replaces the guidance while the bot is stuck. */
void bw_stall_review(bw_bot *bot, const bw_journey *journey, bw_guidance *guidance);
/** Whether nothing has helped, and a new life is the only way out. */
bool bw_is_stuck_for_good(const bw_bot *bot);

#endif
