/* What the plug-in saved of the matches that were played, told as `match` tells it. */
#include <stdlib.h>

#include "base/file.h"
#include "base/number.h"
#include "base/shell.h"
#include "cli/match/text.h"
#include "cli/play/play.h"
#include "cli/report.h"

json_t *bw_play_read_matches(bw_launch *launch)
{
    json_t *matches = json_array();
    FILE *file = fopen(bw_launch_file(launch, BW_CLIENT_RESULTS), "re");
    if (!file)
        return matches;
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, file) > 0) {
        /* A client that was killed may have left half a line. */
        json_t *match = json_loads(line, 0, NULL);
        bw_error unheard;
        if (bw_mode_read(bw_json_string_at(match, "mode"), &unheard))
            json_array_append(matches, match);
        json_decref(match);
    }
    free(line);
    fclose(file);
    return matches;
}

/* People quit a few seconds into the match after the one that they came for. */
static bool is_worth_telling(const json_t *match)
{
    return json_is_true(json_object_get(match, "finished")) ||
           bw_json_number_at(match, "seconds") >= BW_MINUTE_S;
}

/** The last that is worth telling, or else the longest. */
static json_t *main_match(const json_t *matches)
{
    json_t *best = json_array_get(matches, 0);
    for (size_t i = 1; i < json_array_size(matches); i++) {
        json_t *match = json_array_get(matches, i);
        if (is_worth_telling(match) ||
            (!is_worth_telling(best) &&
             bw_json_number_at(match, "seconds") > bw_json_number_at(best, "seconds")))
            best = match;
    }
    return best;
}

/** A new object, without what only the page needs. */
static json_t *figures_of(json_t *match, bool has_commentary)
{
    json_t *figures = json_copy(match);
    json_object_del(figures, "replay");
    json_object_del(figures, "map_views");
    if (!has_commentary)
        json_object_del(figures, "commentary");
    return figures;
}

static void print_json(const bw_cli *cli, const json_t *matches, json_t *chosen)
{
    const bool has_commentary = bw_cli_has(cli, "--commentary");
    json_t *json = figures_of(chosen, has_commentary), *others = json_array();
    for (size_t i = 0; i < json_array_size(matches); i++)
        if (json_array_get(matches, i) != chosen)
            json_array_append_new(others, figures_of(json_array_get(matches, i), has_commentary));
    json_object_set_new(json, "other_matches", others);
    bw_cli_print_json(json);
}

static void print_commentary(const json_t *remarks)
{
    for (size_t i = 0; i < json_array_size(remarks); i++) {
        const json_t *remark = json_array_get(remarks, i);
        bw_cli_print(
            "%6s  %s\n%s",
            bw_format_clock((int32_t)(bw_json_number_at(remark, "seconds") * BW_SECOND_MS)).chars,
            bw_json_string_at(remark, "text"), i + 1 == json_array_size(remarks) ? "\n" : "");
    }
}

static void print_played_levels(const json_t *players)
{
    for (size_t i = 0; i < json_array_size(players); i++) {
        const json_t *player = json_array_get(players, i);
        if (json_is_true(json_object_get(player, "person")) &&
            json_object_get(player, "played_level"))
            bw_cli_print("\n%s played at about level %s (very probably between %s and %s).\n",
                         bw_json_string_at(player, "name"),
                         bw_number(bw_json_number_at(player, "played_level")).chars,
                         bw_number(bw_json_number_at(player, "played_level_low")).chars,
                         bw_number(bw_json_number_at(player, "played_level_high")).chars);
    }
}

static void print_text(const bw_cli *cli, const json_t *matches, json_t *chosen)
{
    for (size_t i = 0; i < json_array_size(matches); i++) {
        json_t *match = json_array_get(matches, i);
        if (match != chosen && !is_worth_telling(match))
            continue;
        bw_cli_print("\n");
        if (bw_cli_has(cli, "--commentary"))
            print_commentary(json_object_get(match, "commentary"));
        bw_cli_print_match(match);
        print_played_levels(json_object_get(match, "players"));
    }
    bw_tables_def def = cli->tables;
    def.map = bw_json_string_at(chosen, "map");
    def.mode = bw_json_string_at(chosen, "mode");
    bw_tables *tables = NULL;
    bw_diagnostics told_already = { 0 };
    if (bw_tables_load(&def, &tables, &told_already))
        bw_cli_advise_on_match(cli, tables, chosen);
    bw_diagnostics_free(&told_already);
    bw_tables_destroy(tables);
}

static bw_exit save(const char *path, const json_t *matches)
{
    bw_error err;
    bool is_saved = true;
    for (size_t i = 0; is_saved && i < json_array_size(matches); i++) {
        json_t *figures = figures_of(json_array_get(matches, i), true);
        bw_text line = { 0 };
        bw_json_append(&line, figures);
        is_saved = bw_file_add_line(path, line.chars, &err);
        bw_text_free(&line);
        json_decref(figures);
    }
    return is_saved ? BW_EXIT_DONE : bw_cli_fail("%s", err.message);
}

static bw_exit report(const bw_cli *cli, json_t *match)
{
    static const char *const idle[] = { "--report", "--results", "--json", "--commentary", NULL };
    if (!json_object_get(match, "replay"))
        return bw_cli_fail(
            "there is no report, because the match ended before the map's floor plan was ready");
    json_t *result = figures_of(match, false);
    json_object_set_new(result, "repeat", bw_shell_command(bw_cli_words(cli, idle)));
    const bw_exit status =
        bw_cli_report(cli, &(bw_report){ "match", &cli->tables, result,
                                         json_incref(json_object_get(match, "map_views")),
                                         json_incref(json_object_get(match, "replay")) });
    json_decref(result);
    return status;
}

bw_exit bw_play_present(bw_launch *launch, json_t *matches)
{
    const bw_cli *cli = launch->cli;
    json_t *chosen = main_match(matches);
    if (cli->json)
        print_json(cli, matches, chosen);
    else
        print_text(cli, matches, chosen);
    bw_cli_flush();
    const bw_exit saved = launch->results ? save(launch->results, matches) : BW_EXIT_DONE;
    const bw_exit reported = bw_cli_has(cli, "--report") ? report(cli, chosen) : BW_EXIT_DONE;
    return saved == BW_EXIT_DONE ? reported : saved;
}
