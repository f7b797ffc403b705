/* Placing a blast. A missile that misses the chest flies on harmlessly, while one that is aimed at
 * a floor, a wall or a ceiling beside the target bursts there, even round a corner. */
#ifndef BW_BRAIN_COMBAT_SPLASH_H
#define BW_BRAIN_COMBAT_SPLASH_H

#include "brain/bot.h"
#include "brain/perception/awareness.h"

/** Moves `mark`, which starts on the target's body, to where a shot does most to a target that will
 * be as in `met`. False if no shot would reach it. `seen` is the target's origin now. */
bool bw_place_blast(const bw_bot *bot, const bw_weapon *weapon, const bw_sighting *met,
                    bw_vec3 seen, bw_vec3 *mark);

#endif
