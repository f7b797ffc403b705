/* From what a user calls a skill, a preset's name or a level such as 3.5, to its settings. */
#include <math.h>
#include <string.h>

#include "base/number.h"
#include "base/scalar.h"
#include "tables/schema/name.h"
#include "tables/schema/setting.h"

static const bw_skill *preset_named(const bw_tables *tables, const char *name)
{
    for (int32_t i = 0; i < tables->skill_count; i++)
        if (bw_name_matches(name, tables->skills[i].name))
            return &tables->skills[i];
    return NULL;
}

static void blend_field(const bw_field *field, const bw_skill *low, const bw_skill *high,
                        double share, bw_skill *out)
{
    const char *from = (const char *)low + field->offset;
    const char *to = (const char *)high + field->offset;
    char *member = (char *)out + field->offset;
    if (field->type == BW_FIELD_WHOLE || field->type == BW_FIELD_TIME) {
        int32_t a, b;
        memcpy(&a, from, sizeof a);
        memcpy(&b, to, sizeof b);
        const int32_t whole = (int32_t)lround(a + ((double)b - a) * share);
        memcpy(member, &whole, sizeof whole);
    } else if (field->type == BW_FIELD_REAL || field->type == BW_FIELD_SHARE) {
        float a, b;
        memcpy(&a, from, sizeof a);
        memcpy(&b, to, sizeof b);
        const float real = (float)(a + ((double)b - a) * share);
        if (!field->may_be_auto || (a != BW_AUTO && b != BW_AUTO))
            memcpy(member, &real, sizeof real);
    }
}

/* What cannot be mixed, such as a switch, comes from the nearer preset. */
static void blend(const bw_skill *low, const bw_skill *high, double share, bw_skill *out)
{
    *out = share < 0.5 ? *low : *high;
    for (int32_t i = 0; i < bw_skill_schema.field_count; i++)
        blend_field(&bw_skill_schema.fields[i], low, high, share, out);
}

/** The presets that have a number, and the first and last of those numbers; `last` is 0 if none. */
typedef struct numbering {
    const bw_skill *presets[BW_TOP_LEVEL + 1];
    int first, last;
} numbering;

static numbering numbering_of(const bw_tables *tables)
{
    numbering found = { .first = 0 };
    for (int i = 1; i <= BW_TOP_LEVEL; i++) {
        found.presets[i] = preset_named(tables, tables->rules.levels[i]);
        found.first = found.presets[i] && !found.first ? i : found.first;
        found.last = found.presets[i] ? i : found.last;
    }
    /* A pack that does without level 1 does without those below it. */
    found.presets[0] = found.presets[1] ? preset_named(tables, tables->rules.levels[0]) : NULL;
    found.first = found.presets[0] ? 0 : found.first;
    return found;
}

static double lowest_of(const numbering *levels)
{
    return levels->first > 0 ? levels->first : 0.1;
}

float bw_tables_nearest_level(const bw_tables *tables, float level)
{
    const numbering levels = numbering_of(tables);
    return levels.last ? bw_clamp(level, (float)lowest_of(&levels), (float)levels.last) : level;
}

static bool find_level(const bw_tables *tables, double level, bw_skill *out, bw_error *err)
{
    const numbering levels = numbering_of(tables);
    const bw_skill *const *presets = levels.presets;
    const int first = levels.first, last = levels.last;
    if (!last)
        return BW_FAIL(err,
                       "no preset has a number; name some under levels in your pack's rules.yaml");
    if (level < lowest_of(&levels) || level > last)
        return BW_FAIL(err, "there is no skill level %s; expected %s (%s) to %d (%s)",
                       bw_number(level).chars, bw_number(lowest_of(&levels)).chars,
                       tables->rules.levels[first], last, tables->rules.levels[last]);
    const int step = (int)lround(level * BW_LEVEL_STEPS);
    int low = step / BW_LEVEL_STEPS, high = (step + BW_LEVEL_STEPS - 1) / BW_LEVEL_STEPS;
    while (low > first && !presets[low])
        low--;
    while (high < last && !presets[high])
        high++;
    const int span = bw_imax(high - low, 1) * BW_LEVEL_STEPS;
    blend(presets[low], presets[high], (double)(step - low * BW_LEVEL_STEPS) / span, out);
    out->name = tables->store->level_names[step];
    return true;
}

void bw_name_levels(struct bw_tables_store *store)
{
    for (int step = 1; step < BW_COUNT(store->level_names); step++) {
        char *at = store->level_names[step];
        *at++ = (char)('0' + step / BW_LEVEL_STEPS);
        int rest = step % BW_LEVEL_STEPS;
        if (rest)
            *at++ = '.';
        for (; rest; rest = rest * 10 % BW_LEVEL_STEPS)
            *at++ = (char)('0' + rest * 10 / BW_LEVEL_STEPS);
    }
}

static bool explain_unknown(const bw_tables *tables, const char *name, bool with_characters,
                            bw_error *err)
{
    bw_pool pool = { 0 };
    const bw_setting *disabled =
        bw_tables_setting(tables, bw_pool_format(&pool, "skills.%s.enabled",
                                                 bw_fold_name(&pool, name, strlen(name))));
    bw_pool_free(&pool);
    if (disabled)
        return BW_FAIL(err, "the skill %s is disabled by %s; choose another, such as %s", name,
                       disabled->mark.file, tables->skills[0].name);
    const char *names[BW_MAX_SKILLS + BW_MAX_CHARACTERS + 1] = { NULL };
    for (int32_t i = 0; i < tables->skill_count; i++)
        names[i] = tables->skills[i].name;
    for (int32_t i = 0, count = tables->skill_count; with_characters && i < tables->character_count;
         i++)
        if (!preset_named(tables, tables->characters[i].id))
            names[count++] = tables->characters[i].id;
    int32_t index;
    return bw_word_read(name, names, &index, err) ||
           BW_FAIL(err, "unknown skill: %s%s", err->message,
                   bw_has_ending(err->message, "?") ? ""
                                                    : "; for one of your own, name its pack too");
}

static bool find_preset(const bw_tables *tables, const char *name, bool offers_characters,
                        bw_skill *out, bw_error *err)
{
    const bw_skill *preset = preset_named(tables, name);
    if (preset) {
        *out = *preset;
        return true;
    }
    double level;
    if (bw_number_read(name, &level, err))
        return find_level(tables, level, out, err);
    explain_unknown(tables, name, offers_characters, err);
    return false;
}

bool bw_tables_preset(const bw_tables *tables, const char *name, bw_skill *out, bw_error *err)
{
    return find_preset(tables, name, false, out, err);
}

static double number_in(const bw_field *field, const bw_skill *skill)
{
    int32_t whole = 0;
    float real = 0;
    if (field->type == BW_FIELD_WHOLE || field->type == BW_FIELD_TIME)
        memcpy(&whole, (const char *)skill + field->offset, sizeof whole);
    else if (field->type == BW_FIELD_REAL || field->type == BW_FIELD_SHARE)
        memcpy(&real, (const char *)skill + field->offset, sizeof real);
    return whole + (double)real;
}

typedef struct rung {
    double level;
    const bw_skill *preset;
} rung;

/** False unless the setting rises, or falls, with every level. */
static bool level_by(const bw_field *field, const rung *ladder, int32_t count,
                     const bw_skill *skill, double *out)
{
    const double value = number_in(field, skill);
    const double rise =
        number_in(field, ladder[count - 1].preset) - number_in(field, ladder[0].preset);
    *out = ladder[0].level;
    for (int32_t i = 1; i < count; i++) {
        const double low = number_in(field, ladder[i - 1].preset);
        const double step = number_in(field, ladder[i].preset) - low;
        if (step * rise <= 0)
            return false;
        *out += (ladder[i].level - ladder[i - 1].level) * fmin(fmax((value - low) / step, 0), 1);
    }
    return true;
}

/* A mean, because a preset that is `pro` but for its slow reactions is weaker than `pro`. */
static double level_among(const rung *ladder, int32_t count, const bw_skill *skill,
                          double otherwise)
{
    double sum = 0, level = 0;
    int32_t settings = 0;
    for (int32_t i = 0; count > 1 && i < bw_skill_schema.field_count; i++) {
        if (level_by(&bw_skill_schema.fields[i], ladder, count, skill, &level)) {
            sum += level;
            settings++;
        }
    }
    return settings > 0 ? sum / settings : otherwise;
}

float bw_tables_level_of(const bw_tables *tables, const bw_skill *skill)
{
    const numbering levels = numbering_of(tables);
    rung ladder[BW_TOP_LEVEL];
    int32_t count = 0;
    for (int level = 1; level <= BW_TOP_LEVEL; level++)
        if (levels.presets[level])
            ladder[count++] = (rung){ level, levels.presets[level] };
    const double level = level_among(ladder, count, skill, (1 + BW_TOP_LEVEL) / 2.0);
    if (level > 1 || !levels.presets[0])
        return (float)level;
    /* Apart from the rest, since level 0 need not differ in all that they do. */
    const rung lowest[] = { { 0, levels.presets[0] }, { 1, levels.presets[1] } };
    return (float)fmax(level_among(lowest, BW_COUNT(lowest), skill, 1), lowest_of(&levels));
}

static size_t size_of(const bw_field *field)
{
    return field->type == BW_FIELD_FLAG   ? sizeof(bool)
           : field->type == BW_FIELD_TEXT ? sizeof(const char *)
                                          : sizeof(int32_t);
}

static bool is_same_in(const bw_field *field, const bw_skill *a, const bw_skill *b)
{
    if (field->type == BW_FIELD_TEXT) {
        const char *first, *second;
        memcpy((void *)&first, (const char *)a + field->offset, sizeof first);
        memcpy((void *)&second, (const char *)b + field->offset, sizeof second);
        return strcmp(first, second) == 0;
    }
    return memcmp((const char *)a + field->offset, (const char *)b + field->offset,
                  size_of(field)) == 0;
}

static void take_from_level(const bw_tables *tables, const bw_skill *level, bw_skill *skill)
{
    const numbering levels = numbering_of(tables);
    for (int32_t i = 0; i < bw_skill_schema.field_count; i++) {
        const bw_field *field = &bw_skill_schema.fields[i];
        bool differs = false;
        for (int step = 1; step <= levels.last && !differs; step++)
            differs = levels.presets[step] && !is_same_in(field, levels.presets[step], level);
        if (differs)
            memcpy((char *)skill + field->offset, (const char *)level + field->offset,
                   size_of(field));
    }
}

void bw_tables_move_to_level(const bw_tables *tables, float level, bw_skill *skill)
{
    bw_skill found;
    bw_error unheard;
    if (find_level(tables, round((double)level * BW_LEVEL_STEPS) / BW_LEVEL_STEPS, &found,
                   &unheard))
        take_from_level(tables, &found, skill);
}

static bool move_to_level(const bw_tables *tables, const char *typed, bw_skill *skill,
                          bw_error *err)
{
    double number;
    bw_skill level;
    if (!bw_number_read(typed, &number, err) || !find_level(tables, number, &level, err))
        return BW_FAIL(err, "after the @ comes a level, and %s", err->message);
    take_from_level(tables, &level, skill);
    return true;
}

bool bw_tables_skill(const bw_tables *tables, const char *name, bw_skill *out, bw_error *err)
{
    const bw_character *character = bw_tables_character(tables, name);
    const char *at = character ? strchr(name, '@') : NULL;
    if (!find_preset(tables, character ? character->skill : name, !character, out, err) ||
        (at && !move_to_level(tables, at + 1, out, err)))
        return false;
    if (character)
        out->name = at ? name : character->id;
    return true;
}
