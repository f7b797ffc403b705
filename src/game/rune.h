/* Runes: items that are held until death. */
#ifndef BW_GAME_RUNE_H
#define BW_GAME_RUNE_H

#include "game/state.h"

/** False if the player has one already. */
bool bw_rune_give(const bw_game *game, bw_player *player, int32_t item);
/** Follows a pulse of health, before which the player had `health` and `armour`. */
void bw_rune_pulse(const bw_game *game, bw_player *player, int32_t health, int32_t armour);
/** Once a frame. */
void bw_rune_refill(const bw_game *game, bw_player *player);

#endif
