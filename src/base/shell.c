#include "base/shell.h"

#include <string.h>

#include "base/text.h"

const char *bw_shell_word(const char *word, bw_pool *pool)
{
    if (!word[strcspn(word, BW_SHELL_MARKS)])
        return word;
    bw_text inside = { 0 };
    for (const char *at = word; *at; at++)
        bw_text_format(&inside, "%s%c", *at == '\'' ? "'\\'" : "", *at);
    const char *quoted = bw_pool_format(pool, "'%s'", bw_text_string(&inside));
    bw_text_free(&inside);
    return quoted;
}

json_t *bw_shell_command(json_t *words)
{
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
