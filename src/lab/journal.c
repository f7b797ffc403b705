#include "lab/journal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/json.h"

struct bw_journal {
    const char *path;
    FILE *file;
    json_t *known; /**< By key, the counts as text, which takes far less memory. */
    bool has_added;
    bw_pool pool;
};

typedef struct key {
    char chars[sizeof "0123456789abcdef"];
} key;

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return bw_hash(hash, text, strlen(text) + 1);
}

static key key_of(const bw_fixture *fixture)
{
    const uint64_t numbers[] = { fixture->fingerprint, fixture->seed,
                                 (uint64_t)fixture->duration_ms, fixture->taste.seats };
    uint64_t hash = bw_hash(hash_text(0, BW_VERSION), numbers, sizeof numbers);
    hash = bw_hash(hash, &fixture->taste.missiles, sizeof fixture->taste.missiles);
    hash = hash_text(hash, fixture->taste.likes ? fixture->taste.likes : "");
    for (int32_t seat = 0; seat < fixture->roster.count; seat++)
        hash = hash_text(hash, fixture->roster.skills[seat]);
    key found;
    snprintf(found.chars, sizeof found.chars, "%016" PRIx64, hash);
    return found;
}

/* Each line is a key, a space and a list. One that a crash cut short fails when it is recalled. */
static void read_lines(bw_journal *journal)
{
    char *line = NULL;
    size_t room = 0;
    rewind(journal->file);
    for (ssize_t length; (length = getline(&line, &room, journal->file)) > 0;) {
        if ((size_t)length <= sizeof(key) || !bw_has_ending(line, "]\n"))
            continue;
        line[sizeof(key) - 1] = '\0';
        json_object_set_new(journal->known, line, json_string(line + sizeof(key)));
    }
    free(line);
    fputs("\n", journal->file);
}

bw_journal *bw_journal_open(const char *cache_folder, uint64_t question)
{
    bw_journal *journal = BW_NEW(bw_journal, 1);
    const char *folder = bw_pool_format(&journal->pool, "%s/searches", cache_folder);
    journal->path = bw_pool_format(&journal->pool, "%s/%016" PRIx64, folder, question);
    journal->known = json_object();
    bw_error unheard;
    journal->file = bw_folder_make(folder, &unheard) ? fopen(journal->path, "a+") : NULL;
    if (journal->file)
        read_lines(journal);
    return journal;
}

void bw_journal_close(bw_journal *journal, bool deletes)
{
    if (!journal)
        return;
    if (journal->file)
        fclose(journal->file);
    if (deletes || !bw_journal_is_kept(journal))
        remove(journal->path);
    json_decref(journal->known);
    bw_pool_free(&journal->pool);
    free(journal);
}

int32_t bw_journal_count(const bw_journal *journal)
{
    return (int32_t)json_object_size(journal->known);
}

bool bw_journal_is_kept(const bw_journal *journal)
{
    return journal->has_added || bw_journal_count(journal) > 0;
}

bool bw_journal_recall(const bw_journal *journal, const bw_fixture *fixture, bw_outcome *out)
{
    json_t *counts = json_loads(bw_json_string_at(journal->known, key_of(fixture).chars), 0, NULL);
    const bool is_known = counts && bw_outcome_fill(counts, out);
    json_decref(counts);
    return is_known;
}

void bw_journal_add(bw_journal *journal, const bw_fixture *fixture, const bw_outcome *outcome)
{
    const key own = key_of(fixture);
    if (!journal->file || json_object_get(journal->known, own.chars))
        return;
    json_t *counts = bw_outcome_counts(outcome);
    fprintf(journal->file, "%s ", own.chars);
    json_dumpf(counts, journal->file, JSON_COMPACT);
    json_decref(counts);
    journal->has_added |= fputs("\n", journal->file) >= 0 && fflush(journal->file) == 0;
}
