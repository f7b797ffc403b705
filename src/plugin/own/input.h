/* A person's commands, from the engine to the game. None of them is trusted. */
#ifndef BW_PLUGIN_OWN_INPUT_H
#define BW_PLUGIN_OWN_INPUT_H

#include "plugin/own/state.h"

/** Carries out one that has just come. */
void bw_input_take(bw_own *own, int32_t slot, bw_engine_command command);
/** Lets time pass for someone whose commands have stopped, who would otherwise hang in the air. */
void bw_input_catch_up(bw_own *own, int32_t slot);

#endif
