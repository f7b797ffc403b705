/* The checks of `brainworks check`, for other commands. */
#ifndef BW_CLI_PACKS_CHECK_H
#define BW_CLI_PACKS_CHECK_H

#include "cli/cli.h"

/** Prints every problem. False if any is an error. */
bool bw_cli_packs_are_sound(const bw_cli *cli);
/** Reports a map, a bot or an order of the packs' own that could not be played. */
void bw_cli_check_lineup(const bw_cli *cli, const bw_tables *tables, bw_diagnostics *diagnostics);

#endif
