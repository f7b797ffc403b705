/* Games keep a player's weapons and armour in different places. Read from the wrong ones, a bot
 * would think that it had no weapon, and never fire. */
#include "plugin/relay/mirror_state.h"

static bool is_armed(const bw_engine_player *player)
{
    return player->type == BW_PLAYER_ALIVE && player->team != BW_ENGINE_SPECTATOR &&
           player->weapon > 0 && player->weapon < BW_GAME_WEAPONS;
}

/* The weapon in hand must be among those held. Armour could pass for that, but not for both. */
static bool suits_anyone(const bw_game_layout_stats *stats, const bw_engine_data *data,
                         uint64_t seats)
{
    for (; seats; seats &= seats - 1) {
        const bw_engine_player *player = bw_engine_player_at(data, __builtin_ctzll(seats));
        if (bw_stats_hold(stats, player, player->weapon) && player->stats[stats->full_health] > 0)
            return true;
    }
    return false;
}

void bw_mirror_check_stats(bw_mirror *mirror, const bw_engine_data *data, uint64_t seats)
{
    if (mirror->has_checked_stats)
        return;
    uint64_t armed = 0;
    for (; seats; seats &= seats - 1)
        if (is_armed(bw_engine_player_at(data, __builtin_ctzll(seats))))
            armed |= seats & -seats;
    mirror->has_checked_stats = armed != 0;
    if (!armed || suits_anyone(&mirror->stats, data, armed))
        return;
    const bw_game_layout *other = NULL;
    for (int32_t i = 0; i < mirror->tables->game_count && !other; i++)
        if (suits_anyone(&mirror->tables->games[i].stats, data, armed))
            other = &mirror->tables->games[i];
    bw_error problem;
    if (other) {
        mirror->stats = other->stats;
        bw_error_set(&problem,
                     "games.%s.stats does not fit this game, so the bots use games.%s.stats, "
                     "which does. To say so, set bw_numbering to %s.",
                     mirror->game->name, other->name, other->name);
    } else {
        bw_error_set(&problem,
                     "games.%s.stats does not fit this game, so the bots cannot tell which "
                     "weapons they hold. Describe it in a file under games, and name that in "
                     "bw_numbering.",
                     mirror->game->name);
    }
    mirror->audit.warn(mirror->audit.context, problem.message);
}
