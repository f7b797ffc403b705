/* Whose rules hold on a server: the tables' or the game's. */
#include "cli/server/server.h"
#include "tables/fingerprint.h"
#include "tables/schema/name.h"

const char *const bw_rules_words[] = {
    [BW_RULES_TABLES] = "tables", [BW_RULES_GAME] = "game", NULL
};

bool bw_launch_edits_rules(const bw_launch *launch, const bw_tables *tables, const char *map)
{
    bw_tables_def def = launch->cli->tables;
    if (def.pack_count + def.set_count == 0)
        return false;
    def.pack_count = def.set_count = 0;
    def.map = map;
    def.mode = launch->mode->name;
    bw_tables *shipped = NULL;
    bw_diagnostics unheard = { 0 };
    const bool differ = !bw_tables_load(&def, &shipped, &unheard) ||
                        bw_rules_fingerprint(shipped) != bw_rules_fingerprint(tables);
    bw_diagnostics_free(&unheard);
    bw_tables_destroy(shipped);
    return differ;
}

bw_exit bw_launch_read_rules(bw_launch *launch)
{
    const bw_cli *cli = launch->cli;
    const bw_script_setting *own = bw_script_sets(&launch->script, "bw_rules");
    const char *word = bw_cli_value(cli, "--rules");
    if (own)
        word = *own->value ? own->value : bw_rules_words[BW_RULES_GAME];
    int32_t rules = BW_RULES_UNDECIDED;
    bw_error err;
    if (word && !bw_word_read(word, bw_rules_words, &rules, &err))
        return bw_cli_usage(cli, "%s: %s", own ? own->path : "--rules", err.message);
    launch->rules = (bw_whose_rules)rules;
    if (launch->rules == BW_RULES_TABLES && bw_cli_has(cli, "--module"))
        return bw_cli_usage(cli, "the tables' rules take the place of the game that --module "
                                 "names; leave one of them out");
    return BW_EXIT_DONE;
}

/** Returns the reason, as the end of a sentence. */
static const char *decide(bw_launch *launch)
{
    if (launch->rules != BW_RULES_UNDECIDED)
        return bw_cli_has(launch->cli, "--rules") ? "as --rules says" : "as your script says";
    const bw_script_setting *module = bw_script_sets(&launch->script, "bw_game");
    launch->rules = BW_RULES_GAME;
    if (bw_cli_has(launch->cli, "--module") || (module && *module->value))
        return "because you named its module";
    const char *yaml_map = bw_launch_yaml_map(launch);
    if (!launch->edits_rules && !yaml_map)
        return "because you changed no weapon, item or rule. To change them during play, add "
               "--rules tables";
    launch->rules = BW_RULES_TABLES;
    if (!launch->edits_rules)
        return bw_pool_format(
            &launch->pool,
            "because %s is a map of the arena's. For the game's own, add --rules game", yaml_map);
    return "because you changed a weapon, an item or a rule. For the game's own, add --rules game";
}

bw_exit bw_launch_choose_rules(bw_launch *launch)
{
    const char *reason = decide(launch);
    const bool is_game = launch->rules == BW_RULES_GAME;
    if (is_game && launch->results)
        return bw_cli_usage(launch->cli,
                            "--results are kept only under the tables' rules; add --rules tables");
    launch->why_rules = bw_pool_format(
        &launch->pool, "The %s rules hold, %s.%s", is_game ? "game's own" : "tables'", reason,
        is_game && launch->edits_rules
            ? " Your changes to weapons, items and rules alter only what the bots expect."
            : "");
    bw_error err;
    return !is_game || bw_launch_find_module(launch, &err) ? BW_EXIT_DONE
                                                           : bw_cli_fail("%s", err.message);
}
