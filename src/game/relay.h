/* The map's wiring: one entity activates others, and relays do the odd jobs at the far end. */
#ifndef BW_GAME_RELAY_H
#define BW_GAME_RELAY_H

#include "game/state.h"

void bw_relays_start(bw_game *game);
void bw_relays_step(bw_game *game);
void bw_signals_deliver(bw_game *game);

#endif
