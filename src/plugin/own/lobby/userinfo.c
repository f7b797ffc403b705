/* Who a client says it is, and what everybody is told of that. */
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "plugin/own/lobby/parts.h"

enum { LONGEST_NAME = 35, LAST_COLOUR = 7, TOP_SKILL = 5, MIDDLE_SKILL = 3, NO_HANDICAP = 100 };
/** Each change is a command to every client, so they are rationed: for each, and for all. */
enum { OWN_BURST = 3, OWN_PERIOD_MS = 2000, ALL_BURST = 8, ALL_PERIOD_MS = 500 };

static void read_name(const char *info, bw_client *client)
{
    const bw_engine_text wish = bw_info_value(info, "name");
    const bw_engine_text plain = bw_plain_line(wish.chars, sizeof wish.chars);
    size_t length = 0;
    for (const char *at = plain.chars; *at && length < LONGEST_NAME; at++) {
        /* Black cannot be read on the scoreboard. */
        if (at[0] == '^' && at[1] == '0')
            at++;
        else if (!strchr(";%", *at) && (*at != ' ' || (length && client->name[length - 1] != ' ')))
            client->name[length++] = *at;
    }
    while (length > 0 && strchr(" ^", client->name[length - 1]))
        length--;
    client->name[length] = '\0';
    if (bw_player_names_match(client->name, ""))
        snprintf(client->name, sizeof client->name, "UnnamedPlayer");
}

/* Every client makes a path of it, and all players' together must fit in the engine's 16,000. */
static void read_model(const char *info, const char *key, const char *otherwise, char *out)
{
    const bw_engine_text model = bw_info_value(info, key);
    if (!bw_is_spelt_with(model.chars, "_-/*") ||
        !bw_copy_safe(out, BW_LONGEST_MODEL + 1, model.chars))
        bw_copy_safe(out, BW_LONGEST_MODEL + 1, otherwise);
}

static int32_t read_colour(const char *info, const char *key)
{
    const bw_engine_text text = bw_info_value(info, key);
    int32_t colour;
    return bw_count_read(text.chars, &colour) && colour <= LAST_COLOUR ? colour : LAST_COLOUR;
}

/** The scoreboard's icon for a bot. */
static int32_t read_skill(const char *info)
{
    const bw_engine_text text = bw_info_value(info, "skill");
    int32_t skill;
    return bw_count_read(text.chars, &skill) && skill >= 1 && skill <= TOP_SKILL ? skill
                                                                                 : MIDDLE_SKILL;
}

static int32_t read_handicap(const char *info)
{
    const bw_engine_text text = bw_info_value(info, "handicap");
    int32_t handicap;
    return bw_count_read(text.chars, &handicap) && handicap >= 1 && handicap <= NO_HANDICAP
               ? handicap
               : NO_HANDICAP;
}

void bw_userinfo_read(bw_own *own, int32_t slot)
{
    bw_client *client = &own->clients[slot];
    bw_member *member = bw_member_of(own, slot);
    const bw_engine_text info = bw_engine_userinfo(slot);
    const bw_engine_text overlay = bw_info_value(info.chars, "teamoverlay");
    const bw_engine_text old_name = bw_engine_format("%s", client->name);
    /* The engine's own choice of team model is one that OpenArena does not have. */
    const bw_engine_text team_model = bw_info_value(info.chars, "team_model");
    const bool for_team =
        own->level->mode->has_teams && *team_model.chars && !bw_is_word(team_model.chars, "james");
    read_name(info.chars, client);
    read_model(info.chars, for_team ? "team_model" : "model", "sarge", member->model);
    read_model(info.chars, for_team ? "team_headmodel" : "headmodel", member->model, member->head);
    member->colours[0] = read_colour(info.chars, "color1");
    member->colours[1] = read_colour(info.chars, "color2");
    member->skill = client->is_bot ? read_skill(info.chars) : 0;
    member->wants_overlay = strcmp(overlay.chars, "0") != 0;
    member->has_new_userinfo = false;
    client->handicap = read_handicap(info.chars);
    bw_game_handicap(own->game, slot, client->handicap);
    if (client->presence == BW_SLOT_ENTERED && strcmp(old_name.chars, client->name) != 0)
        bw_notify(own, BW_NONE, "%s^7 renamed to %s", old_name.chars, client->name);
}

static bw_engine_text describe(const bw_own *own, int32_t slot)
{
    const bw_client *client = &own->clients[slot];
    const bw_member *member = bw_member_of(own, slot);
    const bw_engine_text skill = bw_engine_format("\\skill\\%d", member->skill);
    return bw_engine_format("n\\%s\\t\\%d\\model\\%s\\hmodel\\%s\\c1\\%d\\c2\\%d\\hc\\%d\\w\\%"
                            "d\\l\\%d%s\\tt\\0\\tl\\0",
                            client->name, client->team, member->model, member->head,
                            member->colours[0], member->colours[1], client->handicap, member->wins,
                            member->losses, client->is_bot ? skill.chars : "");
}

void bw_userinfo_publish(const bw_own *own, int32_t slot)
{
    const bw_engine_text info = describe(own, slot);
    bw_engine_set_configstring(BW_PLAYER_CONFIGSTRINGS + slot, "%s", info.chars);
    bw_log_line(own, "ClientUserinfoChanged: %d %s", slot, info.chars);
}

static void refresh(bw_own *own, int32_t slot)
{
    const bw_engine_text before = describe(own, slot);
    bw_userinfo_read(own, slot);
    const bw_engine_text after = describe(own, slot);
    if (strcmp(before.chars, after.chars) != 0)
        bw_userinfo_publish(own, slot);
}

void bw_lobby_read_userinfo(bw_own *own, int32_t slot)
{
    if (own->clients[slot].is_bot)
        refresh(own, slot);
    else
        bw_member_of(own, slot)->has_new_userinfo = true;
}

/* A change that must wait is not lost: the newest is read when its turn comes. */
void bw_userinfo_frame(bw_own *own)
{
    BW_EACH_CONNECTED(own, slot)
    {
        bw_member *member = bw_member_of(own, slot);
        if (member->has_new_userinfo &&
            bw_meter_allows(own, &member->userinfo_meter, OWN_BURST, OWN_PERIOD_MS) &&
            bw_meter_allows(own, &own->lobby->userinfo_meter, ALL_BURST, ALL_PERIOD_MS))
            refresh(own, slot);
    }
}
