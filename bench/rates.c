/* Measures each weapon's measured_hit_rate and measured_fire_rate, and prints them as they are
 * written in its file. Four expert bots play on each map, two of them with only that weapon. */
#include <stdio.h>
#include <stdlib.h>

#include "brain/mind.h"
#include "match/match.h"
#include "tables/load/load.h"
#include "world/map/library.h"

enum { ARMED = 2, MATCH_MS = 10 * 60 * 1000 };

static void add(bw_evidence *total, const bw_evidence *zones)
{
    for (int32_t zone = 0; zone < BW_ZONES; zone++) {
        total[zone].tried += zones[zone].tried;
        total[zone].succeeded += zones[zone].succeeded;
    }
}

static bool play(const bw_match_def *def, int32_t weapon, bw_weapon_record *total, bw_error *err)
{
    bw_match *match;
    if (!bw_match_create(def, &match, err))
        return false;
    bw_debug_host host;
    bw_match_debug_host(match, &host);
    for (int32_t seat = 0; seat < ARMED; seat++)
        host.bots[seat]->overrides = (bw_overrides){ .forces_weapon = true, .weapon = weapon };
    while (!bw_match_is_over(match))
        bw_match_step(match);
    for (int32_t seat = 0; seat < ARMED; seat++) {
        add(total->hits, host.bots[seat]->experience.records[weapon].hits);
        add(total->firing, host.bots[seat]->experience.records[weapon].firing);
    }
    bw_match_destroy(match);
    return true;
}

static bool play_map(const bw_library *library, const char *name, const bw_tables *tables,
                     bw_weapon_record *totals, bw_error *err)
{
    bw_map *map = NULL;
    bw_level *level = NULL;
    bw_nav *nav = NULL;
    bw_roster roster;
    bool played = bw_roster_parse("expert:4", &roster, err) &&
                  bw_library_open(library, name, &map, err) &&
                  bw_level_create(map, bw_mode_named("ffa"), &level, err) &&
                  bw_nav_build(&(bw_nav_def){ .level = level, .tables = tables }, &nav, err);
    const bw_match_def def = { tables,   level, nav, .roster = &roster, .duration_ms = MATCH_MS,
                               .seed = 1 };
    for (int32_t i = 0; played && i < tables->weapon_count; i++)
        played = tables->weapons[i].kind == BW_MELEE || play(&def, i, &totals[i], err);
    bw_nav_destroy(nav);
    bw_level_destroy(level);
    bw_map_destroy(map);
    return played;
}

/* A zone that was hardly tried leans on the same distance at the other heights, and that on the
 * distance before it. */
static void print_rates(const char *key, const bw_evidence *zones, float weight)
{
    static const char *const pitches[] = { "up:   ", "level:", "down: " };
    static const char *const distances[] = { "close", "mid", "far", "distant" };
    printf("%s:\n", key);
    for (int32_t pitch = 0; pitch < BW_ZONE_PITCHES; pitch++) {
        printf("  %s {", pitches[pitch]);
        float nearer = 0;
        for (int32_t distance = 0; distance < BW_ZONE_DISTANCES; distance++) {
            const float lean = distance > 0 ? weight : 1e-6F;
            bw_evidence all = { .tried = lean, .succeeded = lean * nearer };
            for (int32_t zone = distance; zone < BW_ZONES; zone += BW_ZONE_DISTANCES) {
                all.tried += zones[zone].tried;
                all.succeeded += zones[zone].succeeded;
            }
            const bw_evidence *own = &zones[pitch * BW_ZONE_DISTANCES + distance];
            nearer = all.succeeded / all.tried;
            const float rate = (own->succeeded + weight * nearer) / (own->tried + weight);
            printf("%s %s: %d%%", distance ? "," : "", distances[distance], bw_round(100 * rate));
        }
        puts(" }");
    }
}

int main(int argc, char **argv)
{
    if (argc < 4) {
        fputs("usage: rates DATA_FOLDER GAME_FOLDER MAP...\n", stderr);
        return 2;
    }
    const bw_library library = { .data_dir = argv[1],
                                 .game_dirs = (const char *const[]){ argv[2] },
                                 .game_dir_count = 1 };
    const char *const sets[] = { "skills.expert.learning.half_life=3600s" };
    bw_diagnostics diagnostics = { 0 };
    bw_error err;
    bw_tables *tables;
    static bw_weapon_record totals[BW_MAX_WEAPONS];
    bool played = bw_tables_load(&(bw_tables_def){ argv[1], .sets = sets, .set_count = 1 }, &tables,
                                 &diagnostics);
    if (!played)
        bw_diagnostics_to_error(&diagnostics, &err);
    for (int i = 3; played && i < argc; i++)
        played = play_map(&library, argv[i], tables, totals, &err);
    for (int32_t i = 0; played && i < tables->weapon_count; i++) {
        const bw_weapon *weapon = &tables->weapons[i];
        if (weapon->kind == BW_MELEE)
            continue;
        printf("# %s\n", weapon->name);
        print_rates("measured_hit_rate", totals[i].hits, bw_seconds(weapon->seed_weight_ms));
        print_rates("measured_fire_rate", totals[i].firing, bw_seconds(weapon->seed_weight_ms));
    }
    if (!played)
        fprintf(stderr, "%s\n", err.message);
    bw_tables_destroy(tables);
    bw_diagnostics_free(&diagnostics);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
