#include "tables/schema/text_list.h"

#include <string.h>

#include "tables/schema/name.h"
#include "tables/schema/value.h"

bool bw_list_next(const char **list, bw_text_form form, bw_span *entry)
{
    const char marks[] = { bw_list_mark(form), ' ', '\0' };
    const char *start = *list + strspn(*list, marks);
    const char *end = start + strcspn(start, (char[]){ marks[0], '\0' });
    *list = end;
    while (end > start && end[-1] == ' ')
        end--;
    *entry = (bw_span){ start, (int32_t)(end - start) };
    return end > start;
}

bool bw_list_has_name(const char *list, const char *name)
{
    char typed[BW_MAX_TEXT_BYTES + 1];
    bw_span entry;
    while (bw_list_next(&list, BW_TEXT_NAMES, &entry)) {
        memcpy(typed, entry.start, (size_t)entry.length);
        typed[entry.length] = '\0';
        if (bw_name_matches(typed, name))
            return true;
    }
    return false;
}

bool bw_blank_find(bw_span line, const char *at, bw_span *word)
{
    const char *end = line.start + line.length;
    for (; at < end; at++) {
        const size_t length =
            *at == '{' ? strspn(at + 1, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_")
                       : 0;
        if (length > 0 && at[length + 1] == '}') {
            *word = (bw_span){ at + 1, (int32_t)length };
            return true;
        }
    }
    return false;
}

bool bw_span_is(bw_span span, const char *words)
{
    for (int32_t i = 0; i < span.length; i++)
        if (bw_lower(span.start[i]) != words[i])
            return false;
    return words[span.length] == '\0' || words[span.length] == ' ';
}

static bool is_among(bw_span word, const char *words)
{
    for (; *words; words += strspn(words, " ")) {
        if (bw_span_is(word, words))
            return true;
        words += strcspn(words, " ");
    }
    return false;
}

void bw_blanks_describe(const bw_field *field, bw_text *out)
{
    for (const char *at = field->blanks; *at;) {
        const int length = (int)strcspn(at, " ");
        const char *next = at + length + strspn(at + length, " ");
        bw_text_format(out, "%s{%.*s}",
                       at == field->blanks ? ""
                       : *next             ? ", "
                                           : " or ",
                       length, at);
        at = next;
    }
}

static bool check_blanks(const bw_field *field, bw_span line, bw_error *err)
{
    bw_span word = { line.start, 0 };
    while (field->blanks && bw_blank_find(line, word.start, &word)) {
        if (is_among(word, field->blanks))
            continue;
        bw_text choices = { 0 };
        bw_blanks_describe(field, &choices);
        bw_error_set(err, "{%.*s} cannot be filled in here; use %s", word.length, word.start,
                     bw_text_string(&choices));
        bw_text_free(&choices);
        return false;
    }
    return true;
}

bool bw_list_read(const bw_field *field, const char *text, bw_pool *pool, const char **out,
                  bw_error *err)
{
    bw_text list = { 0 };
    bool is_sound = true;
    bw_span entry;
    for (int32_t count = 0; is_sound && bw_list_next(&text, field->form, &entry); count++) {
        if (count == BW_MAX_LIST_ENTRIES)
            is_sound = BW_FAIL(err, "the list is longer than the limit of %d", BW_MAX_LIST_ENTRIES);
        else if (entry.length > BW_MAX_TEXT_BYTES)
            is_sound = BW_FAIL(err, "\"%.30s...\" is longer than the limit of %d bytes",
                               entry.start, BW_MAX_TEXT_BYTES);
        else
            is_sound = check_blanks(field, entry, err);
        const char *mark = field->form == BW_TEXT_NAMES ? ", " : " | ";
        bw_text_format(&list, "%s%.*s", count ? mark : "", entry.length, entry.start);
    }
    *out = bw_pool_string(pool, bw_text_string(&list));
    bw_text_free(&list);
    return is_sound;
}

const char *const *bw_list_texts(const char *list, bw_pool *pool, int32_t *count)
{
    const char **texts = BW_POOL_NEW(pool, const char *, BW_MAX_LIST_ENTRIES);
    bw_span entry;
    for (*count = 0; *count < BW_MAX_LIST_ENTRIES && bw_list_next(&list, BW_TEXT_NAMES, &entry);)
        texts[(*count)++] = bw_pool_substring(pool, entry.start, (size_t)entry.length);
    return texts;
}
