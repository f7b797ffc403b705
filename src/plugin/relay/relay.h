/* The real game module: every call is passed on in both directions, and a few are overheard. */
#ifndef BW_PLUGIN_RELAY_RELAY_H
#define BW_PLUGIN_RELAY_RELAY_H

#include "game/frame.h"
#include "plugin/engine.h"

/** Refuses anything but a native game module, and so also any copy of this plug-in. */
BW_MUST_CHECK bool bw_relay_open(const char *path, bw_error *err);
void bw_relay_close(void); /**< Whether or not one is open. */
bool bw_relay_is_open(void);
intptr_t bw_relay_call(int call, const int arguments[BW_CALL_ARGUMENTS]);

/** While this is on, a game that asks to restart its map gets the next map instead. After a duel it
 * never asks for that itself. */
void bw_relay_rotate_on_restart(bool is_on);

const bw_engine_data *bw_relay_data(void);
/** A bit for each slot that the game has accepted a client in, the stock bots included. */
uint64_t bw_relay_clients(void);
/** The team whose turn it is to attack, if the game has named one. */
bw_team bw_relay_attackers(void);
/** Whether the bytes are a game module compiled for the engine's virtual machine. */
bool bw_is_bytecode(const bw_bytes *bytes);

#endif
