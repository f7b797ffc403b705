#include "cli/players.h"

#include "tables/schema/text_list.h"

/** NULL if the packs name none, or one that loading them will refuse. */
static const bw_mode *mode_of_packs(const bw_cli *cli)
{
    bw_error unheard;
    return *cli->pack.mode ? bw_mode_read(cli->pack.mode, &unheard) : NULL;
}

bool bw_cli_read_mode(const bw_cli *cli, const bw_mode **mode)
{
    bw_error err;
    *mode = bw_cli_has(cli, "--mode") ? NULL : mode_of_packs(cli);
    if (!*mode)
        *mode = bw_mode_read(bw_cli_value(cli, "--mode"), &err);
    if (!*mode)
        bw_cli_usage(cli, "--mode: %s", err.message);
    return *mode != NULL;
}

const char *bw_cli_bots_for(const bw_cli *cli, const bw_mode *mode)
{
    if (bw_cli_has(cli, "--bots"))
        return bw_cli_value(cli, "--bots");
    bw_roster roster;
    bw_error err;
    if (!*cli->pack.bots)
        return NULL;
    if (bw_roster_parse_for(cli->pack.bots, mode, &roster, &err))
        return cli->pack.bots;
    bw_cli_note("The pack's own bots do not play, because %s. Choose some with --bots.",
                err.message);
    return NULL;
}

bw_exit bw_cli_read_players(const bw_cli *cli, const bw_mode **mode, bw_roster *roster)
{
    if (!bw_cli_read_mode(cli, mode))
        return BW_EXIT_USAGE;
    bw_error err;
    const char *bots = bw_cli_bots_for(cli, *mode);
    bots = bots ? bots : bw_roster_usual(*mode);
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

/* The packs' maps were chosen for their own mode, and may lack what another needs. */
const char *const *bw_cli_maps_for(const bw_cli *cli, const bw_mode *mode, bw_pool *pool,
                                   int32_t *count)
{
    const char *const *given = bw_cli_values(cli, "--map", pool, count);
    if (*count > 0 || (mode != mode_of_packs(cli) && mode->needs[0].classname))
        return given;
    return bw_list_texts(cli->pack.maps, pool, count);
}

const char *bw_cli_map_for(const bw_cli *cli, const bw_mode *mode, bw_pool *pool)
{
    int32_t count;
    const char *const *names = bw_cli_maps_for(cli, mode, pool, &count);
    return count > 0 ? names[0] : mode->usual_map ? mode->usual_map : BW_USUAL_MAP;
}
