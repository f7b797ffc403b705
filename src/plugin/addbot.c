/* The stock game's `addbot`, which its menus send. It can seat one of our characters, or one of our
 * bots with the name and the model of the game's. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "plugin/blocks.h"
#include "plugin/host.h"

#define STOCK_LEVEL "4"

static bool find_in(const char *path, const char *name, bw_identity *wish)
{
    bw_bytes file;
    bw_error err;
    if (!bw_engine_read(path, BW_LONGEST_BLOCK_FILE, &file, &err))
        return false;
    bool is_found = false;
    for (const char *block = file.data; !is_found && bw_block_next(&block);) {
        const bw_engine_text listed = bw_block_value(block, "name");
        const bw_engine_text model = bw_block_value(block, "model");
        is_found = bw_compare_folded(listed.chars, name) == 0;
        if (is_found) {
            bw_copy_safe(wish->name, sizeof wish->name, listed.chars);
            bw_copy_safe(wish->model, sizeof wish->model, model.chars);
        }
    }
    free(file.data);
    return is_found;
}

/** A name that the game does not list leaves the wish as it is. */
static void dress(const char *name, bw_identity *wish)
{
    enum { LIST_BYTES = 8192 };
    char names[LIST_BYTES];
    int32_t left = bw_engine_list_files("scripts", ".bot", names, sizeof names);
    bw_engine_text path = { "scripts/bots.txt" };
    for (const char *next = names; !find_in(path.chars, name, wish) && left-- > 0;
         next += strlen(next) + 1)
        path = bw_engine_format("scripts/%s", next);
}

bool bw_host_serves_menus(void)
{
    return bw_cvar_number("bw_menus") != 0 && bw_cvar_number("cl_running") != 0;
}

bool bw_host_is_single_player(void)
{
    return bw_cvar_number("g_gametype") == BW_SINGLE_PLAYER;
}

bool bw_stock_addbot_is_ours(const bw_host *host)
{
    const bw_engine_text name = bw_engine_word(1);
    return host->own ||
           (bw_host_can_play(host) && host->assets.tables &&
            (bw_host_serves_menus() || bw_tables_character(host->assets.tables, name.chars)));
}

static bool is_engaged(const bw_host *host, const bw_character *character)
{
    BW_EACH_SEAT (host, slot)
        if (bw_tables_character(host->assets.tables, host->seats[slot].who.preset) == character)
            return true;
    for (int32_t i = 0; i < host->waiting_count; i++)
        if (bw_tables_character(host->assets.tables, host->waiting[i].preset) == character)
            return true;
    return false;
}

/* In single player the game names the opponents, and each gets a stand-in from the cast: the same
 * one on every map, where it can. */
static const bw_character *character_for(const bw_host *host, const char *name)
{
    const bw_tables *tables = host->assets.tables;
    const bw_character *named = tables ? bw_tables_character(tables, name) : NULL;
    const uint64_t first = bw_hash(0, name, strlen(name));
    for (int32_t i = 0;
         tables && !named && bw_host_is_single_player() && i < tables->character_count; i++) {
        const bw_character *other =
            &tables->characters[(first % (uint64_t)tables->character_count + (uint64_t)i) %
                                (uint64_t)tables->character_count];
        named = is_engaged(host, other) ? NULL : other;
    }
    return named;
}

static bool read_wish(const bw_host *host, bw_identity *wish, bw_error *err)
{
    const bw_engine_text name = bw_engine_word(1);
    const bw_engine_text skill = bw_engine_word(2);
    const bw_engine_text team = bw_engine_word(3);
    const bw_engine_text alias = bw_engine_word(5);
    if (!*name.chars)
        return BW_FAIL(err, "write addbot NAME [SKILL] [TEAM], as in addbot Sarge 3 red");
    if (!bw_copy_safe(wish->preset, sizeof wish->preset, *skill.chars ? skill.chars : STOCK_LEVEL))
        return BW_FAIL(err, "a skill is a level from 1 to 5, or the name of a preset");
    if (*team.chars && !bw_team_read(team.chars, &wish->team))
        return BW_FAIL(err, "the team is red, blue or free");
    const bw_character *character = character_for(host, name.chars);
    if (character) {
        const bw_engine_text at_level =
            bw_engine_format("%s%s%s", character->id, *skill.chars ? "@" : "", skill.chars);
        if (!bw_copy_safe(wish->preset, sizeof wish->preset, at_level.chars))
            return BW_FAIL(err, "the name of the character %s is too long", character->id);
    }
    if (character && !*alias.chars)
        return true;
    dress(name.chars, wish);
    const bw_engine_text called = bw_engine_format("%s", *alias.chars  ? alias.chars
                                                         : *wish->name ? wish->name
                                                                       : name.chars);
    if (!bw_player_name_check(called.chars, err))
        return false;
    /* The menu lets the same bot be chosen again and again. */
    *wish->name = '\0';
    bw_take_name_like(host, called.chars, wish);
    wish->was_named = true;
    return true;
}

void bw_command_stock_addbot(bw_host *host)
{
    bw_identity wish = { 0 };
    bw_error err;
    if (read_wish(host, &wish, &err))
        bw_waiting_add(host, &wish);
    else
        bw_say("cannot add a bot: %s", err.message);
}
