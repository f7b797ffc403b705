#include "cli/server/script.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/text.h"
#include "tables/load/folder.h"
#include "tables/parse/decode.h"

/* The engine drops a script that overflows its 128 KB buffer, and cuts a command in two at 1 KB. */
enum { LARGEST_SCRIPT = 100 * 1000, LONGEST_COMMAND = 1023, DEEPEST = 16, MOST_COMMANDS = 200000 };

typedef struct reader {
    bw_script *script;
    bw_pool *pool;
    const char *folder, *game_folder;
    int32_t commands;
    bw_error *err;
} reader;

/** Where some commands come from. */
typedef struct source {
    const char *path;
    int32_t depth;
    bool runs; /**< At the start. Otherwise they are kept for later, as in a cvar. */
} source;

static bool read_commands(reader *in, const char *text, source from);

static bool is_one_of(const char *word, const char *const *words)
{
    while (*words && bw_compare_folded(word, *words) != 0)
        words++;
    return *words != NULL;
}

/** The engine runs these unasked, if it finds them. */
static bool is_reserved(const char *name)
{
    return is_one_of(name, (const char *const[]){ "default.cfg", "autoexec.cfg", "q3config.cfg",
                                                  "q3config_server.cfg", BW_SERVER_SCRIPT, NULL });
}

/* Eight-bit text is left alone, since names in the game are not UTF-8. */
static bool needs_decoding(const bw_bytes *bytes)
{
    return bw_is_utf16(bw_encoding_of(bytes)) || strlen(bytes->data) < bytes->size ||
           bw_starts_with(bytes->data, "\xEF\xBB\xBF") || bw_starts_with(bytes->data, "{\\rtf");
}

static const char *decode(const reader *in, const char *path, const bw_bytes *bytes)
{
    bw_diagnostics problems = { 0 };
    const bw_lines lines = bw_decode(path, bytes, in->pool, &problems);
    bw_text text = { 0 };
    for (int32_t i = 0; i < lines.count; i++)
        bw_text_format(&text, "%s\n", lines.text[i]);
    const char *plain = problems.errors ? NULL : bw_pool_string(in->pool, bw_text_string(&text));
    if (!plain)
        bw_error_set(in->err, "%s: %s", path, problems.list.items[0].message);
    bw_text_free(&text);
    bw_diagnostics_free(&problems);
    return plain;
}

/** Returns the file's commands, and fills in its `text`; or NULL. */
static const char *load(const reader *in, bw_script_file *file)
{
    bw_bytes bytes;
    if (!bw_file_read(file->path, 2 * (size_t)LARGEST_SCRIPT, &bytes, in->err))
        return NULL;
    const bool is_odd = needs_decoding(&bytes);
    const char *text =
        is_odd ? decode(in, file->path, &bytes) : bw_pool_string(in->pool, bytes.data);
    free(bytes.data);
    file->text = is_odd ? text : NULL;
    if (!text || strlen(text) <= LARGEST_SCRIPT)
        return text;
    bw_error_set(in->err, "%s is over %d characters long, which the engine cannot run", file->path,
                 LARGEST_SCRIPT);
    return NULL;
}

static bool is_listed(const bw_script *script, const char *name)
{
    for (int32_t i = 0; i < script->files.count; i++)
        if (strcmp(script->files.items[i].name, name) == 0)
            return true;
    return false;
}

// NOLINTBEGIN(misc-no-recursion): scripts run scripts, at most DEEPEST deep

static bool follow_exec(reader *in, const char *word, source from)
{
    const char *last = strrchr(word, '/') ? strrchr(word, '/') : word;
    const char *name = strchr(last, '.') ? word : bw_pool_format(in->pool, "%s.cfg", word);
    /* The engine looks nowhere outside its folders. */
    if (strstr(name, "..") || (!from.runs && is_listed(in->script, name)))
        return true;
    bw_script_file file = { name, bw_pool_format(in->pool, "%s/%s", in->folder, name), NULL };
    const bool is_beside = bw_is_file(file.path);
    if (!is_beside)
        file.path = bw_pool_format(in->pool, "%s/%s", in->game_folder, name);
    if (!bw_is_file(file.path))
        return true;
    if (is_beside && (is_reserved(name) || strcmp(name, BW_USERS_SCRIPT) == 0))
        return !from.runs ||
               BW_FAIL(in->err, "%s runs %s, a name that the server has its own use for; rename it",
                       from.path, name);
    const char *text = load(in, &file);
    if (text && !is_listed(in->script, name))
        BW_PUSH(in->script->files, file);
    return text && read_commands(in, text, (source){ file.path, from.depth + 1, from.runs });
}

static const char *joined(bw_pool *pool, const char *const *words, int32_t count)
{
    const char *text = words[0];
    for (int32_t i = 1; i < count; i++)
        text = bw_pool_format(pool, "%s %s", text, words[i]);
    return text;
}

static bool follow(reader *in, const char *command, const bw_names *list, source from)
{
    static const char *const setters[] = { "set", "seta", "sets", "setu", NULL };
    static const char *const for_the_game[] = { "bw_addbot", "addbot", "addip", NULL };
    bw_script *script = in->script;
    const char *const *words = list->items;
    const int32_t first = list->count > 2 && is_one_of(words[0], setters);
    const bw_script_setting setting = {
        words[first], joined(in->pool, words + first + 1, list->count - first - 1), from.path
    };
    if (is_one_of(words[0], (const char *const[]){ "exec", "execq", NULL }))
        return follow_exec(in, words[1], from);
    if (first && !read_commands(in, setting.value, (source){ from.path, from.depth + 1, false }))
        return false;
    if (!from.runs)
        return true;
    if (bw_compare_folded(words[0], "vstr") == 0) {
        const bw_script_setting *kept = bw_script_sets(script, words[1]);
        return !kept ||
               read_commands(in, kept->value, (source){ kept->path, from.depth + 1, true });
    }
    script->adds_our_bots |= bw_compare_folded(words[0], "bw_addbot") == 0;
    if (is_one_of(words[0], (const char *const[]){ "map", "devmap", NULL }))
        script->map = (bw_script_setting){ words[0], words[1], from.path };
    else if (!is_one_of(words[0], for_the_game))
        BW_PUSH(script->settings, setting); /* A cvar's name is a command that sets it. */
    else if (!script->map.value)
        BW_PUSH(script->early_commands, command);
    return true;
}

static bool is_gap(char letter)
{
    return letter && ((unsigned char)letter <= ' ' || (unsigned char)letter > '~');
}

/** Splits one command into words as the console does, and returns where it ends. */
static const char *split(const char *at, bw_pool *pool, bw_names *words)
{
    while (!strchr("\r\n;", *at)) {
        const char *start = at;
        if (bw_starts_with(at, "//")) {
            at += strcspn(at, "\r\n");
        } else if (bw_starts_with(at, "/*")) {
            at = strstr(at, "*/") ? strstr(at, "*/") + 2 : at + strlen(at);
        } else if (*at == '"') {
            at += 1 + strcspn(at + 1, "\"\r\n");
            BW_PUSH(*words, bw_pool_substring(pool, start + 1, (size_t)(at - start - 1)));
            at += *at == '"';
        } else if (is_gap(*at)) {
            at++;
        } else {
            while (!strchr("\";", *at) && !is_gap(*at) && !bw_starts_with(at, "//") &&
                   !bw_starts_with(at, "/*"))
                at++;
            BW_PUSH(*words, bw_pool_substring(pool, start, (size_t)(at - start)));
        }
    }
    return at;
}

static bool read_commands(reader *in, const char *text, source from)
{
    bool is_sound = true;
    /* A script may run itself for ever, with a `wait` between. */
    while (*text && is_sound && from.depth < DEEPEST && in->commands++ < MOST_COMMANDS) {
        bw_names words = { 0 };
        const char *end = split(text, in->pool, &words);
        if (words.count > 0 && end - text > LONGEST_COMMAND && !strstr(text, "/*"))
            is_sound = BW_FAIL(in->err,
                               "%s: the line that starts \"%.30s\" is over %d characters long, "
                               "and the engine would cut it",
                               from.path, text, LONGEST_COMMAND);
        else if (words.count > 1)
            is_sound =
                follow(in, bw_pool_substring(in->pool, text, (size_t)(end - text)), &words, from);
        free((void *)words.items);
        text = end + (*end != '\0');
    }
    return is_sound;
}

// NOLINTEND(misc-no-recursion)

/* The game reads some by itself, such as motd.cfg, and the operator may run others later. */
static void add_neighbours(const reader *in)
{
    bw_names names = { 0 };
    bw_error unheard;
    reader quiet = *in;
    quiet.err = &unheard;
    const bool listed = bw_folder_list(in->folder, in->pool, &names, &unheard);
    for (int32_t i = 0; listed && i < names.count; i++) {
        const char *name = names.items[i];
        bw_script_file file = { name, bw_pool_format(in->pool, "%s/%s", in->folder, name), NULL };
        if (!bw_has_ending(name, ".cfg") || is_reserved(name) || is_listed(in->script, name))
            continue;
        load(&quiet, &file);
        BW_PUSH(in->script->files, file);
    }
    free((void *)names.items);
}

bool bw_script_read(const char *path, const char *game_folder, bw_pool *pool, bw_script *out,
                    bw_error *err)
{
    const char *folder = bw_pool_substring(pool, path, (size_t)(strrchr(path, '/') - path));
    reader in = { out, pool, *folder ? folder : "/", game_folder, 0, err };
    bw_script_file file = { BW_USERS_SCRIPT, path, NULL };
    const char *text = load(&in, &file);
    BW_PUSH(out->files, file);
    if (!text || !read_commands(&in, text, (source){ path, 0, true }))
        return false;
    add_neighbours(&in);
    return true;
}

const bw_script_setting *bw_script_sets(const bw_script *script, const char *name)
{
    for (int32_t i = script->settings.count - 1; i >= 0; i--)
        if (bw_compare_folded(script->settings.items[i].name, name) == 0)
            return &script->settings.items[i];
    return NULL;
}

void bw_script_free(bw_script *script)
{
    free(script->files.items);
    free(script->settings.items);
    free((void *)script->early_commands.items);
    *script = (bw_script){ 0 };
}
