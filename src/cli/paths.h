/* The files and folders that a command line names, looked over before any command runs. */
#ifndef BW_CLI_PATHS_H
#define BW_CLI_PATHS_H

#include "cli/cli.h"

/** Refuses an output file that is also an input or another output, and a --game-dir that is not
 * there. */
bw_exit bw_cli_check_paths(const bw_cli *cli);

#endif
