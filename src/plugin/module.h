/* The game in which the bots are seated: the real one behind the relay, or our own. To the rest of
 * the plug-in both are a game module. */
#ifndef BW_PLUGIN_MODULE_H
#define BW_PLUGIN_MODULE_H

#include "plugin/engine.h"
#include "plugin/own/own.h"

/** NULL chooses the relay. */
void bw_module_use(bw_own *own);
intptr_t bw_module_call(int call, const int arguments[BW_CALL_ARGUMENTS]);
#define BW_TELL_GAME(call, ...) bw_module_call(call, (const int[BW_CALL_ARGUMENTS]){ __VA_ARGS__ })

const bw_engine_data *bw_module_data(void);
/** A bit for each slot that the game has accepted a client in, the stock bots included. */
uint64_t bw_module_clients(void);

#endif
