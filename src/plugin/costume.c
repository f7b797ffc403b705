/* What a bot is called and what it wears: its character's, or the next from the lists. */
#include <stdio.h>
#include <string.h>

#include "plugin/host.h"

bool bw_name_is_taken(const bw_host *host, const char *name)
{
    for (int32_t slot = 0; slot < BW_MAX_PLAYERS; slot++) {
        if (!(bw_module_clients() & bw_slot_bit(slot)))
            continue;
        const bw_engine_text info = bw_engine_player_info(slot);
        const bw_engine_text theirs = bw_info_value(info.chars, "n");
        if (bw_player_names_match(name, theirs.chars))
            return true;
    }
    for (int32_t i = 0; i < host->waiting_count; i++)
        if (bw_player_names_match(name, host->waiting[i].name))
            return true;
    return false;
}

void bw_take_name_like(const bw_host *host, const char *name, bw_identity *who)
{
    bw_player_name choice = { "" };
    bw_copy_safe(choice.chars, sizeof choice.chars, name);
    for (uint8_t number = 2;
         !bw_player_names_match(choice.chars, who->name) && bw_name_is_taken(host, choice.chars);
         number++)
        choice = bw_namesake(name, number);
    memcpy(who->name, choice.chars, sizeof who->name);
}

static bool is_name_of_ours(const bw_host *host, const char *name)
{
    BW_EACH_SEAT (host, slot)
        if (strcmp(host->seats[slot].who.name, name) == 0)
            return true;
    return false;
}

static void choose_name(const bw_host *host, bw_identity *who)
{
    const bw_name_list *names = &host->assets.tables->names;
    for (int32_t i = 0;; i++) {
        if (i < names->count)
            bw_copy_safe(who->name, sizeof who->name, names->items[i]);
        else
            snprintf(who->name, sizeof who->name, "Bot%d", i - names->count + 1);
        /* The first test is only the quicker. */
        if (!is_name_of_ours(host, who->name) && !bw_name_is_taken(host, who->name))
            return;
    }
}

/** The first of those least worn. */
static void choose_model(const bw_host *host, bw_identity *who)
{
    const bw_name_list *models = &host->assets.tables->models;
    int32_t fewest = INT32_MAX;
    for (int32_t i = 0; i < models->count && fewest > 0; i++) {
        int32_t wearers = 0;
        BW_EACH_SEAT (host, slot)
            wearers += strcmp(host->seats[slot].who.model, models->items[i]) == 0;
        if (wearers < fewest) {
            fewest = wearers;
            bw_copy_safe(who->model, sizeof who->model, models->items[i]);
        }
    }
}

void bw_costume_fit(const bw_host *host, bw_identity *who)
{
    const bw_tables *tables = host->assets.tables;
    const bw_character *character = bw_tables_character(tables, who->preset);
    const bw_player_name own = character ? bw_character_name(character) : (bw_player_name){ "" };
    if (*own.chars && !who->was_named)
        bw_take_name_like(host, own.chars, who);
    if (!*who->name)
        choose_name(host, who);
    if (character && *character->model)
        bw_copy_safe(who->model, sizeof who->model, character->model);
    if (!*who->model)
        choose_model(host, who);
    who->colours[0] = character ? character->colour : BW_COLOUR_RED;
    who->colours[1] = character ? character->second_colour : BW_COLOUR_MAGENTA;
    bw_skill skill;
    bw_error unheard;
    if (!bw_tables_skill(tables, who->preset, &skill, &unheard))
        return;
    who->has_adapted = who->has_adapted && skill.adapt.kill_share > 0;
    if (who->has_adapted)
        bw_tables_move_to_level(tables, who->level, &skill);
    else
        who->level = bw_tables_level_of(tables, &skill);
    who->handicap = bw_handicap_of(&skill);
}

void bw_costume_refit(bw_host *host, int32_t slot)
{
    bw_identity *who = &host->seats[slot].who;
    const bw_engine_text before = bw_identity_write(who, "");
    bw_costume_fit(host, who);
    const bw_engine_text after = bw_identity_write(who, "");
    if (strcmp(before.chars, after.chars) != 0)
        bw_seat_announce(host, slot);
}

void bw_costume_follow(bw_host *host, int32_t slot)
{
    const bw_bot *bot = host->seats[slot].bot;
    bw_identity *who = &host->seats[slot].who;
    const bw_skill *skill = bw_bot_skill(bot);
    if (skill->adapt.kill_share == 0 || bw_bot_level(bot) == who->level)
        return;
    /* Each announcement is a command to every client, so only what they show is worth one. */
    const bool shows = bw_round(bw_bot_level(bot)) != bw_round(who->level) ||
                       bw_handicap_of(skill) != who->handicap;
    who->has_adapted = true;
    who->level = bw_bot_level(bot);
    who->handicap = bw_handicap_of(skill);
    if (shows)
        bw_seat_announce(host, slot);
    else
        bw_seat_publish(host, slot);
}
