#include "lab/studies/edits.h"

#include <stdlib.h>
#include <string.h>

#include "tables/schema/setting.h"

static const char skills_prefix[] = "skills.";

static const bw_change *find(const bw_edits *edits, int32_t count, const char *name)
{
    for (int32_t i = 0; i < count; i++)
        if (strcmp(edits->changes.items[i].name, name) == 0)
            return &edits->changes.items[i];
    return NULL;
}

static const char *keep(bw_edits *edits, const char *text)
{
    return text ? bw_pool_string(&edits->pool, text) : NULL;
}

void bw_edits_add(bw_edits *edits, const bw_tables *before, const bw_tables *after)
{
    const int32_t earlier = edits->changes.count;
    bw_reload found = { 0 };
    bw_reload_compare(&found, before, after);
    for (int32_t i = 0; i < found.changes.count; i++) {
        const bw_change *change = &found.changes.items[i];
        if (!bw_starts_with(change->name, "lab.") && !find(edits, earlier, change->name))
            BW_PUSH(edits->changes,
                    (bw_change){ keep(edits, change->name), keep(edits, change->before),
                                 keep(edits, change->after) });
    }
    bw_reload_free(&found);
}

void bw_edits_add_map(bw_edits *edits, const char *name)
{
    BW_PUSH(edits->changes,
            (bw_change){ bw_pool_format(&edits->pool, "maps.%s", name), "one layout", "another" });
}

void bw_edits_free(bw_edits *edits)
{
    free(edits->changes.items);
    bw_pool_free(&edits->pool);
    *edits = (bw_edits){ 0 };
}

static bool reaches_play(const bw_change *change)
{
    return !bw_starts_with(change->name, "games.") && !bw_starts_with(change->name, "commentary.");
}

bool bw_edits_reach_play(const bw_edits *edits)
{
    for (int32_t i = 0; i < edits->changes.count; i++)
        if (reaches_play(&edits->changes.items[i]))
            return true;
    return false;
}

/** What follows `word` and its dot at the start of `name`; NULL if it starts otherwise. */
static const char *past(const char *name, const char *word)
{
    if (!bw_starts_with(name, word))
        return NULL;
    const char *rest = name + strlen(word);
    if (*rest == '.')
        return rest + 1;
    return *rest ? NULL : rest;
}

bool bw_edits_touch(const bw_edits *edits, const char *table, const char *name)
{
    for (int32_t i = 0; i < edits->changes.count; i++) {
        const char *record = past(edits->changes.items[i].name, table);
        if (record && past(record, name))
            return true;
    }
    return false;
}

/** One change to a preset, and the tables on either side of it. */
typedef struct query {
    bw_edits *edits;
    const bw_tables *before, *after;
    const char *preset, *key;
} query;

static const char *setting_name(const query *asked, const char *preset, const char *key)
{
    return bw_pool_format(&asked->edits->pool, "%s%s.%s", skills_prefix, preset, key);
}

static const bw_change *change_to(const query *asked, const char *preset)
{
    return find(asked->edits, asked->edits->changes.count, setting_name(asked, preset, asked->key));
}

/** The furthest ancestor from which this very change has come down. */
static const char *origin_of(const query *asked, const char *preset)
{
    const bw_change *own = change_to(asked, preset);
    while (own && own->after) {
        const bw_setting *parent =
            bw_tables_setting(asked->after, setting_name(asked, preset, "inherits"));
        const bw_change *above = parent ? change_to(asked, parent->value.text) : NULL;
        if (!above || !above->after || strcmp(above->after, own->after) != 0)
            break;
        preset = parent->value.text;
    }
    return preset;
}

static bool differs_at(const bw_field *field, const bw_skill *before, const bw_skill *after)
{
    const size_t size = field->type == BW_FIELD_FLAG ? sizeof(bool) : sizeof(int32_t);
    return memcmp((const char *)before + field->offset, (const char *)after + field->offset,
                  size) != 0;
}

static bool seat_shows(const query *asked, const char *seated)
{
    bw_skill before;
    bw_skill after;
    bw_error unknown;
    if (!bw_tables_skill(asked->before, seated, &before, &unknown) ||
        !bw_tables_skill(asked->after, seated, &after, &unknown))
        return false;
    if (bw_tables_setting(asked->after, setting_name(asked, after.name, "enabled")))
        return change_to(asked, after.name) &&
               strcmp(origin_of(asked, after.name), asked->preset) == 0;
    /* A level such as 3.5 has no settings of its own, but blends those of two presets. */
    for (int32_t i = 0; i < bw_skill_schema.field_count; i++)
        if (strcmp(bw_skill_schema.fields[i].key, asked->key) == 0)
            return differs_at(&bw_skill_schema.fields[i], &before, &after);
    return false;
}

static bool roster_shows(const query *asked, const bw_roster *roster)
{
    for (int32_t seat = 0; seat < roster->count; seat++) {
        const bool repeats =
            seat > 0 && strcmp(roster->skills[seat], roster->skills[seat - 1]) == 0;
        if (!repeats && seat_shows(asked, roster->skills[seat]))
            return true;
    }
    return false;
}

static void list_once(bw_unseated *found, const char *preset)
{
    for (int32_t i = 0; i < found->count; i++)
        if (strcmp(found->names[i], preset) == 0)
            return;
    if (found->count < BW_MAX_SKILLS)
        found->names[found->count++] = preset;
}

bw_unseated bw_edits_unseated(bw_edits *edits, const bw_roster *roster, const bw_tables *before,
                              const bw_tables *after)
{
    bw_unseated found = { 0 };
    bool any_shows = false;
    for (int32_t i = 0; i < edits->changes.count; i++) {
        const bw_change *change = &edits->changes.items[i];
        if (!bw_starts_with(change->name, skills_prefix)) {
            any_shows |= reaches_play(change);
            continue;
        }
        const char *record = change->name + strlen(skills_prefix);
        const size_t length = strcspn(record, ".");
        const query asked = { edits, before, after, bw_pool_substring(&edits->pool, record, length),
                              record + length + (record[length] == '.') };
        /* What a new parent brings is listed setting by setting. */
        if (strcmp(asked.key, "inherits") == 0 ||
            strcmp(origin_of(&asked, asked.preset), asked.preset) != 0)
            continue;
        if (roster_shows(&asked, roster))
            any_shows = true;
        else
            list_once(&found, asked.preset);
    }
    found.is_all = found.count > 0 && !any_shows;
    return found;
}
