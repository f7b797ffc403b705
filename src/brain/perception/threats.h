/* Missiles that the bot has noticed, and where it expects them to go. */
#ifndef BW_BRAIN_PERCEPTION_THREATS_H
#define BW_BRAIN_PERCEPTION_THREATS_H

#include "brain/bot.h"

/** Sizes of buffers. A path is long enough for the longest `dodge.foresight`: see dodge.c. */
enum { BW_MAX_THREATS = 16, BW_THREAT_TICKS = 32 };

typedef struct bw_threat {
    int32_t id, weapon;
    int32_t noticed_ms, seen_ms;
    float power;      /**< The factor on its damage. */
    int32_t start_ms; /**< The time of the first point. */
    bw_vec3 path[BW_THREAT_TICKS + 1];
    int32_t last; /**< The index of the last point; it stays there if it does not burst. */
    bool bursts;
    /** It turns after the bot, so its path depends on the bot's own: only the first point holds. */
    bool pursues;
    bw_vec3 velocity; /**< At the first point. */
    bw_vec3 error;    /**< In the eye's judgement of its velocity, as a share of its speed. */
    bool is_mine;     /**< A mine, which bursts when someone comes near. */
} bw_threat;

typedef struct bw_threats {
    bw_threat items[BW_MAX_THREATS];
    int32_t count;
} bw_threats;

/** Whether the missile could come near enough to matter, judged without a trace. */
bool bw_threat_may_matter(const bw_bot *bot, const bw_missile *missile);
/** NULL if it has not been noticed. */
bw_threat *bw_threats_find(bw_threats *threats, int32_t id);
/** Notices the missile, or follows one already noticed. */
void bw_threats_note(bw_bot *bot, const bw_missile *missile, bw_threat *known);
/** Drops those that were not noted this frame. */
void bw_threats_sweep(bw_bot *bot);

#endif
