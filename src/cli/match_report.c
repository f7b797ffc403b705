/* `brainworks match --report`: watches the match, and then writes the page. */
#include <string.h>

#include "cli/match.h"
#include "cli/report.h"
#include "cli/shell.h"
#include "lab/view/sights.h"

void bw_sitting_note_tick(bw_sitting *sitting)
{
    if (!sitting->replay)
        return;
    if (!sitting->heat.traffic)
        sitting->heat = bw_heat_over(bw_heat_grid(bw_match_nav(sitting->match)));
    bw_heat_tick(&sitting->heat, bw_match_snapshot(sitting->match));
    bw_replay_tick(sitting->replay, sitting->match);
}

void bw_sitting_note_event(bw_sitting *sitting, const bw_event *event)
{
    if (!sitting->replay)
        return;
    bw_heat_event(&sitting->heat, event);
    bw_replay_event(sitting->replay, event);
}

static json_t *repeat_command(const bw_cli *cli)
{
    static const char *const idle[] = { "--report", "--json", "--csv", "--commentary",
                                        "--realtime" };
    bw_pool pool = { 0 };
    bw_text text = { 0 };
    bw_text_format(&text, "brainworks match");
    for (int32_t i = 0; i < cli->option_count; i++) {
        const bw_cli_option *option = &cli->options[i];
        bool matters = true;
        for (int32_t j = 0; j < BW_COUNT(idle); j++)
            matters &= strcmp(option->flag->name, idle[j]) != 0;
        if (matters)
            bw_text_format(&text, " %s", option->flag->name);
        if (matters && option->value)
            bw_text_format(&text, " %s", bw_cli_shell_word(option->value, &pool));
    }
    if (!bw_cli_has(cli, "--seed"))
        bw_text_format(&text, " --seed %s", bw_cli_value(cli, "--seed"));
    json_t *command = bw_json_text(text.chars);
    bw_text_free(&text);
    bw_pool_free(&pool);
    return command;
}

bw_exit bw_sitting_report(const bw_sitting *sitting)
{
    if (!sitting->replay)
        return BW_EXIT_DONE;
    bw_gunnery gunnery = { 0 };
    bw_gunnery_add_match(&gunnery, sitting->match);
    json_t *sights = json_pack("[[o]]", bw_side_json(bw_match_nav(sitting->match), sitting->tables,
                                                     &sitting->heat, &gunnery, 1));
    bw_gunnery_free(&gunnery);

    json_t *result = bw_sitting_json(sitting);
    /* The replay has as much of the commentary as it has room for. */
    json_object_del(result, "commentary");
    json_object_set_new(result, "repeat", repeat_command(sitting->cli));
    const bw_exit status = bw_cli_report(
        sitting->cli,
        &(bw_report){ "match", result, sights, bw_replay_finish(sitting->replay, sitting->match) });
    json_decref(result);
    return status;
}
