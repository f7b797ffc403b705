/* Telling what happens: events for the host, sounds for players, and signals for the map. */
#ifndef BW_GAME_EVENTS_H
#define BW_GAME_EVENTS_H

#include "game/state.h"

bw_event bw_event_of(const bw_game *game, bw_event_kind kind, int32_t actor, bw_vec3 origin);
void bw_emit(const bw_game *game, const bw_event *event);
void bw_sound_at(bw_game *game, bw_sound sound);
void bw_player_sound(bw_game *game, const bw_player *player, bw_sound_kind kind, int32_t what);
/** Queues the activations, so that none happens in the middle of a shot or a push. */
void bw_signal_all(bw_game *game, bw_targets targets, int32_t activator);

#endif
