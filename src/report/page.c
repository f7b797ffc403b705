#include "report/page.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/markup.h"
#include "base/memory.h"
#include "report/assets.h"

typedef BW_LIST(const bw_asset *) asset_list;

static void put(bw_text *out, const char *text)
{
    bw_text_append(out, text, strlen(text));
}

/* No two files in web/ share a name, so the folders of an import need not be followed. */
static const bw_asset *asset_named(const char *path, size_t length)
{
    const char *name = path + length;
    while (name > path && name[-1] != '/')
        name--;
    length -= (size_t)(name - path);
    const bw_asset *asset = bw_assets;
    for (; asset->path; asset++) {
        const char *own = strrchr(asset->path, '/') + 1;
        if (strlen(own) == length && memcmp(own, name, length) == 0)
            break;
    }
    assert(asset->path);
    return asset;
}

/* A module inside a page cannot import. So each import gives way to the file that it names, and
 * all share one scope. */
static void put_script(bw_text *out, const bw_asset *asset, asset_list *done)
{
    for (int32_t i = 0; i < done->count; i++)
        if (done->items[i] == asset)
            return;
    BW_PUSH(*done, asset);
    for (const char *line = (const char *)asset->text; *line;) {
        const char *quote = bw_starts_with(line, "import ") ? strchr(line, '\'') : NULL;
        size_t length = quote ? (size_t)(quote - line) : 0;
        length += strcspn(line + length, "\n");
        length += line[length] == '\n';
        if (quote)
            put_script(out, asset_named(quote + 1, strcspn(quote + 1, "'")), done);
        else
            bw_text_append(out, line, length);
        line += length;
    }
}

/* With no `<` in it, nothing that a pack or a map is called can end the element. */
static int put_data(const char *chars, size_t size, void *out)
{
    for (const char *end = chars + size; chars < end;) {
        const char *bracket = memchr(chars, '<', (size_t)(end - chars));
        bw_text_append(out, chars, (size_t)((bracket ? bracket : end) - chars));
        put(out, bracket ? "\\u003c" : "");
        chars = bracket ? bracket + 1 : end;
    }
    return 0;
}

static void put_summary(bw_text *out, const json_t *summary)
{
    put(out, "<noscript><main>\n");
    for (size_t i = 0; i < json_array_size(summary); i++) {
        put(out, "<p>");
        bw_markup_append(out, json_string_value(json_array_get(summary, i)));
        put(out, "</p>\n");
    }
    put(out, "<p>Open this file in a browser with JavaScript to see the whole report. It needs no "
             "network.</p>\n</main></noscript>\n");
}

void bw_page_render(const json_t *report, bw_text *out)
{
    const char *kind = json_string_value(json_object_get(report, "kind"));
    bw_text_format(
        out,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
        "script-src 'unsafe-inline'; style-src 'unsafe-inline'\">\n"
        "<link rel=\"icon\" href=\"data:,\">\n<title>BrainWorks %s</title>\n<style>\n",
        kind);
    for (const bw_asset *asset = bw_assets; asset->path; asset++)
        if (bw_has_ending(asset->path, ".css") &&
            (bw_starts_with(asset->path, "draw/") || bw_starts_with(asset->path, "report/")))
            put(out, (const char *)asset->text);
    put(out, "</style>\n</head>\n<body>\n");
    put_summary(out, json_object_get(json_object_get(report, "result"), "verdict"));
    put(out, "<script type=\"application/json\" id=\"report\">");
    json_dump_callback(report, put_data, out, JSON_COMPACT | BW_JSON_PRECISION);
    put(out, "</script>\n<script type=\"module\">\n");

    bw_text entry = { 0 };
    asset_list done = { 0 };
    bw_text_format(&entry, "%s.js", kind);
    put_script(out, asset_named(entry.chars, (size_t)entry.length), &done);
    bw_text_free(&entry);
    free(done.items);
    put(out, "</script>\n</body>\n</html>\n");
}
