/* --mode, --bots and --minutes, for every command that takes them. */
#ifndef BW_CLI_PLAYERS_H
#define BW_CLI_PLAYERS_H

#include "cli/cli.h"
#include "match/roster.h"

/* clang-format off */
#define BW_BOTS_FLAG                                                                               \
    { "--bots", "LIST", BW_USUAL_ROSTER, false,                                                    \
      "Who plays: pro,novice is two bots, average:8 is eight, and pro:4/average:4 is red "         \
      "against blue. A character's name will do too. Levels 1 to 5 go from novice to pro, and "    \
      "may be fractions." }
#define BW_PLAYERS_FLAGS                                                                           \
    BW_BOTS_FLAG, { "--mode", BW_MODE_CHOICES, BW_USUAL_MODE, false, "The kind of match." }
/* clang-format on */

/** Prints why the value will not do and returns false. */
BW_MUST_CHECK bool bw_cli_read_mode(const bw_cli *cli, const bw_mode **mode);
/** Those of --bots, or else the packs' own if they suit the mode; otherwise NULL. */
const char *bw_cli_bots_for(const bw_cli *cli, const bw_mode *mode);
bw_exit bw_cli_read_players(const bw_cli *cli, const bw_mode **mode, bw_roster *roster);
/** Prints why the value will not do and returns false. Rounds to whole ticks. */
BW_MUST_CHECK bool bw_cli_read_minutes(const bw_cli *cli, int32_t *duration_ms);
/** Each --map, or else the packs' own if they suit the mode. There may be none. */
const char *const *bw_cli_maps_for(const bw_cli *cli, const bw_mode *mode, bw_pool *pool,
                                   int32_t *count);
/** The first of those, or else the usual one. */
const char *bw_cli_map_for(const bw_cli *cli, const bw_mode *mode, bw_pool *pool);

#endif
