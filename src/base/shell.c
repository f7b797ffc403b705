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
