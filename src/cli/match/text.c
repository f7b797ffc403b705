#include "cli/match/text.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/number.h"
#include "base/units.h"
#include "cli/packs/into.h"
#include "cli/style_table.h"
#include "cli/table.h"
#include "match/view.h"
#include "tables/schema/setting.h"

enum { NAME_WIDTH = 10 };

bw_clock_text bw_format_clock(int32_t time_ms)
{
    const int32_t seconds = time_ms / BW_SECOND_MS;
    bw_clock_text text;
    snprintf(text.chars, sizeof text.chars, "%d:%02d", seconds / BW_MINUTE_S,
             seconds % BW_MINUTE_S);
    return text;
}

static const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

static int64_t count_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

static void print_heading(const json_t *result, const bw_mode *mode)
{
    const json_t *players = json_object_get(result, "players");
    const int32_t time_ms = (int32_t)lround(bw_json_number_at(result, "seconds") * BW_SECOND_MS);
    const int64_t reloads = count_at(result, "reloads");
    int64_t kills = 0;
    for (size_t seat = 0; seat < json_array_size(players); seat++)
        kills += count_at(json_array_get(players, seat), "kills");
    bw_cli_print("%s on %s, %s played", mode->title, bw_json_string_at(result, "map"),
                 bw_format_clock(time_ms).chars);
    if (json_object_get(result, "seed"))
        bw_cli_print(", seed %" PRId64, count_at(result, "seed"));
    if (json_is_false(json_object_get(result, "finished")))
        bw_cli_print(", unfinished");
    bw_cli_print(
        ": %" PRId64 " kill%s, %s a minute", kills, plural(kills),
        bw_number_fixed(bw_share_of(kills * BW_MINUTE_S * BW_SECOND_MS, time_ms), 1).chars);
    const int64_t rounds = count_at(result, "rounds");
    if (mode->has_rounds)
        bw_cli_print(", %" PRId64 " round%s", rounds, plural(rounds));
    if (reloads > 0)
        bw_cli_print(", %" PRId64 " reload%s", reloads, plural(reloads));
    bw_cli_print("\n");
}

/** A new list, best first. Equal scores go by seat. */
static json_t *by_score(const json_t *players)
{
    json_t *order = json_array();
    for (size_t seat = 0; seat < json_array_size(players); seat++) {
        json_t *player = json_array_get(players, seat);
        size_t place = seat;
        while (place > 0 &&
               count_at(json_array_get(order, place - 1), "score") < count_at(player, "score"))
            place--;
        json_array_insert(order, place, player);
    }
    return order;
}

static void add_count(bw_text_table *table, int64_t count)
{
    bw_table_cell(table, "%" PRId64, count);
}

static void add_share(bw_text_table *table, int64_t part, int64_t whole)
{
    bw_table_cell(table, "%s%%", bw_number_fixed(BW_PERCENT * bw_share_of(part, whole), 0).chars);
}

/** `team` is empty in a mode without any. */
static void print_scoreboard(const json_t *result, const char *team, const bw_mode *mode)
{
    const bool has_objectives = bw_mode_has_objectives(mode);
    const bool has_flags = has_objectives || bw_mode_needs(mode, BW_RED_FLAG);
    json_t *order = by_score(json_object_get(result, "players"));
    int name_width = NAME_WIDTH, width = NAME_WIDTH; /* The same for both teams. */
    for (size_t place = 0; place < json_array_size(order); place++) {
        const json_t *player = json_array_get(order, place);
        name_width = bw_imax(name_width, (int)strlen(bw_json_string_at(player, "name")));
        width = bw_imax(width, (int)strlen(bw_json_string_at(player, "skill")));
    }
    if (*team)
        bw_cli_print("\n%s team: %" PRId64, strcmp(team, "red") == 0 ? "Red" : "Blue",
                     count_at(json_object_get(json_object_get(result, "teams"), team), "score"));
    bw_text_table table = { .gap = 1 };
    bw_table_column(&table, "Player", BW_ALIGN_LEFT, name_width);
    bw_table_column(&table, "Skill", BW_ALIGN_LEFT, width);
    bw_table_column(&table, "Score", BW_ALIGN_RIGHT, 6);
    bw_table_column(&table, "Kills", BW_ALIGN_RIGHT, 6);
    bw_table_column(&table, "Deaths", BW_ALIGN_RIGHT, 7);
    bw_table_column(&table, "Accuracy", BW_ALIGN_RIGHT, 9);
    bw_table_column(&table, "Damage", BW_ALIGN_RIGHT, 8);
    bw_table_column(&table, "Pickups", BW_ALIGN_RIGHT, 8);
    if (has_flags) {
        bw_table_column(&table, "Captures", BW_ALIGN_RIGHT, 8);
        bw_table_column(&table, has_objectives ? "Takes" : "Returns", BW_ALIGN_RIGHT, 8);
    }
    for (size_t place = 0; place < json_array_size(order); place++) {
        const json_t *player = json_array_get(order, place);
        if (strcmp(bw_json_string_at(player, "team"), team) != 0)
            continue;
        bw_table_cell(&table, "%s", bw_json_string_at(player, "name"));
        bw_table_cell(&table, "%s", bw_json_string_at(player, "skill"));
        add_count(&table, count_at(player, "score"));
        add_count(&table, count_at(player, "kills"));
        add_count(&table, count_at(player, "deaths"));
        add_share(&table, count_at(player, "hits"), count_at(player, "shots"));
        add_count(&table, count_at(player, "damage_dealt"));
        add_count(&table, count_at(player, "pickups"));
        if (has_flags) {
            add_count(&table, count_at(player, "captures"));
            add_count(&table, count_at(player, has_objectives ? "flag_pickups" : "flag_returns"));
        }
    }
    bw_cli_print("\n");
    bw_table_print(&table);
    json_decref(order);
}

typedef BW_LIST(bw_weapon_tally) weapon_rows;

static weapon_rows read_weapons(json_t *result)
{
    weapon_rows rows = { 0 };
    const char *name = NULL;
    json_t *row = NULL;
    json_object_foreach (json_object_get(result, "weapons"), name, row) {
        const bw_weapon_tally weapon = { .name = name,
                                         .shots = count_at(row, "shots"),
                                         .hits = count_at(row, "hits"),
                                         .damage = count_at(row, "damage"),
                                         .kills = count_at(row, "kills"),
                                         .held_ms = llround(bw_json_number_at(row, "seconds_held") *
                                                            BW_SECOND_MS) };
        BW_PUSH(rows, weapon);
    }
    return rows;
}

static bool outranks(const bw_weapon_tally *a, const bw_weapon_tally *b)
{
    if (a->kills != b->kills)
        return a->kills > b->kills;
    return a->damage != b->damage ? a->damage > b->damage : a < b;
}

/** The weapon in use that ranks next below `above`; with NULL, the deadliest. */
static const bw_weapon_tally *next_weapon(const weapon_rows *weapons, const bw_weapon_tally *above)
{
    const bw_weapon_tally *best = NULL;
    for (int32_t i = 0; i < weapons->count; i++) {
        const bw_weapon_tally *weapon = &weapons->items[i];
        if (weapon->held_ms > 0 && (!above || outranks(above, weapon)) &&
            (!best || outranks(weapon, best)))
            best = weapon;
    }
    return best;
}

static void print_weapons(const weapon_rows *weapons)
{
    bw_weapon_tally all = { 0 };
    for (int32_t i = 0; i < weapons->count; i++) {
        all.kills += weapons->items[i].kills;
        all.held_ms += weapons->items[i].held_ms;
    }
    bw_text_table table = { .gap = 1 };
    bw_table_column(&table, "Weapon", BW_ALIGN_LEFT, NAME_WIDTH);
    bw_table_column(&table, "Kills", BW_ALIGN_RIGHT, 6);
    bw_table_column(&table, "Share", BW_ALIGN_RIGHT, 6);
    bw_table_column(&table, "Shots", BW_ALIGN_RIGHT, 7);
    bw_table_column(&table, "Hits", BW_ALIGN_RIGHT, 7);
    bw_table_column(&table, "Accuracy", BW_ALIGN_RIGHT, 9);
    bw_table_column(&table, "Damage", BW_ALIGN_RIGHT, 8);
    bw_table_column(&table, "In hand", BW_ALIGN_RIGHT, 8);
    for (const bw_weapon_tally *row = next_weapon(weapons, NULL); row;
         row = next_weapon(weapons, row)) {
        bw_table_cell(&table, "%s", row->name);
        add_count(&table, row->kills);
        add_share(&table, row->kills, all.kills);
        add_count(&table, row->shots);
        add_count(&table, row->hits);
        add_share(&table, row->hits, row->shots);
        add_count(&table, row->damage);
        add_share(&table, row->held_ms, all.held_ms);
    }
    bw_cli_print("\n");
    bw_table_print(&table);
}

/** The deaths that the kills in the weapons' table do not account for. */
static void print_other_deaths(const json_t *deaths_by, const weapon_rows *weapons)
{
    int64_t counts[BW_CAUSE_COUNT];
    for (int32_t cause = 0; cause < BW_CAUSE_COUNT; cause++)
        counts[cause] = count_at(deaths_by, bw_cause_name((bw_cause)cause));
    for (int32_t i = 0; i < weapons->count; i++)
        counts[BW_CAUSE_WEAPON] -= weapons->items[i].kills;
    bool any = false;
    for (int32_t cause = 0; cause < BW_CAUSE_COUNT; cause++) {
        if (counts[cause] == 0)
            continue;
        bw_cli_print("%s%" PRId64 " by %s", any ? ", " : "Other deaths: ", counts[cause],
                     cause == BW_CAUSE_WEAPON ? "own weapon or trap"
                                              : bw_cause_name((bw_cause)cause));
        any = true;
    }
    if (any)
        bw_cli_print("\n");
}

/** Without the working folder, when that is how the path begins. */
static const char *shortened(const char *path)
{
    char folder[PATH_MAX];
    const size_t length = getcwd(folder, sizeof folder) ? strlen(folder) : 0;
    return length > 0 && strncmp(path, folder, length) == 0 && path[length] == '/'
               ? path + length + 1
               : path;
}

static void advise_new_line(const bw_cli *cli, const char *weapon, const char *key, int32_t amount,
                            bw_pool *pool)
{
    const char *own = bw_cli_own_pack(cli, pool);
    bw_diagnostics ignored = { 0 };
    bw_edit *edit = bw_edit_begin(&cli->tables, own ? own : BW_USUAL_PACK, &ignored);
    bw_diagnostics_free(&ignored);
    if (edit)
        bw_cli_print("To weaken it, save the line \"%s: %d\" in\n%s and run this again%s.\n", key,
                     amount, shortened(bw_edit_path(edit, BW_TABLE_WEAPONS, weapon)),
                     own ? "" : " with --pack " BW_USUAL_PACK " at the end");
    else
        bw_cli_print("Run this again with --set weapons.%s.%s=%d\n", weapon, key, amount);
    bw_edit_destroy(edit);
}

void bw_cli_advise_on_match(const bw_cli *cli, const bw_tables *tables, json_t *result)
{
    const weapon_rows weapons = read_weapons(result);
    const bw_weapon_tally *top = next_weapon(&weapons, NULL);
    const int32_t index = top && top->kills > 0 ? bw_tables_weapon(tables, top->name) : BW_NONE;
    free(weapons.items);
    if (index == BW_NONE) {
        bw_cli_print("\nNext: play longer%s, or see what you can edit with: brainworks show\n",
                     json_object_get(result, "seed") ? " with --minutes" : "");
        return;
    }
    const bw_weapon *weapon = &tables->weapons[index];
    const bool by_splash = weapon->splash_damage > weapon->damage;
    const char *key = by_splash ? "splash_damage" : "damage";
    const int32_t amount = by_splash ? weapon->splash_damage : weapon->damage;
    bw_pool pool = { 0 };
    const char *name = bw_pool_format(&pool, "weapons.%s.%s", weapon->name, key);
    const bw_setting *setting = bw_tables_setting(tables, name);
    const bw_source_span mark = setting->mark;
    bw_cli_print("\nNext: %s killed most. ", weapon->name);
    /* A --set outranks every file. */
    if (mark.line == 0 && !setting->is_fallback)
        bw_cli_print("Run this again with --set %s=%d\n", name, amount / 2);
    else if (mark.line > 0 && !bw_edit_is_shipped(&cli->tables, mark.file) &&
             access(mark.file, W_OK) == 0)
        bw_cli_print("Change \"%s: %d\" to %d in %s and run this again.\n", key, amount, amount / 2,
                     shortened(mark.file));
    else
        advise_new_line(cli, weapon->name, key, amount / 2, &pool);
    bw_pool_free(&pool);
}

void bw_cli_print_match(json_t *result)
{
    const bw_mode *mode = bw_mode_named(bw_json_string_at(result, "mode"));
    print_heading(result, mode);
    if (mode->has_teams) {
        print_scoreboard(result, "red", mode);
        print_scoreboard(result, "blue", mode);
    } else {
        print_scoreboard(result, "", mode);
    }
    json_t *order = by_score(json_object_get(result, "players"));
    bw_print_styles(order, "name");
    json_decref(order);
    const weapon_rows weapons = read_weapons(result);
    print_weapons(&weapons);
    print_other_deaths(json_object_get(result, "deaths_by"), &weapons);
    free(weapons.items);
}
