/* An engine for fuzzing our own game module. It requires that all it is asked to do is harmless. */
#ifndef BW_TESTS_FUZZ_ENGINE_H
#define BW_TESTS_FUZZ_ENGINE_H

#include "plugin/engine.h"

enum { FUZZ_SLOTS = 4, FUZZ_WORDS = 8, FUZZ_CVARS = 96, FUZZ_CONFIGSTRINGS = 1024 };

typedef struct fuzz_client {
    bool is_connected;
    bw_engine_text userinfo;
    bw_engine_command input;
    int32_t unacknowledged;
} fuzz_client;

typedef struct fuzz_engine_state {
    fuzz_client clients[FUZZ_SLOTS];
    bw_engine_text words[FUZZ_WORDS];
    int32_t word_count;
    bool wants_level; /**< The console has been asked for one. */
    bw_bytes map;
    void (*drop)(int32_t slot);
} fuzz_engine_state;

extern fuzz_engine_state fuzz_engine;

/** Forgets everything, and becomes the engine that the plug-in calls. */
void fuzz_engine_start(bw_bytes map, void (*drop)(int32_t slot));

#endif
