#include "cli/players.h"

bool bw_cli_read_mode(const bw_cli *cli, const bw_mode **mode)
{
    bw_error err;
    *mode = bw_mode_read(bw_cli_value(cli, "--mode"), &err);
    if (!*mode)
        bw_cli_usage(cli, "--mode: %s", err.message);
    return *mode != NULL;
}

bw_exit bw_cli_read_players(const bw_cli *cli, const bw_mode **mode, bw_roster *roster)
{
    if (!bw_cli_read_mode(cli, mode))
        return BW_EXIT_USAGE;
    bw_error err;
    const char *bots =
        bw_cli_has(cli, "--bots") ? bw_cli_value(cli, "--bots") : bw_roster_usual(*mode);
    if (!bw_roster_parse_for(bots, *mode, roster, &err))
        return bw_cli_usage(cli, "--bots: %s", err.message);
    return BW_EXIT_DONE;
}

bool bw_cli_read_minutes(const bw_cli *cli, int32_t *duration_ms)
{
    double minutes = 0;
    if (!bw_cli_number(cli, "--minutes", BW_FEWEST_MINUTES, BW_MOST_MINUTES, &minutes))
        return false;
    *duration_ms = bw_minutes_to_ms(minutes);
    return true;
}

const char *bw_cli_map_for(const bw_cli *cli, const bw_mode *mode)
{
    return mode->usual_map && !bw_cli_has(cli, "--map") ? mode->usual_map
                                                        : bw_cli_value(cli, "--map");
}
