/* The stock game's `addbot`, which its menus send. Under our own rules it seats one of our bots,
 * with the name and the model of the game's. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

/* The menu lets the same bot be chosen again and again. */
static void number_namesake(const bw_host *host, bw_identity *wish)
{
    const bw_identity first = *wish;
    for (uint8_t number = 2; bw_name_is_taken(host, wish->name); number++)
        snprintf(wish->name, sizeof wish->name, "%.*s%d", BW_LONGEST_PLAYER_NAME - 3, first.name,
                 number);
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
    dress(name.chars, wish);
    const bw_engine_text called = bw_engine_format("%s", *alias.chars  ? alias.chars
                                                         : *wish->name ? wish->name
                                                                       : name.chars);
    if (!bw_player_name_check(called.chars, err))
        return false;
    bw_copy_safe(wish->name, sizeof wish->name, called.chars);
    number_namesake(host, wish);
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
