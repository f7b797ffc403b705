/* The results of a match, for people: a scoreboard, the weapons, and what to try next. */
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/number.h"
#include "base/units.h"
#include "cli/match/match.h"
#include "cli/packs/into.h"
#include "cli/table.h"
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

static void print_heading(const bw_match_run *match_run)
{
    const bw_tally *tally = bw_match_tally(match_run->match);
    const int32_t time_ms = bw_match_snapshot(match_run->match)->time_ms;
    int64_t kills = 0;
    for (int32_t seat = 0; seat < match_run->roster.count; seat++)
        kills += tally->players[seat].kills;
    bw_cli_print(
        "%s on %s, %s played, seed %" PRIu64 ": %" PRId64 " kill%s, %s a minute",
        match_run->mode->title, bw_map_name(match_run->map), bw_format_clock(time_ms).chars,
        match_run->seed, kills, plural(kills),
        bw_number_fixed(bw_share_of(kills * BW_MINUTE_S * BW_SECOND_MS, time_ms), 1).chars);
    if (match_run->reloads > 0)
        bw_cli_print(", %d reload%s", match_run->reloads, plural(match_run->reloads));
    bw_cli_print("\n");
}

/** From 0. Equal scores go by seat. */
static int32_t place_of(const bw_match_run *match_run, int32_t seat)
{
    const bw_player_tally *players = bw_match_tally(match_run->match)->players;
    int32_t place = 0;
    for (int32_t other = 0; other < match_run->roster.count; other++)
        if (players[other].score > players[seat].score ||
            (players[other].score == players[seat].score && other < seat))
            place++;
    return place;
}

static void add_count(bw_text_table *table, int64_t count)
{
    bw_table_cell(table, "%" PRId64, count);
}

static void add_share(bw_text_table *table, int64_t part, int64_t whole)
{
    bw_table_cell(table, "%s%%", bw_number_fixed(BW_PERCENT * bw_share_of(part, whole), 0).chars);
}

static void print_scoreboard(const bw_match_run *match_run, bw_team team)
{
    const bool has_flags = match_run->mode->counts_captures;
    int32_t order[BW_MAX_PLAYERS] = { 0 };
    int width = NAME_WIDTH; /* The same for both teams. */
    for (int32_t seat = 0; seat < match_run->roster.count; seat++) {
        order[place_of(match_run, seat)] = seat;
        width = bw_imax(width, (int)strlen(bw_match_skill(match_run->match, seat)));
    }
    if (team != BW_TEAM_NONE)
        bw_cli_print("\n%s team: %d", team == BW_TEAM_RED ? "Red" : "Blue",
                     bw_match_team_score(match_run->match, team));
    bw_text_table table = { .gap = 1 };
    bw_table_column(&table, "Player", BW_ALIGN_LEFT, NAME_WIDTH);
    bw_table_column(&table, "Skill", BW_ALIGN_LEFT, width);
    bw_table_column(&table, "Score", BW_ALIGN_RIGHT, 6);
    bw_table_column(&table, "Kills", BW_ALIGN_RIGHT, 6);
    bw_table_column(&table, "Deaths", BW_ALIGN_RIGHT, 7);
    bw_table_column(&table, "Accuracy", BW_ALIGN_RIGHT, 9);
    bw_table_column(&table, "Damage", BW_ALIGN_RIGHT, 8);
    bw_table_column(&table, "Pickups", BW_ALIGN_RIGHT, 8);
    if (has_flags) {
        bw_table_column(&table, "Captures", BW_ALIGN_RIGHT, 8);
        bw_table_column(&table, "Returns", BW_ALIGN_RIGHT, 8);
    }
    for (int32_t place = 0; place < match_run->roster.count; place++) {
        const int32_t seat = order[place];
        const bw_player_tally *player = &bw_match_tally(match_run->match)->players[seat];
        if (bw_match_snapshot(match_run->match)->players[seat].team != team)
            continue;
        bw_table_cell(&table, "%s", bw_seat_name(seat));
        bw_table_cell(&table, "%s", bw_match_skill(match_run->match, seat));
        add_count(&table, player->score);
        add_count(&table, player->kills);
        add_count(&table, player->deaths);
        add_share(&table, player->hits, player->shots);
        add_count(&table, player->damage_dealt);
        add_count(&table, player->pickups);
        if (has_flags) {
            add_count(&table, player->captures);
            add_count(&table, player->flag_returns);
        }
    }
    bw_cli_print("\n");
    bw_table_print(&table);
}

static bool outranks(const bw_weapon_tally *a, const bw_weapon_tally *b)
{
    if (a->kills != b->kills)
        return a->kills > b->kills;
    return a->damage != b->damage ? a->damage > b->damage : a < b;
}

/** The weapon in use that ranks next below `above`; with NULL, the deadliest. */
static const bw_weapon_tally *next_weapon(const bw_tally *tally, const bw_weapon_tally *above)
{
    const bw_weapon_tally *best = NULL;
    for (int32_t i = 0; i < tally->weapons.count; i++) {
        const bw_weapon_tally *weapon = &tally->weapons.items[i];
        if (weapon->held_ms > 0 && (!above || outranks(above, weapon)) &&
            (!best || outranks(weapon, best)))
            best = weapon;
    }
    return best;
}

static void print_weapons(const bw_tally *tally)
{
    bw_weapon_tally all = { 0 };
    for (int32_t i = 0; i < tally->weapons.count; i++) {
        all.kills += tally->weapons.items[i].kills;
        all.held_ms += tally->weapons.items[i].held_ms;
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
    for (const bw_weapon_tally *row = next_weapon(tally, NULL); row;
         row = next_weapon(tally, row)) {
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
static void print_other_deaths(const bw_tally *tally)
{
    int64_t counts[BW_CAUSE_COUNT];
    memcpy(counts, tally->deaths_by, sizeof counts);
    for (int32_t i = 0; i < tally->weapons.count; i++)
        counts[BW_CAUSE_WEAPON] -= tally->weapons.items[i].kills;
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

static void print_advice(const bw_match_run *match_run)
{
    const bw_weapon_tally *top = next_weapon(bw_match_tally(match_run->match), NULL);
    const int32_t index =
        top && top->kills > 0 ? bw_tables_weapon(match_run->tables, top->name) : BW_NONE;
    if (index == BW_NONE) {
        bw_cli_print(
            "\nNext: play longer with --minutes, or see what you can edit with: brainworks show\n");
        return;
    }
    const bw_weapon *weapon = &match_run->tables->weapons[index];
    const bool by_splash = weapon->splash_damage > weapon->damage;
    const char *key = by_splash ? "splash_damage" : "damage";
    const int32_t amount = by_splash ? weapon->splash_damage : weapon->damage;
    bw_pool pool = { 0 };
    const char *name = bw_pool_format(&pool, "weapons.%s.%s", weapon->name, key);
    const bw_setting *setting = bw_tables_setting(match_run->tables, name);
    const bw_source_span mark = setting->mark;
    bw_cli_print("\nNext: %s killed most. ", weapon->name);
    /* A --set outranks every file. */
    if (mark.line == 0 && !setting->is_fallback)
        bw_cli_print("Run this again with --set %s=%d\n", name, amount / 2);
    else if (mark.line > 0 && !bw_edit_is_shipped(&match_run->cli->tables, mark.file) &&
             access(mark.file, W_OK) == 0)
        bw_cli_print("Change \"%s: %d\" to %d in %s and run this again.\n", key, amount, amount / 2,
                     shortened(mark.file));
    else
        advise_new_line(match_run->cli, weapon->name, key, amount / 2, &pool);
    bw_pool_free(&pool);
}

void bw_match_run_print_text(const bw_match_run *match_run)
{
    if (json_array_size(match_run->commentary) > 0)
        bw_cli_print("\n");
    print_heading(match_run);
    if (match_run->mode->has_teams) {
        print_scoreboard(match_run, BW_TEAM_RED);
        print_scoreboard(match_run, BW_TEAM_BLUE);
    } else {
        print_scoreboard(match_run, BW_TEAM_NONE);
    }
    print_weapons(bw_match_tally(match_run->match));
    print_other_deaths(bw_match_tally(match_run->match));
    print_advice(match_run);
}
