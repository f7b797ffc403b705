#include "lab/shard.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

enum { HEX = 16, MISSING_NAMED = 10 };

typedef struct hex_text {
    char chars[HEX + 1];
} hex_text;

static hex_text hex(uint64_t value)
{
    hex_text text;
    snprintf(text.chars, sizeof text.chars, "%016" PRIx64, value);
    return text;
}

static void write_line(bw_shard_writer *writer, json_t *value)
{
    char *line = json_dumps(value, JSON_COMPACT);
    json_decref(value);
    if (!line)
        abort();
    writer->checksum = bw_hash(writer->checksum, line, strlen(line));
    fprintf(writer->file, "%s\n", line);
    free(line);
}

void bw_shard_write_head(bw_shard_writer *writer, int32_t index, int32_t count, json_t *words)
{
    write_line(writer, json_pack("{si si ss so}", "shard", index, "of", count, "version",
                                 BW_VERSION, "study", words));
}

void bw_shard_write_match(bw_shard_writer *writer, int64_t number, const bw_outcome *outcome)
{
    write_line(writer, json_pack("{sI so}", "match", (json_int_t)number, "counts",
                                 bw_outcome_counts(outcome)));
}

void bw_shard_write_foot(bw_shard_writer *writer, uint64_t fingerprint)
{
    const uint64_t checksum = bw_hash(writer->checksum, hex(fingerprint).chars, HEX);
    write_line(writer, json_pack("{ss ss}", "tables", hex(fingerprint).chars, "checksum",
                                 hex(checksum).chars));
}

typedef struct shard {
    const char *name; /**< NULL until it has been given. */
    off_t next, end;  /**< Its unread matches, in the spool. */
} shard;

/* Matches are copied to one temporary file, so that pipes work, and neither memory nor open files
 * grow with the study. */
struct bw_shards {
    FILE *spool;
    char *line;
    shard *items; /**< By index, from 1. */
    int32_t count;
    const char *first_name;
    json_t *words;
    uint64_t fingerprint;
    bool has_fingerprint;
    bw_pool pool;
};

bool bw_shards_create(bw_shards **out, bw_error *err)
{
    *out = NULL;
    FILE *spool = tmpfile();
    if (!spool)
        return BW_FAIL(err, "cannot make a temporary file: %s", strerror(errno));
    *out = BW_NEW(bw_shards, 1);
    (*out)->spool = spool;
    (*out)->line = BW_NEW(char, BW_MAX_SHARD_LINE);
    return true;
}

void bw_shards_destroy(bw_shards *shards)
{
    if (!shards)
        return;
    fclose(shards->spool);
    free(shards->line);
    json_decref(shards->words);
    bw_pool_free(&shards->pool);
    free(shards);
}

/** The next line that is not blank, less its ending and any byte order mark; NULL at the end. */
static const char *next_line(bw_shards *shards, FILE *file, int64_t *number)
{
    static const char mark[] = "\xEF\xBB\xBF";
    while (fgets(shards->line, BW_MAX_SHARD_LINE, file)) {
        ++*number;
        char *line = shards->line + (bw_starts_with(shards->line, mark) ? strlen(mark) : 0);
        const bool blank = *line == '\r' || *line == '\n';
        line[strcspn(line, "\r\n")] = '\0';
        if (!blank)
            return line;
    }
    return NULL;
}

static bool is_word_list(const json_t *words)
{
    for (size_t i = 0; i < json_array_size(words); i++)
        if (!json_is_string(json_array_get(words, i)))
            return false;
    return json_array_size(words) > 0;
}

static const char *joined(bw_pool *pool, const json_t *words)
{
    bw_text text = { 0 };
    for (size_t i = 0; i < json_array_size(words); i++)
        bw_text_format(&text, "%s%s", i ? " " : "", json_string_value(json_array_get(words, i)));
    const char *kept = bw_pool_string(pool, bw_text_string(&text));
    bw_text_free(&text);
    return kept;
}

/** One file as it is read. */
typedef struct reading {
    const char *name;
    int64_t line;
    int index; /**< Of the shard under way; 0 between shards. */
    uint64_t checksum;
} reading;

static bool take_head(bw_shards *shards, reading *at, json_t *head, bw_error *err)
{
    int count = 0;
    const char *version = NULL;
    json_t *words = NULL;
    if (json_unpack(head, "{si si ss so}", "shard", &at->index, "of", &count, "version", &version,
                    "study", &words) != 0 ||
        !is_word_list(words) || at->index < 1 || at->index > count || count > BW_MAX_SHARDS)
        return BW_FAIL(err, "%s:%" PRId64 ": this is not a shard; give merge what --shard printed",
                       at->name, at->line);
    if (strcmp(version, BW_VERSION) != 0)
        return BW_FAIL(err, "%s was played by version %s, and this is %s", at->name, version,
                       BW_VERSION);
    if (!shards->words) {
        shards->words = json_incref(words);
        shards->count = count;
        shards->items = BW_POOL_NEW(&shards->pool, shard, count + 1);
        shards->first_name = at->name;
    }
    if (!json_equal(words, shards->words))
        return BW_FAIL(err, "%s and %s are of different studies:\n  %s\n  %s", shards->first_name,
                       at->name, joined(&shards->pool, shards->words),
                       joined(&shards->pool, words));
    if (count != shards->count)
        return BW_FAIL(err, "%s is one of %d shards, but %s is one of %d", shards->first_name,
                       shards->count, at->name, count);
    shard *item = &shards->items[at->index];
    if (item->name)
        return BW_FAIL(err, "shard %d/%d is given twice, in %s and in %s", at->index, count,
                       item->name, at->name);
    *item = (shard){ .name = at->name, .next = ftello(shards->spool) };
    return true;
}

static bool refuse_unfinished(const bw_shards *shards, const reading *at, bw_error *err)
{
    return BW_FAIL(err, "%s:%" PRId64 ": shard %d/%d is unfinished or damaged; play it again",
                   at->name, at->line, at->index, shards->count);
}

static bool take_foot(bw_shards *shards, reading *at, json_t *foot, bw_error *err)
{
    const char *tables = NULL;
    const char *checksum = NULL;
    if (json_unpack(foot, "{ss ss}", "tables", &tables, "checksum", &checksum) != 0 ||
        strcmp(checksum, hex(bw_hash(at->checksum, tables, strlen(tables))).chars) != 0)
        return refuse_unfinished(shards, at, err);
    const uint64_t fingerprint = strtoull(tables, NULL, HEX);
    if (shards->has_fingerprint && fingerprint != shards->fingerprint)
        return BW_FAIL(err, "%s and %s were played with different tables or maps",
                       shards->first_name, at->name);
    shards->fingerprint = fingerprint;
    shards->has_fingerprint = true;
    shards->items[at->index].end = ftello(shards->spool);
    at->index = 0;
    at->checksum = 0;
    return true;
}

static bool take_line(bw_shards *shards, reading *at, const char *line, bw_error *err)
{
    if (at->index > 0 && bw_starts_with(line, "{\"match\":")) {
        fprintf(shards->spool, "%s\n", line);
        at->checksum = bw_hash(at->checksum, line, strlen(line));
        return true;
    }
    json_t *value = json_loads(line, 0, NULL);
    const bool is_head = at->index == 0;
    if (is_head)
        at->checksum = bw_hash(0, line, strlen(line));
    const bool ok = is_head ? take_head(shards, at, value, err) : take_foot(shards, at, value, err);
    json_decref(value);
    return ok;
}

bool bw_shards_add(bw_shards *shards, FILE *file, const char *name, bw_error *err)
{
    reading at = { .name = bw_pool_string(&shards->pool, name) };
    bool is_empty = true;
    for (const char *line; (line = next_line(shards, file, &at.line)); is_empty = false)
        if (!take_line(shards, &at, line, err))
            return false;
    if (ferror(file))
        return BW_FAIL(err, "cannot read %s: %s", name, strerror(errno));
    if (is_empty)
        return BW_FAIL(err, "%s is empty; the run that was to write it may have failed", name);
    if (fflush(shards->spool) != 0 || ferror(shards->spool))
        return BW_FAIL(err, "cannot write a temporary file: %s", strerror(errno));
    return at.index == 0 || refuse_unfinished(shards, &at, err);
}

bool bw_shards_check(const bw_shards *shards, bw_error *err)
{
    bw_text list = { 0 };
    int32_t missing = 0;
    for (int32_t i = 1; i <= shards->count; i++)
        if (!shards->items[i].name && missing++ < MISSING_NAMED)
            bw_text_format(&list, "%s%d/%d", missing > 1 ? ", " : "", i, shards->count);
    if (missing > MISSING_NAMED)
        bw_text_format(&list, " and %d more", missing - MISSING_NAMED);
    if (missing > 0)
        bw_error_set(err, missing > 1 ? "shards %s are missing" : "shard %s is missing",
                     bw_text_string(&list));
    bw_text_free(&list);
    return missing == 0;
}

const json_t *bw_shards_words(const bw_shards *shards)
{
    return shards->words;
}

uint64_t bw_shards_fingerprint(const bw_shards *shards)
{
    return shards->fingerprint;
}

bool bw_shards_read(bw_shards *shards, int64_t number, bw_outcome *out, bw_error *err)
{
    shard *item = &shards->items[bw_shard_of(number, shards->count)];
    int64_t lines = 0;
    const char *line = item->next < item->end && fseeko(shards->spool, item->next, SEEK_SET) == 0
                           ? next_line(shards, shards->spool, &lines)
                           : NULL;
    item->next = ftello(shards->spool);
    json_t *match = line ? json_loads(line, 0, NULL) : NULL;
    const bool ok = json_integer_value(json_object_get(match, "match")) == number &&
                    bw_outcome_fill(json_object_get(match, "counts"), out);
    json_decref(match);
    return ok || BW_FAIL(err,
                         "match %" PRId64 " in %s does not fit this study; merge needs the same "
                         "tables, packs and maps that the shards were played with",
                         number, item->name);
}
