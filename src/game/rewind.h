/* Lag compensation. A person aims at where the others were some time ago, so for the instant of
 * a shot their bodies are put back there. */
#ifndef BW_GAME_REWIND_H
#define BW_GAME_REWIND_H

#include "game/state.h"

void bw_rewind_start(bw_game *game);
/** At the end of each frame. */
void bw_rewind_record(bw_game *game);
/** Moves every body but the shooter's to where it was `lag_ms` before the last frame. */
void bw_rewind(bw_game *game, const bw_player *shooter, int32_t lag_ms);
void bw_rewind_undo(bw_game *game);

#endif
