/* What every study's result holds, and printing it. */
#include <inttypes.h>
#include <string.h>

#include "base/number.h"
#include "base/shell.h"
#include "base/units.h"
#include "cli/studies/study.h"
#include "tables/parse/csv.h"

enum { MINUTE_DECIMALS = 5 };

static bool decides_result(const char *flag, bool has_count)
{
    static const char *const idle[] = { "--json", "--csv",   "--report",
                                        "--jobs", "--shard", "--watch" };
    for (int i = 0; i < BW_COUNT(idle); i++)
        if (strcmp(flag, idle[i]) == 0)
            return false;
    return !has_count || (strcmp(flag, "--matches") != 0 && strcmp(flag, "--budget") != 0 &&
                          strcmp(flag, "--at-most") != 0);
}

json_t *bw_study_words(const bw_study *study, int64_t matches)
{
    const bw_cli *cli = study->cli;
    json_t *words = json_pack("[s]", cli->command->name);
    for (int32_t i = 0; i < cli->operand_count; i++)
        json_array_append_new(words, bw_json_text(cli->operands[i]));
    for (int32_t i = 0; i < cli->option_count; i++) {
        const bw_cli_option *option = &cli->options[i];
        if (!decides_result(option->flag->name, matches > 0))
            continue;
        json_array_append_new(words, json_string(option->flag->name));
        if (option->value)
            json_array_append_new(words, bw_json_text(option->value));
    }
    if (matches > 0) {
        json_array_append_new(words, json_string("--matches"));
        json_array_append_new(words, json_sprintf("%" PRId64, matches));
    }
    return words;
}

static json_t *repeat_command(const bw_study *study, int64_t matches)
{
    json_t *words = bw_study_words(study, matches);
    bw_pool pool = { 0 };
    bw_text text = { 0 };
    bw_text_format(&text, "brainworks");
    for (size_t i = 0; i < json_array_size(words); i++)
        bw_text_format(&text, " %s",
                       bw_shell_word(json_string_value(json_array_get(words, i)), &pool));
    json_t *command = bw_json_text(bw_text_string(&text));
    bw_text_free(&text);
    bw_pool_free(&pool);
    json_decref(words);
    return command;
}

static json_t *texts(const char *const *items, int32_t count)
{
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++)
        json_array_append_new(list, bw_json_text(items[i]));
    return list;
}

static json_t *settings_of(const bw_study *study)
{
    const bw_tables_def *def = &study->cli->tables;
    json_t *maps = json_array();
    for (int32_t i = 0; i < study->loaded_map_count; i++)
        json_array_append_new(maps, bw_json_text(bw_map_name(study->loaded_maps[i].map)));
    json_t *bots = json_array();
    for (int32_t i = 0; i < study->roster.count; i++)
        json_array_append_new(bots, bw_json_text(study->roster.skills[i]));
    return json_pack("{so ss so so sI so so}", "maps", maps, "mode", study->mode->name, "bots",
                     bots, "minutes",
                     bw_json_rounded((double)study->duration_ms / BW_MINUTE_MS, MINUTE_DECIMALS),
                     "seed", (json_int_t)study->seed, "packs", texts(def->packs, def->pack_count),
                     "sets", texts(def->sets, def->set_count));
}

static const char *stop_word(const bw_study *study)
{
    if (study->stop == BW_STOP_DONE)
        return study->matches > 0 ? "matches" : "clear";
    return study->stop == BW_STOP_BUDGET ? "budget" : "interrupt";
}

json_t *bw_study_result(const bw_study *study, int64_t matches)
{
    return json_pack("{ss ss so so ss sI}", "command", study->cli->command->name, "version",
                     BW_VERSION, "repeat", repeat_command(study, matches), "settings",
                     settings_of(study), "stopped", stop_word(study), "matches",
                     (json_int_t)matches);
}

static bw_exit end_shard(bw_study *study)
{
    if (study->stop != BW_STOP_DONE)
        return bw_cli_fail("shard %d/%d was interrupted, and merge will refuse it",
                           study->shard_index, study->shard_count);
    bw_study_begin_shard(study);
    bw_shard_write_foot(&study->shard, study->fingerprint);
    return BW_EXIT_DONE;
}

static bw_exit publish(const bw_study *study, json_t *result, const bw_printers *printers)
{
    const bw_cli *cli = study->cli;
    if (cli->json)
        bw_cli_print_json(json_incref(result));
    else if (bw_cli_has(cli, "--csv"))
        printers->csv(result);
    else
        printers->text(result);
    return bw_cli_report(cli, &(bw_report){ .kind = cli->command->name,
                                            .result = result,
                                            .map_views = bw_map_views_json(study->map_views) });
}

bw_exit bw_study_finish(bw_study *study, json_t *result, const bw_printers *printers)
{
    const bw_cli *cli = study->cli;
    bw_exit status = BW_EXIT_DONE;
    if (study->shard_count > 0)
        status = end_shard(study);
    else if (cli->shards && bw_shards_fingerprint(cli->shards) != study->fingerprint)
        status = bw_cli_fail("the shards were played with other tables or maps than are here now; "
                             "merge needs the same data, packs and maps");
    else
        status = publish(study, result, printers);
    json_decref(result);
    return status;
}

void bw_print_csv_cell(const json_t *value, const char *after)
{
    bw_text text = { 0 };
    if (json_is_string(value))
        bw_csv_write_text(json_string_value(value), &text);
    else if (json_is_number(value))
        bw_text_format(&text, "%s", bw_number(json_number_value(value)).chars);
    else if (json_is_boolean(value))
        bw_text_format(&text, "%s", json_is_true(value) ? "true" : "false");
    /* A line feed in a name would start a new row, whose first cell nothing has guarded. */
    for (int32_t i = 0; i < text.length; i++)
        if (text.chars[i] == '\n')
            text.chars[i] = '?';
    bw_cli_print("%s%s", bw_text_string(&text), after);
    bw_text_free(&text);
}
