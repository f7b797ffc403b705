#include "cli/complete.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/shell.h"
#include "lab/stats/metric.h"
#include "tables/edit/scaffold.h"
#include "tables/edit/sheet.h"
#include "tables/load/folder.h"
#include "tables/schema/setting.h"
#include "world/map/library.h"

typedef struct question {
    const bw_subcommands *commands;
    const bw_subcommand *command;
    const bw_cli_flag *flag; /**< The one whose value is being typed, if any. */
    int32_t operands;        /**< Those before the word. */
    const char *word;        /**< The one at the cursor, unquoted. */
    const char *typed;       /**< Its end, which is one name. */
    bw_names packs, game_dirs, answers;
    bw_tables_def def;
    bw_tables *tables;
    bw_pool pool;
} question;

/* As the shell would, less its expansions but for `~/`. The last word may be empty. */
static bw_names split(const char *line, bw_pool *pool)
{
    bw_names words = { 0 };
    bw_text word = { 0 };
    const char *home = getenv("HOME");
    char quote = '\0';
    for (const char *at = line; *at; at++) {
        if (quote ? *at == quote : *at == '\'' || *at == '"') {
            quote = (char)(quote ? '\0' : *at);
        } else if (!quote && strchr(" \t\n", *at)) {
            if (word.length > 0)
                BW_PUSH(words, bw_pool_string(pool, word.chars));
            bw_text_free(&word);
        } else if (!quote && word.length == 0 && home && bw_starts_with(at, "~/")) {
            bw_text_format(&word, "%s", home);
        } else {
            at += *at == '\\' && !quote && at[1];
            bw_text_append(&word, at, 1);
        }
    }
    BW_PUSH(words, bw_pool_string(pool, bw_text_string(&word)));
    bw_text_free(&word);
    return words;
}

/* Returns the part of the word that is no flag's name. */
static const char *take_flag(question *ask, const char *word)
{
    const size_t length = strcspn(word, "=");
    const bw_cli_flag *flag =
        bw_flag_find(ask->command, bw_pool_substring(&ask->pool, word, length));
    ask->flag = flag && flag->value ? flag : NULL;
    return word[length] ? word + length + 1 : NULL;
}

/* Unlike bw_cli_parse, this passes over mistakes in silence: the line is not finished. */
static void take_word(question *ask, const char *word)
{
    if (!ask->flag && word[0] == '-' && word[1]) {
        word = take_flag(ask, word);
        if (!word || !ask->flag)
            return;
    }
    const char *flag = ask->flag ? ask->flag->name : "";
    if (strcmp(flag, "--pack") == 0 || strcmp(flag, "--base") == 0)
        BW_PUSH(ask->packs, word);
    else if (strcmp(flag, "--game-dir") == 0)
        BW_PUSH(ask->game_dirs, word);
    else if (!ask->flag && ask->command)
        ask->operands++;
    for (int32_t i = 0; !ask->flag && !ask->command && i < ask->commands->count; i++)
        if (strcmp(ask->commands->items[i]->name, word) == 0)
            ask->command = ask->commands->items[i];
    ask->flag = NULL;
}

/* A pack with a mistake in it still leaves the shipped names to offer. */
static const struct bw_tables_store *store_of(question *ask)
{
    static const struct bw_tables_store empty;
    bw_tables_def def = ask->def;
    bw_diagnostics ignored = { 0 };
    bool loaded = ask->tables || bw_tables_load(&def, &ask->tables, &ignored);
    bw_diagnostics_free(&ignored);
    def.pack_count = 0;
    loaded = loaded || bw_tables_load(&def, &ask->tables, &ignored);
    bw_diagnostics_free(&ignored);
    return loaded ? ask->tables->store : &empty;
}

static void offer(question *ask, const char *name)
{
    if (!bw_starts_with(name, ask->typed))
        return;
    /* A section's settings stand together, and so its name comes many times in a row. */
    const bw_names *answers = &ask->answers;
    if (answers->count == 0 || strcmp(answers->items[answers->count - 1], name) != 0)
        BW_PUSH(ask->answers, name);
}

/* There are thousands of full names, so they are offered as folders are, a part at a time. */
static void offer_next_part(question *ask, const char *name, const char *ending)
{
    if (!bw_starts_with(name, ask->typed))
        return;
    const char *dot = strchr(name + strlen(ask->typed), '.');
    offer(ask, dot ? bw_pool_substring(&ask->pool, name, (size_t)(dot + 1 - name))
                   : bw_pool_format(&ask->pool, "%s%s", name, ending));
}

static void offer_words(question *ask, const char *const *words)
{
    for (; *words; words++)
        offer(ask, *words);
}

static void offer_records(question *ask, bw_table_id table)
{
    const struct bw_tables_store *store = store_of(ask);
    const char *start = bw_pool_format(&ask->pool, "%s.", bw_table_kinds[table].name);
    for (int32_t i = 0; i < store->record_count; i++)
        if (bw_starts_with(store->records[i]->record, start))
            offer(ask, store->records[i]->record + strlen(start));
}

static void offer_presets(question *ask)
{
    for (const char *at = ask->typed; *at; at++)
        if (*at == ',' || *at == '/')
            ask->typed = at + 1;
    offer_records(ask, BW_TABLE_SKILLS);
    offer_records(ask, BW_TABLE_CHARACTERS);
}

static void offer_models(question *ask)
{
    offer_records(ask, BW_TABLE_WEAPONS);
    offer_records(ask, BW_TABLE_SKILLS);
}

static void offer_settings_ending(question *ask, const char *ending)
{
    const struct bw_tables_store *store = store_of(ask);
    for (int32_t i = 0; i < store->setting_count; i++)
        offer_next_part(ask, store->settings[i].name, ending);
}

static void offer_settings(question *ask)
{
    offer_settings_ending(ask, "");
}

static void offer_ranges(question *ask)
{
    offer_settings_ending(ask, "=");
}

static void offer_assignments(question *ask)
{
    const size_t length = strcspn(ask->typed, "=");
    if (!ask->typed[length]) {
        offer_ranges(ask);
        return;
    }
    const char *name = bw_pool_substring(&ask->pool, ask->typed, length);
    const bw_setting *setting =
        store_of(ask)->setting_count > 0 ? bw_tables_setting(ask->tables, name) : NULL;
    ask->typed += length + 1;
    if (!setting)
        return;
    const bw_field *field = setting->field;
    if (field->type == BW_FIELD_WORD)
        offer_words(ask, field->words);
    else if (field->type == BW_FIELD_FLAG)
        offer_words(ask, (const char *[]){ "yes", "no", NULL });
    else if (field->type == BW_FIELD_WEAPON)
        offer_records(ask, BW_TABLE_WEAPONS);
    else if (field == &bw_inherits_field || bw_starts_with(name, "rules.levels."))
        offer_records(ask, BW_TABLE_SKILLS);
}

static void offer_outcomes(question *ask)
{
    const char *ending = strcmp(ask->flag->name, "--goal") == 0 ? "=" : "";
    const struct bw_tables_store *store = store_of(ask);
    for (int32_t i = 0; i < store->record_count; i++) {
        const char *record = store->records[i]->record;
        for (int id = 0; id < BW_METRIC_COUNT; id++)
            if (bw_starts_with(record, bw_group_names[bw_metrics[id].group]))
                offer_next_part(
                    ask, bw_pool_format(&ask->pool, "%s.%s", record, bw_metrics[id].key), ending);
        if (!bw_starts_with(record, bw_group_names[BW_GROUP_SKILLS]))
            continue;
        offer_next_part(ask, bw_pool_format(&ask->pool, "%s.rating", record), ending);
        for (int id = 0; id < BW_STYLE_COUNT; id++)
            offer_next_part(
                ask, bw_pool_format(&ask->pool, "%s.%s", record, bw_style_figures[id].key), ending);
    }
    for (int id = BW_MATCH_PACE; id < BW_METRIC_COUNT; id++)
        offer_next_part(ask, bw_pool_format(&ask->pool, "match.%s", bw_metrics[id].key), ending);
}

static void offer_maps(question *ask)
{
    const bw_library library = { ask->def.data_dir, ask->game_dirs.items, ask->game_dirs.count,
                                 &ask->def };
    int32_t count;
    const char *const *names = bw_library_names(&library, &ask->pool, &count);
    for (int32_t i = 0; i < count; i++)
        offer(ask, names[i]);
}

static void offer_folders_in(question *ask, const char *parent, const char *ending)
{
    bw_names names = { 0 };
    bw_error ignored;
    const bool listed = bw_folder_list(parent, &ask->pool, &names, &ignored);
    for (int32_t i = 0; listed && i < names.count; i++)
        if (bw_is_folder(bw_pool_format(&ask->pool, "%s/%s", parent, names.items[i])))
            offer(ask, bw_pool_format(&ask->pool, "%s%s", names.items[i], ending));
    free((void *)names.items);
}

static void offer_own_packs(question *ask)
{
    if (ask->def.user_dir)
        offer_folders_in(ask, bw_pool_format(&ask->pool, "%s/packs", ask->def.user_dir), "");
    offer_folders_in(ask, ".", "/");
}

static void offer_packs(question *ask)
{
    offer_own_packs(ask);
    offer_folders_in(ask, bw_pool_format(&ask->pool, "%s/packs", ask->def.data_dir), "");
}

static void offer_tables(question *ask)
{
    const int count = strcmp(ask->command->name, "export") == 0 ? BW_SHEET_TABLES : BW_TABLE_COUNT;
    for (int i = 0; i < count; i++)
        offer(ask, bw_table_kinds[i].name);
}

static void offer_scaffold_kinds(question *ask)
{
    offer_words(ask, bw_scaffold_words);
}

/** By the name of a flag, or of a command for its operands. */
static const struct {
    const char *name;
    void (*offer)(question *ask);
} vocabularies[] = {
    { "--pack", offer_packs },       { "--base", offer_packs },
    { "--into", offer_own_packs },   { "--set", offer_assignments },
    { "--bots", offer_presets },     { "--anchor", offer_presets },
    { "--like", offer_models },      { "--map", offer_maps },
    { "--outcome", offer_outcomes }, { "--goal", offer_outcomes },
    { "show", offer_settings },      { "sweep", offer_ranges },
    { "tune", offer_settings },      { "map", offer_maps },
    { "export", offer_tables },      { "schema", offer_tables },
    { "new", offer_scaffold_kinds }, { "bundle", offer_own_packs },
};

/* `label` is what help calls the value. Returns what the shell should offer failing that. */
static const char *offer_value(question *ask, const char *name, const char *label)
{
    for (int32_t i = 0; i < BW_COUNT(vocabularies); i++)
        if (strcmp(vocabularies[i].name, name) == 0)
            vocabularies[i].offer(ask);
    /* Lower case is a list of the choices themselves. */
    for (const char *at = label; *at >= 'a' && *at <= 'z';) {
        const size_t length = strcspn(at, "|");
        offer(ask, bw_pool_substring(&ask->pool, at, length));
        at += length + (at[length] == '|');
    }
    if (strstr(label, "FILE") || strstr(label, "SHARD") || strcmp(name, "map") == 0)
        return "files";
    return strstr(label, "DIR") || strstr(label, "PACK") ? "folders" : "nothing";
}

static const char *answer(question *ask)
{
    const bw_subcommand *command = ask->command;
    const bool is_flag = !ask->flag && ask->word[0] == '-';
    if (is_flag && strchr(ask->word, '='))
        ask->typed = take_flag(ask, ask->word);
    if (ask->flag)
        return offer_value(ask, ask->flag->name, ask->flag->value);
    if (!is_flag && !command) {
        for (int32_t i = 0; i < ask->commands->count; i++)
            offer(ask, ask->commands->items[i]->name);
    } else if (!is_flag && command->operand && (ask->operands == 0 || command->takes_many)) {
        return offer_value(ask, command->name, command->operand);
    } else if (is_flag || !command->takes_two || ask->operands > 1) {
        for (int32_t i = 0; bw_flag_at(command, i); i++)
            offer(ask, bw_flag_at(command, i)->name);
    }
    return "nothing";
}

/* A name from a pack or an archive must reach the command line as text. Within quotes it can be
 * trusted only if it needs no escaping. */
static void print_quoted(const char *text, bool is_in_quotes)
{
    if (is_in_quotes && text[strcspn(text, "\"'$`\\!")])
        return;
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at < ' ')
            return;
    bw_text out = { 0 };
    for (const char *at = text; *at; at++)
        bw_text_format(&out, "%s%c", !is_in_quotes && strchr(BW_SHELL_MARKS, *at) ? "\\" : "", *at);
    bw_cli_print("%s\n", bw_text_string(&out));
    bw_text_free(&out);
}

void bw_cli_complete(const bw_cli *cli, const char *line, const char *tail)
{
    question ask = { .commands = cli->commands, .def = cli->tables };
    const bw_names words = split(line, &ask.pool);
    for (int32_t i = 1; i < words.count - 1; i++)
        take_word(&ask, words.items[i]);
    ask.def.packs = ask.packs.items;
    ask.def.pack_count = ask.packs.count;
    ask.word = ask.typed = words.items[words.count - 1];
    bw_cli_print("%s\n", answer(&ask));

    /* Bash replaces only what follows the last `=`, `:` or opening quote. */
    const size_t before = strlen(line) > strlen(tail) ? strlen(line) - strlen(tail) : 0;
    const bw_names fixed = split(bw_pool_substring(&ask.pool, line, before), &ask.pool);
    const size_t kept = fixed.count == words.count ? strlen(fixed.items[fixed.count - 1]) : 0;
    for (int32_t i = 0; i < ask.answers.count; i++) {
        const char *whole = bw_pool_format(&ask.pool, "%.*s%s", (int)(ask.typed - ask.word),
                                           ask.word, ask.answers.items[i]);
        if (kept <= strlen(whole))
            print_quoted(whole + kept, before > 0 && strchr("'\"", line[before - 1]));
    }
    const bw_names lists[] = { words, fixed, ask.packs, ask.game_dirs, ask.answers };
    for (int32_t i = 0; i < BW_COUNT(lists); i++)
        free((void *)lists[i].items);
    bw_tables_destroy(ask.tables);
    bw_pool_free(&ask.pool);
}
