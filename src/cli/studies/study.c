/* A study's flags, maps and tables. */
#include "cli/studies/study.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/random.h"
#include "tables/schema/setting.h"

enum { MOST_BUDGET_S = 30 * 24 * 60 * 60 };

static bw_exit read_shard(const bw_cli *cli, bw_study *study)
{
    if (!bw_command_takes(cli->command, "--shard") || !bw_cli_has(cli, "--shard"))
        return BW_EXIT_DONE;
    const char *text = bw_cli_value(cli, "--shard");
    char *end = NULL;
    const long index = strtol(text, &end, 10);
    const long count = *end == '/' ? strtol(end + 1, &end, 10) : 0;
    if (*end || index < 1 || index > count || count > BW_MAX_SHARDS)
        return bw_cli_usage(
            cli, "--shard is \"%s\"; expected I/N, as in 2/8, with I from 1 to N and N at most %d",
            text, BW_MAX_SHARDS);
    if (study->matches == 0)
        return bw_cli_usage(
            cli, "--shard needs --matches, because no shard can tell alone when to stop");
    static const char *const whole_only[] = { "--budget", "--csv", "--report", "--watch" };
    for (int i = 0; i < BW_COUNT(whole_only); i++)
        if (bw_command_takes(cli->command, whole_only[i]) && bw_cli_has(cli, whole_only[i]))
            return bw_cli_usage(
                cli,
                "%s does not go with --shard, which plays all of its part and prints it for merge",
                whole_only[i]);
    study->shard_index = (int32_t)index;
    study->shard_count = (int32_t)count;
    return BW_EXIT_DONE;
}

static bw_exit read_flags(const bw_cli *cli, bw_study *study)
{
    const double least_budget_s = 0.01;
    uint64_t matches = 0;
    uint64_t jobs = (uint64_t)bw_core_count();
    if (!bw_cli_read_minutes(cli, &study->duration_ms) ||
        !bw_cli_whole(cli, "--seed", 0, INT64_MAX, &study->seed) ||
        (bw_cli_value(cli, "--budget") &&
         !bw_cli_number(cli, "--budget", least_budget_s, MOST_BUDGET_S, &study->budget_s)) ||
        (bw_cli_has(cli, "--matches") &&
         !bw_cli_whole(cli, "--matches", 1, BW_MAX_MATCHES, &matches)) ||
        (bw_cli_has(cli, "--jobs") && !bw_cli_whole(cli, "--jobs", 1, BW_MAX_JOBS, &jobs)))
        return BW_EXIT_USAGE;
    study->matches = (int64_t)matches;
    study->jobs = (int32_t)jobs;
    if (matches > 0 && !bw_cli_has(cli, "--budget"))
        study->budget_s = INFINITY;
    if (cli->json && bw_cli_has(cli, "--csv"))
        return bw_cli_usage(cli, "--csv and --json both print the result; choose one");
    const bw_exit status = read_shard(cli, study);
    if (status != BW_EXIT_DONE || !bw_command_takes(cli->command, "--mode"))
        return status;
    return bw_cli_read_players(cli, &study->mode, &study->roster);
}

static bw_exit add_loaded_map(bw_study *study, const char *name)
{
    if (study->loaded_map_count == BW_MAX_STUDY_MAPS)
        return bw_cli_usage(study->cli, "a study takes at most %d maps", BW_MAX_STUDY_MAPS);
    const bw_library library = bw_cli_library(study->cli);
    study->map_names[study->loaded_map_count] = name;
    bw_error err;
    if (!bw_loaded_map_open(&library, name, study->mode,
                            &study->loaded_maps[study->loaded_map_count++], &err))
        return bw_cli_fail("%s", err.message);
    return BW_EXIT_DONE;
}

bw_exit bw_study_open(const bw_cli *cli, bw_study *out)
{
    *out = (bw_study){ .cli = cli, .mode = bw_duel_mode(), .budget_s = INFINITY };
    bw_exit status = read_flags(cli, out);
    if (status == BW_EXIT_DONE)
        status = bw_cli_report_check(cli);
    for (int32_t i = 0; i < cli->option_count && status == BW_EXIT_DONE; i++)
        if (strcmp(cli->options[i].flag->name, "--map") == 0)
            status = add_loaded_map(out, cli->options[i].value);
    if (status == BW_EXIT_DONE && out->loaded_map_count == 0)
        status = add_loaded_map(out, bw_cli_map_for(cli, out->mode));
    return status;
}

void bw_study_observe(bw_study *study, int32_t before, int32_t after)
{
    if (bw_cli_has(study->cli, "--report"))
        study->map_views = bw_map_views_create(before, after);
}

void bw_study_close(bw_study *study)
{
    bw_map_views_destroy(study->map_views);
    study->map_views = NULL;
    for (int32_t i = 0; i < study->loaded_map_count; i++)
        bw_loaded_map_close(&study->loaded_maps[i]);
    study->loaded_map_count = 0;
}

/* Of values, not of files: a comment or a line ending may differ between machines. */
static uint64_t fingerprint_of(uint64_t hash, const bw_tables *tables, const bw_map *map)
{
    bw_text text = { 0 };
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        bw_text_append(&text, setting->name, strlen(setting->name));
        bw_value_write(setting->field, setting->value, &text);
    }
    const uint64_t map_hash = bw_map_hash(map);
    hash = bw_hash(bw_hash(hash, text.chars, (size_t)text.length), &map_hash, sizeof map_hash);
    bw_text_free(&text);
    return hash;
}

/* A pack can hold a map. Other packs then mean another map of that name, or none, in which case the
 * study's own serves. */
static bw_loaded_map *own_loaded_map(const bw_study *study, const bw_tables_def *def, int32_t index)
{
    const bw_tables_def *usual = &study->cli->tables;
    if (def->packs == usual->packs && def->pack_count == usual->pack_count)
        return NULL;
    bw_library library = bw_cli_library(study->cli);
    library.packs = def;
    bw_loaded_map *loaded_map = BW_NEW(bw_loaded_map, 1);
    bw_error absent;
    if (bw_loaded_map_open(&library, study->map_names[index], study->mode, loaded_map, &absent) &&
        bw_map_hash(loaded_map->map) != bw_map_hash(study->loaded_maps[index].map))
        return loaded_map;
    bw_loaded_map_close(loaded_map);
    free(loaded_map);
    return NULL;
}

static bw_exit load_on(bw_study *study, bw_tables_def def, int32_t index, bw_variant *out)
{
    def.map = bw_map_name(study->loaded_maps[index].map);
    def.mode = study->mode->name;
    bw_diagnostics diagnostics = { 0 };
    const bool sound = bw_tables_load(&def, &out->tables[index], &diagnostics);
    const bool is_first = study->loads++ == 0;
    if (sound && is_first)
        bw_cli_query_maps(study->cli, out->tables[index], &diagnostics);
    if (!sound || is_first)
        bw_cli_print_diagnostics(&diagnostics);
    bw_diagnostics_free(&diagnostics);
    if (!sound)
        return BW_EXIT_FAILED;

    out->own[index] = own_loaded_map(study, &def, index);
    bw_loaded_map *loaded_map = out->own[index] ? out->own[index] : &study->loaded_maps[index];
    bw_error err;
    out->levels[index] = loaded_map->level;
    out->navs[index] =
        bw_loaded_map_nav(loaded_map, out->tables[index], study->cli->cache_folder, &err);
    if (!out->navs[index])
        return bw_cli_fail("%s", err.message);
    study->fingerprint = fingerprint_of(study->fingerprint, out->tables[index], loaded_map->map);
    return BW_EXIT_DONE;
}

bw_exit bw_study_load(bw_study *study, const bw_tables_def *def, bw_variant *out)
{
    *out = (bw_variant){ 0 };
    bw_exit status = BW_EXIT_DONE;
    for (int32_t i = 0; i < study->loaded_map_count && status == BW_EXIT_DONE; i++)
        status = load_on(study, *def, i, out);
    return status;
}

void bw_variant_free(bw_variant *variant)
{
    for (int32_t i = 0; i < BW_MAX_STUDY_MAPS; i++) {
        bw_tables_destroy(variant->tables[i]);
        if (variant->own[i])
            bw_loaded_map_close(variant->own[i]);
        free(variant->own[i]);
    }
    *variant = (bw_variant){ 0 };
}

void bw_study_fixture(const bw_study *study, const bw_variant *variant, int64_t round,
                      bw_fixture *out)
{
    const int64_t loaded_map = round % study->loaded_map_count;
    bw_random stream = bw_random_seeded(study->seed, (uint64_t)round);
    out->tables = variant->tables[loaded_map];
    out->level = variant->levels[loaded_map];
    out->nav = variant->navs[loaded_map];
    out->duration_ms = study->duration_ms;
    out->seed = bw_random_bits(&stream) >> 1U; /* As `match --seed` would take it. */
    const bw_roster *roster = &study->roster;
    out->roster.count = roster->count;
    for (int32_t seat = 0; seat < roster->count; seat++) {
        const int64_t from = (seat + round / study->loaded_map_count) % roster->count;
        memcpy(out->roster.skills[seat], roster->skills[from], sizeof roster->skills[from]);
        out->roster.teams[seat] = roster->teams[from];
    }
}
