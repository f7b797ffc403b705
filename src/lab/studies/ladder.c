#include "lab/studies/ladder.h"

#include <stdlib.h>
#include <string.h>

#include "tables/schema/setting.h"

typedef struct ladder_run {
    bw_study *study;
    const bw_variant *variant;
    bw_entrants entrants;
    bw_round_robin duels;
    bw_round_robin *maps; /**< The same duels, by map. */
} ladder_run;

static int32_t find_entrant(const bw_entrants *entrants, const char *name)
{
    for (int32_t i = 0; i < entrants->count; i++)
        if (strcmp(entrants->names[i], name) == 0)
            return i;
    return BW_NONE;
}

static bool enter(bw_study *study, const bw_tables *tables, const char *typed,
                  bw_entrants *entrants)
{
    bw_skill skill;
    bw_error err;
    if (!bw_tables_skill(tables, typed, &skill, &err))
        return bw_study_fail(study, "--bots: %s", err.message);
    if (find_entrant(entrants, skill.name) != BW_NONE)
        return bw_study_refuse(study, "--bots: %s is there twice; name each preset once",
                               skill.name);
    if (entrants->count == BW_MAX_RATED)
        return bw_study_refuse(study, "a ladder rates at most %d presets; choose some with --bots",
                               BW_MAX_RATED);
    entrants->names[entrants->count++] = skill.name;
    return true;
}

/* Level 0 hardly ever scores, and one that adapts has no strength of its own. */
static bool is_rated_unasked(const bw_tables *tables, const bw_skill *skill)
{
    return strcmp(skill->name, "base") != 0 && strcmp(skill->name, tables->rules.levels[0]) != 0 &&
           skill->adapt.kill_share == 0;
}

static bool read_entrants(bw_study *study, const bw_ladder_def *def, const bw_tables *tables,
                          bw_entrants *entrants)
{
    bool ok = true;
    bw_error err;
    if (def->bots) {
        bw_roster roster;
        if (!bw_roster_parse(def->bots, &roster, &err))
            return bw_study_refuse(study, "--bots: %s", err.message);
        if (roster.teams[0] != BW_TEAM_NONE)
            return bw_study_refuse(study, "--bots: a ladder has no teams; write a , for the /");
        for (int32_t i = 0; i < roster.count && ok; i++)
            ok = enter(study, tables, roster.skills[i], entrants);
    } else {
        for (int32_t i = 0; i < tables->skill_count && ok; i++)
            if (is_rated_unasked(tables, &tables->skills[i]))
                ok = enter(study, tables, tables->skills[i].name, entrants);
    }
    if (ok && entrants->count < 2)
        return bw_study_refuse(study,
                               "a ladder needs at least two presets, as in --bots pro,expert");
    return ok;
}

static bool read_anchor(bw_study *study, const bw_ladder_def *def, const bw_tables *tables,
                        bw_entrants *entrants)
{
    bw_skill skill;
    bw_error err;
    const bool known = bw_tables_skill(tables, def->anchor, &skill, &err);
    entrants->anchor = known ? find_entrant(entrants, skill.name) : BW_NONE;
    if (entrants->anchor != BW_NONE || !def->chose_anchor)
        return true;
    return known
               ? bw_study_refuse(study, "--anchor: %s does not play; add it to --bots", skill.name)
               : bw_study_fail(study, "--anchor: %s", err.message);
}

static bw_origin origin_of(const char *name, const bw_tables *tables, const bw_tables *shipped)
{
    bw_skill skill;
    bw_error err;
    if (!bw_tables_skill(shipped, name, &skill, &err))
        return BW_ORIGIN_NEW;
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *now = &tables->store->settings[i];
        if (!bw_starts_with(now->record, "skills.") ||
            strcmp(strchr(now->record, '.') + 1, name) != 0)
            continue;
        const bw_setting *was = bw_tables_setting(shipped, now->name);
        if (!was || !bw_value_equal(was->value, now->value))
            return BW_ORIGIN_CHANGED;
    }
    return BW_ORIGIN_SHIPPED;
}

static void find_origins(ladder_run *run)
{
    const bw_tables_def def = { .data_dir = run->study->def.tables.data_dir,
                                .map = bw_map_name(run->study->maps[0]->map),
                                .mode = bw_duel_mode()->name };
    bw_diagnostics ignored = { 0 };
    bw_tables *shipped;
    const bool loaded = bw_tables_load(&def, &shipped, &ignored);
    for (int32_t i = 0; loaded && i < run->entrants.count; i++)
        run->entrants.origins[i] =
            origin_of(run->entrants.names[i], run->variant->tables[0], shipped);
    bw_tables_destroy(shipped);
    bw_diagnostics_free(&ignored);
}

/* Each pairing has seeds of its own, so that pairs are independent, and meets the maps in turn. */
static bw_next_match plan(void *context, int64_t number, bw_fixture *out)
{
    const ladder_run *run = context;
    const bw_study *study = run->study;
    if (study->def.matches > 0 && number >= study->def.matches)
        return BW_PLAN_END;
    const bw_duel duel = bw_round_robin_duel(run->entrants.count, number);
    bw_study_fixture(study, run->variant,
                     number / 2 * study->def.map_count + duel.round % study->def.map_count, out);
    out->roster.count = 2;
    for (int32_t seat = 0; seat < 2; seat++) {
        snprintf(out->roster.skills[seat], sizeof out->roster.skills[seat], "%s",
                 run->entrants.names[duel.seats[seat]]);
        out->roster.teams[seat] = BW_TEAM_NONE;
    }
    return BW_PLAN_PLAY;
}

static void add_style(bw_entrants *entrants, const bw_fixture *fixture,
                      const bw_player_counts *player, int32_t entrant)
{
    bw_style_add(&entrants->styles[entrant], &player->style);
    if (player->favourite_weapon < 0 || player->favourite_weapon >= fixture->tables->weapon_count)
        return;
    const char *name = fixture->tables->weapons[player->favourite_weapon].name;
    json_t **kills = &entrants->favourites[entrant];
    *kills = *kills ? *kills : json_object();
    json_object_set_new(*kills, name,
                        json_integer(json_integer_value(json_object_get(*kills, name)) +
                                     player->style.favourite_kills));
}

static bool take(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    ladder_run *run = context;
    const int64_t deaths[] = { outcome->players[0].deaths, outcome->players[1].deaths };
    bw_round_robin_record(&run->duels, number, deaths);
    bw_round_robin_record(&run->maps[fixture->map], number, deaths);
    for (int32_t seat = 0; seat < 2; seat++)
        add_style(&run->entrants, fixture, &outcome->players[seat],
                  bw_round_robin_duel(run->entrants.count, number).seats[seat]);
    const int64_t cycle = bw_round_robin_length(run->entrants.count) * run->study->def.map_count;
    return run->study->def.matches > 0 || (number + 1) % cycle != 0 ||
           !bw_round_robin_is_clear(&run->duels, &fixture->tables->lab);
}

static bool play(ladder_run *run, const bw_ladder_def *def)
{
    bw_study *study = run->study;
    if (!bw_study_open_maps(study) || !bw_study_check_pairs(study))
        return false;
    run->variant = bw_study_load(study, &study->def.tables);
    if (!run->variant || !read_entrants(study, def, run->variant->tables[0], &run->entrants) ||
        !read_anchor(study, def, run->variant->tables[0], &run->entrants))
        return false;
    find_origins(run);
    run->duels.table.count = run->entrants.count;
    run->maps = BW_POOL_NEW(&study->pool, bw_round_robin, study->def.map_count);
    for (int32_t map = 0; map < study->def.map_count; map++)
        run->maps[map].table.count = run->entrants.count;
    bw_study_show_sides(study, BW_NONE, BW_NONE);
    if (!bw_study_run(study, &(bw_planner){ plan, take, run }, study->def.matches))
        return false;
    json_t *result = bw_study_begin_result(study, "ladder", run->duels.matches);
    bw_ladder_describe(&run->duels, &run->entrants, result);
    bw_ladder_describe_maps(study, &run->duels, run->maps, &run->entrants, result);
    return bw_study_finish(study, result);
}

bool bw_ladder(bw_study *study, const bw_ladder_def *def)
{
    study->def.mode = bw_duel_mode();
    study->def.roster.count = 0;
    ladder_run *run = BW_NEW(ladder_run, 1);
    run->study = study;
    const bool ok = play(run, def);
    for (int32_t i = 0; i < run->entrants.count; i++)
        json_decref(run->entrants.favourites[i]);
    free(run);
    return ok;
}
