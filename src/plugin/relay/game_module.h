/* Finding the real game module, and keeping the server up when there is none. */
#ifndef BW_PLUGIN_RELAY_GAME_MODULE_H
#define BW_PLUGIN_RELAY_GAME_MODULE_H

#include "plugin/engine.h"

/** Opens the relay. Otherwise says why not, and has a bytecode game restarted without us. */
bool bw_game_find(void);
/** Answers the engine in place of a game that was not found. */
intptr_t bw_game_stand_in(int call);

#endif
