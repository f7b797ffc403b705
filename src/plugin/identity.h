/* Who a bot is, and how that is written into its userinfo, which outlives the plug-in. */
#ifndef BW_PLUGIN_IDENTITY_H
#define BW_PLUGIN_IDENTITY_H

#include "plugin/engine.h"
#include "tables/game_text.h"
#include "world/map/level.h"

enum { BW_GUID_DIGITS = 32 };

/** Each string passes bw_is_info_safe. */
typedef struct bw_identity {
    char name[BW_LONGEST_PLAYER_NAME + 1];
    char preset[BW_LONGEST_WORD + 1];
    char model[BW_LONGEST_WORD + 1];
    char guid[BW_GUID_DIGITS + 1];
    bw_colour colours[2];
    float level;
    int32_t handicap; /**< In hundredths; 0 until it is known. */
    bool has_adapted; /**< It has reached `level` by adapting, and carries on from there. */
    bw_team team;
    bool was_named;   /**< The operator chose its name, which then wins over its character's. */
    bool is_filler;   /**< Seated for bw_fill, and so gives its seat back. */
    bool was_placed;  /**< The operator chose its team, so it is not moved to even the sides. */
    bool is_watching; /**< The operator made it a spectator. */
} bw_identity;

/** Copies safe text that fits; otherwise leaves `out` alone. */
bool bw_copy_safe(char *out, size_t size, const char *text);
/** Empty when the key is not there. */
bw_engine_text bw_info_value(const char *info, const char *key);

/** "red", "blue" or "free". */
const char *bw_team_word(bw_team team);
bool bw_team_read(const char *word, bw_team *out);

/** `password` may be empty. */
bw_engine_text bw_identity_write(const bw_identity *who, const char *password);
/** False for a userinfo that bw_identity_write did not make. */
bool bw_identity_read(const char *userinfo, bw_identity *out);

#endif
