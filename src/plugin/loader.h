/* All the slow work, on a thread of its own: surveying the map, watching and loading the tables,
 * and freeing what they replace. The game's thread never waits for it until the level ends. The
 * thread starts only when there is work, so a server without our bots has none. */
#ifndef BW_PLUGIN_LOADER_H
#define BW_PLUGIN_LOADER_H

#include "base/file.h"
#include "nav/nav.h"
#include "plugin/relay/motion.h"
#include "plugin/shader_scripts.h"
#include "tables/load/load.h"

typedef struct bw_loader bw_loader;

/** The loader owns these, and keeps them alive until a delivery of others is acknowledged. They
 * have the game's own gravity, speed and jump pads. */
typedef struct bw_assets {
    const bw_tables *tables;     /**< NULL until the files have once been sound. */
    const bw_level *level;       /**< NULL without `nav`. */
    const bw_level *plain_level; /**< As the map has it. Only for people; NULL if it is unsound. */
    const bw_nav *nav;           /**< NULL until surveyed; it always suits `tables`. */
    bool survey_failed;
    int32_t reloads;
    int32_t order; /**< The last bw_loader_order that these answer. */
} bw_assets;

typedef struct bw_delivery {
    bw_assets assets;
    bw_text report; /**< Whole lines for the console. */
    bw_text news;   /**< Likewise for the players' screens. They name no file. */
} bw_delivery;

typedef struct bw_loader_def {
    bw_tables_def tables;      /**< Its strings are borrowed; its packs are ignored. */
    const char *packs;         /**< The cvar bw_packs. */
    bw_bytes bsp;              /**< Becomes the loader's. */
    bw_shader_scripts shaders; /**< Likewise. */
    const char *cache_folder;  /**< Borrowed; may be NULL. */
    const bw_mode *mode;
    bool is_for_people; /**< They need the level at once, and edits whether or not bots play. */
} bw_loader_def;

/** Loads the tables before it returns, and has them waiting as the first delivery. */
bw_loader *bw_loader_create(const bw_loader_def *def);
/** Cancels and joins the thread. Accepts NULL. */
void bw_loader_destroy(bw_loader *loader);

/** Asks for the map to be surveyed, if it has not been. False if no thread could be started. */
bool bw_loader_want_survey(bw_loader *loader);
/** Tells how players move in the game. The map is surveyed again if need be. */
void bw_loader_move_as(bw_loader *loader, const bw_motion *motion);
/** Asks for the tables to be read afresh with these packs, and returns the order's number. */
int32_t bw_loader_order(bw_loader *loader, const char *packs);

/** NULL when there is no news. Switch to its assets, then acknowledge it. */
const bw_delivery *bw_loader_delivery(const bw_loader *loader);
void bw_loader_acknowledge(bw_loader *loader);

#endif
