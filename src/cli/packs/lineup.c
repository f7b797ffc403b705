/* What pack.yaml says to play, and the packs' orders, held against what there is. */
#include "cli/packs/check.h"
#include "lab/goals/goal.h"
#include "match/phrasebook.h"
#include "match/roster.h"
#include "tables/schema/setting.h"
#include "tables/schema/text_list.h"
#include "world/map/level.h"

static void check_bots(const bw_tables *tables, const bw_mode *mode, bw_diagnostics *diagnostics)
{
    bw_roster roster;
    bw_skill skill;
    bw_error err;
    bool is_sound = bw_roster_parse(tables->pack.bots, &roster, &err);
    if (is_sound && !mode->has_teams && roster.teams[0] != BW_TEAM_NONE)
        is_sound = BW_FAIL(&err, "a / divides teams, and the mode %s has none", mode->name);
    for (int32_t i = 0; is_sound && i < roster.count; i++)
        is_sound = bw_tables_skill(tables, roster.skills[i], &skill, &err);
    if (!is_sound)
        bw_diagnose(diagnostics, bw_tables_setting(tables, "pack.bots")->mark, "bots: %s",
                    err.message);
}

static void check_goals(const bw_tables *tables, const bw_mode *mode, bw_diagnostics *diagnostics)
{
    bw_roster roster;
    bw_goals goals = { 0 };
    bw_goals_def def = { 0 };
    bw_error err;
    def.texts = bw_list_texts(tables->pack.goals, &goals.pool, &def.count);
    if (bw_roster_parse(*tables->pack.bots ? tables->pack.bots : bw_roster_usual(mode), &roster,
                        &err) &&
        !bw_goals_read(&def, tables, NULL, &roster, !*tables->pack.bots && !*tables->pack.mode,
                       &goals, &err))
        bw_diagnose(diagnostics, bw_tables_setting(tables, "pack.goals")->mark, "goals: %s",
                    err.message);
    bw_goals_free(&goals);
}

/* A map that is not installed here may be on the friend's machine. */
static void check_map(const bw_library *library, const char *name, const bw_mode *mode,
                      bw_source_span at, bw_diagnostics *diagnostics)
{
    bw_map *map = NULL;
    bw_level *level = NULL;
    bw_error err;
    if (!bw_library_open(library, name, &map, &err))
        bw_warn(diagnostics, at, "maps: %s", err.message);
    else if (!bw_level_create(map, mode, &level, &err) || !bw_level_is_complete(level, &err))
        bw_diagnose(diagnostics, at, "maps: %s", err.message);
    bw_level_destroy(level);
    bw_map_destroy(map);
}

void bw_cli_check_lineup(const bw_cli *cli, const bw_tables *tables, bw_diagnostics *diagnostics)
{
    bw_error unheard;
    const bw_mode *mode =
        bw_mode_read(*tables->pack.mode ? tables->pack.mode : BW_USUAL_MODE, &unheard);
    if (*tables->pack.bots)
        check_bots(tables, mode, diagnostics);
    if (*tables->pack.goals)
        check_goals(tables, mode, diagnostics);
    const bw_library library = bw_cli_library(cli);
    bw_pool pool = { 0 };
    bw_span name;
    for (const char *list = tables->pack.maps; bw_list_next(&list, BW_TEXT_NAMES, &name);)
        check_map(&library, bw_pool_substring(&pool, name.start, (size_t)name.length), mode,
                  bw_tables_setting(tables, "pack.maps")->mark, diagnostics);
    bw_pool_free(&pool);

    bw_phrasebook orders;
    bw_diagnostics found = { 0 };
    bw_phrasebook_load(&cli->tables, &orders, &found);
    bw_diagnostics_add_as_warnings(diagnostics, &found);
    bw_diagnostics_free(&found);
    bw_phrasebook_free(&orders);
}
