/* The trigger: firing when the shot is believed to be lined up, and safe. */
#ifndef BW_BRAIN_COMBAT_TRIGGER_H
#define BW_BRAIN_COMBAT_TRIGGER_H

#include "brain/bot.h"

typedef struct bw_trigger_finger {
    int32_t near_since_ms; /**< When the aim last came near the target. */
    int32_t spray_until_ms, release_ms;
    float bearable; /**< The damage that it will take from its own blast, before any factors. */
} bw_trigger_finger;

/** The bot holds a shot that would burst nearer to it than this. */
float bw_unsafe_distance(const bw_bot *bot, const bw_weapon *weapon);
bool bw_should_fire(bw_bot *bot);

#endif
