#include "base/diagnostics.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/unicode.h"

enum { EXCERPT_CHARACTERS = 110, EXCERPT_LEAD = 70, ROOM_FOR_COUNT = 40 };

static const char *keep_printable(bw_pool *pool, const char *chars, size_t size)
{
    bw_text text = { 0 };
    bw_text_append_printable(&text, chars, size);
    const char *kept = bw_pool_string(pool, bw_text_string(&text));
    bw_text_free(&text);
    return kept;
}

static const char *skip_characters(const char *text, int32_t count)
{
    for (; count > 0 && *text && *text != '\n'; count--)
        bw_utf8_next(&text);
    return text;
}

static void quote_source(bw_pool *pool, const bw_source_span *at, bw_diagnostic *diagnostic)
{
    const int32_t hidden = at->column > EXCERPT_CHARACTERS ? at->column - EXCERPT_LEAD : 0;
    const char *start = skip_characters(at->source, hidden);
    const char *end = skip_characters(start, EXCERPT_CHARACTERS);
    diagnostic->excerpt = keep_printable(pool, start, (size_t)(end - start));
    if (at->column < 1)
        return;
    const int32_t indent = at->column - 1 - hidden;
    const int32_t width = bw_imax(1, bw_imin(at->width, EXCERPT_CHARACTERS - indent));
    char *underline = BW_POOL_NEW(pool, char, indent + width + 1);
    memset(underline, ' ', (size_t)indent);
    memset(underline + indent, '^', (size_t)width);
    diagnostic->underline = underline;
}

static void insert_in_order(bw_diagnostics *diagnostics, const bw_diagnostic *added)
{
    BW_PUSH(diagnostics->list, *added);
    bw_diagnostic *items = diagnostics->list.items;
    const int32_t last = diagnostics->list.count - 1;
    int32_t place = last;
    for (int32_t i = 0; i < last; i++) {
        if (strcmp(items[i].file, added->file) != 0)
            continue;
        const bool follows = items[i].line == added->line ? items[i].column > added->column
                                                          : items[i].line > added->line;
        place = follows ? i : i + 1;
        if (place == i)
            break;
    }
    memmove(items + place + 1, items + place, (size_t)(last - place) * sizeof *items);
    items[place] = *added;
}

/* Counts one more problem, and says whether to keep it. Warnings may fill only half the list, so
 * that they never crowd out the errors. */
static bool admit(bw_diagnostics *diagnostics, bool is_warning)
{
    diagnostics->warnings += is_warning;
    diagnostics->errors += !is_warning;
    return !bw_diagnostics_full(diagnostics) &&
           (!is_warning || diagnostics->warnings <= BW_MAX_DIAGNOSTICS / 2);
}

BW_PRINTF(4, 0)
static void add(bw_diagnostics *diagnostics, bool is_warning, const bw_source_span *at,
                const char *format, va_list arguments)
{
    if (!admit(diagnostics, is_warning))
        return;
    bw_error text;
    vsnprintf(text.message, sizeof text.message, format, arguments);
    bw_pool *pool = &diagnostics->pool;
    bw_diagnostic diagnostic = {
        .is_warning = is_warning,
        .file = at->file ? keep_printable(pool, at->file, strlen(at->file)) : "",
        .line = at->line,
        .column = at->column,
        .message = keep_printable(pool, text.message, strlen(text.message)),
        .excerpt = "",
        .underline = "",
    };
    if (at->source)
        quote_source(pool, at, &diagnostic);
    insert_in_order(diagnostics, &diagnostic);
}

void bw_diagnose(bw_diagnostics *diagnostics, bw_source_span at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(diagnostics, false, &at, format, arguments);
    va_end(arguments);
}

void bw_warn(bw_diagnostics *diagnostics, bw_source_span at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(diagnostics, true, &at, format, arguments);
    va_end(arguments);
}

void bw_diagnostics_copy(bw_diagnostics *diagnostics, const bw_diagnostic *problem)
{
    if (!admit(diagnostics, problem->is_warning))
        return;
    bw_pool *pool = &diagnostics->pool;
    bw_diagnostic copy = *problem;
    copy.file = bw_pool_string(pool, problem->file);
    copy.message = keep_printable(pool, problem->message, strlen(problem->message));
    copy.excerpt = bw_pool_string(pool, problem->excerpt);
    copy.underline = bw_pool_string(pool, problem->underline);
    insert_in_order(diagnostics, &copy);
}

void bw_diagnostics_add_as_warnings(bw_diagnostics *diagnostics, const bw_diagnostics *others)
{
    for (int32_t i = 0; i < others->list.count; i++) {
        bw_diagnostic problem = others->list.items[i];
        problem.is_warning = true;
        bw_diagnostics_copy(diagnostics, &problem);
    }
}

bool bw_diagnostics_full(const bw_diagnostics *diagnostics)
{
    return diagnostics->list.count >= BW_MAX_DIAGNOSTICS;
}

const bw_colours bw_no_colours = { "", "", "", "" };

static void render_one(const bw_diagnostic *diagnostic, const bw_colours *colours, bw_text *out)
{
    const char *alarm = diagnostic->is_warning ? colours->warning : colours->error;
    bw_text_format(out, "%s%s", colours->place, diagnostic->file);
    if (diagnostic->line > 0)
        bw_text_format(out, ":%d:%d", diagnostic->line, bw_imax(1, diagnostic->column));
    bw_text_format(out, "%s%s%s:%s %s\n", *diagnostic->file ? ": " : "", alarm,
                   diagnostic->is_warning ? "warning" : "error", colours->plain,
                   diagnostic->message);
    if (!*diagnostic->excerpt)
        return;
    if (diagnostic->line > 0)
        bw_text_format(out, "%7d | %s\n", diagnostic->line, diagnostic->excerpt);
    else
        bw_text_format(out, "%7s | %s\n", "", diagnostic->excerpt);
    if (*diagnostic->underline)
        bw_text_format(out, "%7s | %s%s%s\n", "", alarm, diagnostic->underline, colours->plain);
}

static void render_rest(const bw_diagnostics *diagnostics, int32_t shown, bw_text *out)
{
    const int32_t rest = diagnostics->errors + diagnostics->warnings - shown;
    if (rest > 0)
        bw_text_format(out, "and %d more problem%s\n", rest, rest == 1 ? "" : "s");
}

void bw_diagnostics_render(const bw_diagnostics *diagnostics, bw_text *out)
{
    bw_diagnostics_render_in(diagnostics, &bw_no_colours, out);
}

void bw_diagnostics_render_in(const bw_diagnostics *diagnostics, const bw_colours *colours,
                              bw_text *out)
{
    for (int32_t i = 0; i < diagnostics->list.count; i++)
        render_one(&diagnostics->list.items[i], colours, out);
    render_rest(diagnostics, diagnostics->list.count, out);
}

void bw_diagnostics_to_error(const bw_diagnostics *diagnostics, bw_error *err)
{
    bw_text text = { 0 };
    int32_t shown = 0;
    for (; shown < diagnostics->list.count; shown++) {
        const int32_t before = text.length;
        render_one(&diagnostics->list.items[shown], &bw_no_colours, &text);
        if (shown > 0 && text.length > (int32_t)sizeof err->message - ROOM_FOR_COUNT) {
            text.length = before;
            break;
        }
    }
    render_rest(diagnostics, shown, &text);
    bw_error_set(err, "%.*s", bw_imax(0, text.length - 1), bw_text_string(&text));
    bw_text_free(&text);
}

void bw_diagnostics_free(bw_diagnostics *diagnostics)
{
    free(diagnostics->list.items);
    bw_pool_free(&diagnostics->pool);
    *diagnostics = (bw_diagnostics){ 0 };
}

bw_hint bw_did_you_mean(const bw_nearest *nearest)
{
    bw_hint hint = { "" };
    if (bw_nearest_is_likely(nearest))
        snprintf(hint.chars, sizeof hint.chars, "; did you mean %.128s?", nearest->name);
    return hint;
}
