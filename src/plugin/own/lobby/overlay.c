/* The team overlay: where each team-mate is, and how it fares. */
#include <string.h>

#include "plugin/own/lobby/parts.h"

/** The client's limits. Its first location is for places without a name. */
enum { MOST_LOCATIONS = 64, MOST_ROWS = 32 };
enum { LONGEST_PLACE = 39, LONGEST_ROWS = 1000 };

void bw_overlay_open(const bw_own *own)
{
    bw_engine_set_configstring(BW_CS_LOCATIONS, "unknown");
    for (int32_t i = 0; i < bw_imin(own->decor.location_names.count, MOST_LOCATIONS - 1); i++) {
        const bw_engine_text name =
            bw_plain_line(own->decor.location_names.items[i], LONGEST_PLACE);
        bw_engine_set_configstring(BW_CS_LOCATIONS + 1 + i, "%s", name.chars);
    }
}

static int32_t location_of(const bw_own *own, int32_t slot)
{
    const bw_player_view *player = &bw_game_snapshot(own->game)->players[slot];
    return bw_level_location(own->level, player->origin, player->cluster);
}

bw_engine_text bw_place_of(const bw_own *own, int32_t slot)
{
    const int32_t location = location_of(own, slot);
    return bw_plain_line(location == BW_NONE ? "" : own->decor.location_names.items[location],
                         LONGEST_PLACE);
}

static bw_engine_text describe_team(const bw_own *own, int32_t team)
{
    bw_text rows = { 0 };
    int32_t count = 0;
    BW_EACH_CLIENT (own, slot) {
        const bw_engine_player *record = &own->clients[slot].record;
        if (own->clients[slot].team != team)
            continue;
        const int32_t location = location_of(own, slot) + 1;
        const bw_engine_text row = bw_engine_format(
            " %d %d %d %d %d %u", slot, location < MOST_LOCATIONS ? location : 0,
            bw_imax(record->stats[BW_STAT_HEALTH], 0), record->stats[BW_STAT_ARMOUR],
            record->weapon, own->entities[slot].powerups);
        if (count == MOST_ROWS || (size_t)rows.length + strlen(row.chars) > LONGEST_ROWS)
            break;
        bw_text_format(&rows, "%s", row.chars);
        count++;
    }
    const bw_engine_text command = bw_engine_format("tinfo %d%s", count, bw_text_string(&rows));
    bw_text_free(&rows);
    return command;
}

void bw_overlay_frame(bw_own *own)
{
    if (!own->level->mode->has_teams || own->is_intermission ||
        own->time_ms < own->lobby->overlay_ms)
        return;
    own->lobby->overlay_ms = own->time_ms + BW_SECOND_MS;
    bw_engine_text commands[BW_TEAM_BLUE + 1] = { 0 };
    BW_EACH_CLIENT (own, slot) {
        const int32_t followed = own->clients[slot].followed;
        const int32_t team = own->clients[followed == BW_NONE ? slot : followed].team;
        if (!bw_is_person(own, slot) || !bw_member_of(own, slot)->wants_overlay ||
            team == BW_ENGINE_SPECTATOR)
            continue;
        if (!*commands[team].chars)
            commands[team] = describe_team(own, team);
        bw_engine_send(slot, "%s", commands[team].chars);
    }
}
