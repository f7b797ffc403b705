/* The game's lists, such as scripts/bots.txt: blocks in braces, each a series of keys and values.
 */
#ifndef BW_PLUGIN_BLOCKS_H
#define BW_PLUGIN_BLOCKS_H

#include "plugin/engine.h"

enum { BW_LONGEST_BLOCK_FILE = 1 << 16 };

/** Moves `*text` to just inside the next block. False if there is none. */
bool bw_block_next(const char **text);
/** `block` is just inside one. Empty when the key is not there. */
bw_engine_text bw_block_value(const char *block, const char *key);

#endif
