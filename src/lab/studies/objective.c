#include "lab/studies/objective.h"

#include <math.h>
#include <string.h>

#include "base/number.h"
#include "base/scalar.h"
#include "base/units.h"
#include "lab/stats/rating.h"
#include "tables/schema/name.h"

/* After the figures of a comparison come the rating, and those of a preset's style. */
enum { RATING = BW_METRIC_COUNT, FIRST_STYLE, ID_COUNT = FIRST_STYLE + BW_STYLE_COUNT };

const char *const bw_scale_words[BW_SCALE_COUNT] = { "share", "number", "elo" };

static const bw_metric rating = { BW_GROUP_SKILLS, "rating", "rating", false, 1 };
#define METRIC(key, label, heading, is_share, ...) { BW_GROUP_SKILLS, #key, label, is_share, 1 },
static const bw_metric styles[] = { BW_STYLE_FIGURES(METRIC) };
static const char per_minute[] = " a minute";

/* The parts of a name that the user gave; NULL for those left out. */
typedef struct name_parts {
    const char *group, *subject, *key;
} name_parts;

static const bw_metric *metric_of(int id)
{
    return id > RATING ? &styles[id - FIRST_STYLE] : id == RATING ? &rating : &bw_metrics[id];
}

/* The rating comes first, as a preset's usual figure. Each other group is led by its own. */
static int id_in_turn(int turn)
{
    return turn > RATING ? turn : (turn + RATING) % (RATING + 1);
}

/* `pickups` will do for `pickups_per_minute`. */
static bool names_key(const char *typed, const char *key)
{
    return bw_starts_with(key, typed) && (!key[strlen(typed)] || key[strlen(typed)] == '_');
}

static bool has_subject(const bw_tables *tables, bw_group group, const char *subject)
{
    for (int32_t i = 0; group == BW_GROUP_SKILLS && i < tables->skill_count; i++)
        if (strcmp(tables->skills[i].name, subject) == 0)
            return true;
    return (group == BW_GROUP_WEAPONS && bw_tables_weapon(tables, subject) != BW_NONE) ||
           (group == BW_GROUP_ITEMS && bw_tables_item(tables, subject) != BW_NONE);
}

static double grain_of(const bw_tables *tables, int id, const char *subject)
{
    if (id >= RATING)
        return metric_of(id)->grain;
    return bw_metric_grain((bw_metric_id)id, tables,
                           metric_of(id)->group == BW_GROUP_ITEMS
                               ? bw_tables_item(tables, subject)
                               : bw_tables_weapon(tables, subject));
}

static name_parts split(char *name)
{
    if (strcmp(name, "pace") == 0)
        return (name_parts){ bw_group_names[BW_GROUP_MATCH], NULL, bw_metrics[BW_MATCH_PACE].key };
    name_parts parts = { 0 };
    char *dot = strchr(name, '.');
    for (int group = 0; dot && group < BW_GROUP_COUNT; group++)
        if (strlen(bw_group_names[group]) == (size_t)(dot - name) &&
            bw_starts_with(name, bw_group_names[group]))
            parts.group = bw_group_names[group];
    name = parts.group ? dot + 1 : name;
    dot = strchr(name, '.');
    if (dot)
        *dot = '\0';
    parts.key = dot ? dot + 1 : NULL;
    for (int id = 0; !dot && id < ID_COUNT; id++)
        if (names_key(name, metric_of(id)->key))
            parts.key = name;
    parts.subject = *name && parts.key != name ? name : NULL;
    return parts;
}

static bool fits(const bw_tables *tables, const name_parts *parts, const bw_metric *metric,
                 const char *subject)
{
    if ((parts->key && !names_key(parts->key, metric->key)) ||
        (parts->group && strcmp(parts->group, bw_group_names[metric->group]) != 0))
        return false;
    return metric->group == BW_GROUP_MATCH ? !parts->subject
                                           : has_subject(tables, metric->group, subject);
}

static bool is_of(const bw_metric *metric, const bw_parameter *parameter)
{
    return parameter &&
           strcmp(bw_group_names[metric->group], bw_table_kinds[parameter->table].name) == 0;
}

static bool refuse(const bw_tables *tables, const char *text, const name_parts *parts,
                   bw_pool *pool, bw_error *err)
{
    if (!parts->subject && parts->key && !parts->group)
        return BW_FAIL(err, "name the weapon, item or preset whose %s you mean, as in NAME.%s",
                       parts->key, parts->key);
    bw_nearest nearest = { .typed = text };
    bw_nearest_offer(&nearest, "pace");
    for (int id = 0; id < ID_COUNT; id++) {
        const char *group = bw_group_names[metric_of(id)->group], *key = metric_of(id)->key;
        bw_nearest_offer(&nearest, parts->group ? bw_pool_format(pool, "%s.%s", group, key) : key);
        for (int32_t at = 0; at < tables->store->record_count; at++) {
            const char *record = tables->store->records[at]->record;
            if (!bw_starts_with(record, group) || record[strlen(group)] != '.')
                continue;
            const char *start = parts->group ? record : record + strlen(group) + 1;
            bw_nearest_offer(&nearest,
                             parts->key ? bw_pool_format(pool, "%s.%s", start, key) : start);
        }
    }
    return BW_FAIL(err, "there is no outcome \"%.80s\"%s", text,
                   bw_nearest_is_likely(&nearest)
                       ? bw_did_you_mean(&nearest).chars
                       : "; choose WEAPON.kill_share, ITEM.pickups, PRESET.rating, pace, or "
                         "another figure that compare --csv prints");
}

/* A label that can be the subject of "rises". */
static void describe(const bw_metric *metric, bw_pool *pool, bw_objective *out)
{
    const bool is_whole = metric->group == BW_GROUP_MATCH;
    const bool is_rate = bw_has_ending(metric->label, per_minute);
    const bool lacks_noun =
        metric->is_share && strchr(metric->label, ' ') && !bw_starts_with(metric->label, "share");
    out->name = bw_pool_format(pool, "%s.%s%s%s", bw_group_names[metric->group], out->subject,
                               is_whole ? "" : ".", metric->key);
    out->unit = is_rate ? per_minute : "";
    out->label = bw_pool_format(pool, "%s%s %s%.*s", out->subject, is_whole ? "the" : "'s",
                                is_rate      ? "rate of "
                                : lacks_noun ? "share of "
                                             : "",
                                (int)(strlen(metric->label) - strlen(out->unit)), metric->label);
}

bool bw_objective_read(const bw_tables *tables, const char *text, const bw_parameter *parameter,
                       bool may_duel, bw_pool *pool, bw_objective *out, bw_error *err)
{
    const name_parts parts = split(bw_fold_name(pool, text, strlen(text)));
    const char *subject = parts.subject ? parts.subject : parameter ? parameter->record : "";
    /* Every preset has what base has, so no one of them gains by it. */
    if (!parts.subject && strcmp(subject, "base") == 0)
        subject = "";
    if (!*text && !parameter)
        return BW_FAIL(err, "name a figure, as in railgun.kill_share, quad.pickups or pace");
    int found = BW_NONE;
    for (int turn = 0; turn < ID_COUNT; turn++) {
        const int id = id_in_turn(turn);
        if (fits(tables, &parts, metric_of(id), subject) &&
            (may_duel || parts.key || id != RATING) &&
            (found == BW_NONE ||
             (!is_of(metric_of(found), parameter) && is_of(metric_of(id), parameter))))
            found = id;
    }
    if (found == BW_NONE)
        return refuse(tables, text, &parts, pool, err);
    const bw_metric *metric = metric_of(found);
    *out = (bw_objective){ .metric = (bw_metric_id)found,
                           .group = metric->group,
                           .subject = metric->group == BW_GROUP_MATCH ? "" : subject,
                           .scale = found == RATING    ? BW_SCALE_ELO
                                    : metric->is_share ? BW_SCALE_SHARE
                                                       : BW_SCALE_RATE,
                           .grain = grain_of(tables, found, subject) };
    describe(metric, pool, out);
    return true;
}

bool bw_objective_read_value(const bw_objective *objective, const char *text, double *out,
                             bw_error *err)
{
    static const bw_field scales[] = {
        [BW_SCALE_SHARE] = { .type = BW_FIELD_SHARE, .min = 0, .max = 1 },
        [BW_SCALE_RATE] = { .type = BW_FIELD_REAL, .min = 0, .max = 1000000 },
        [BW_SCALE_ELO] = { .type = BW_FIELD_REAL, .min = 0, .max = 5000, .unit = "elo" },
    };
    if (objective->scale != BW_SCALE_SHARE && strchr(text, '%'))
        return BW_FAIL(err, "%s is not a share; write a plain number", objective->label);
    if (!*text)
        return BW_FAIL(err, "there is no value; write one after the =");
    bw_pool pool = { 0 };
    bw_value value;
    const bool read = bw_value_read(&scales[objective->scale], text, &pool, &value, err);
    *out = value.number;
    bw_pool_free(&pool);
    return read;
}

bool bw_objective_read_within(const bw_objective *objective, const char *text, double size,
                              const bw_lab *lab, double *out, bw_error *err)
{
    *out = objective->scale == BW_SCALE_SHARE ? lab->tune.within_share
           : objective->scale == BW_SCALE_ELO ? lab->tune.within_rating
                                              : lab->tune.within_rate * size;
    bw_error why;
    if (text && !bw_objective_read_value(objective, text, out, &why))
        return BW_FAIL(err, "--within: %s", why.message);
    return objective->scale != BW_SCALE_SHARE || *out < 1 ||
           BW_FAIL(err, "--within: every share is within 100%%; did you mean 1%%?");
}

double bw_objective_ratio(const bw_objective *objective, double value)
{
    return objective->scale == BW_SCALE_ELO
               ? 1 / (1 + exp((BW_ANCHOR_ELO - value) / BW_ELO_PER_LOG_ODDS))
               : value;
}

int32_t bw_objective_index(const bw_objective *objective, const bw_tables *tables)
{
    return objective->group == BW_GROUP_WEAPONS ? bw_tables_weapon(tables, objective->subject)
                                                : bw_tables_item(tables, objective->subject);
}

const char *bw_objective_text(const bw_objective *objective, double value, bw_pool *pool)
{
    if (!isfinite(value))
        return "?";
    if (objective->scale == BW_SCALE_SHARE)
        return bw_pool_format(pool, "%s%%", bw_number_fixed(value * BW_PERCENT, 1).chars);
    const int decimals = objective->scale == BW_SCALE_ELO ? 0 : (value < 10) + (value < 100);
    return bw_pool_string(pool, bw_number_fixed(value, decimals).chars);
}

const char *bw_objective_gap_text(const bw_objective *objective, double gap, bw_pool *pool)
{
    const double shown =
        round(gap * (objective->scale == BW_SCALE_SHARE ? BW_PERCENT : 1) * BW_PERCENT) /
        BW_PERCENT;
    const char *const units[] = { shown == 1 ? " point" : " points", objective->unit, " Elo" };
    return bw_pool_format(pool, "%s%s", bw_number(shown).chars, units[objective->scale]);
}

static bw_ratio read_style(const bw_objective *objective, const bw_fixture *fixture,
                           const bw_outcome *outcome)
{
    bw_style_counts counts = { 0 };
    for (int32_t seat = 0; seat < outcome->player_count; seat++)
        if (strcmp(fixture->roster.skills[seat], objective->subject) == 0)
            bw_style_add(&counts, &outcome->players[seat].style);
    const bw_style_reading reading =
        bw_style_read(&counts, (bw_style_id)((int)objective->metric - FIRST_STYLE));
    return (bw_ratio){ reading.part, reading.whole };
}

void bw_objective_add(const bw_objective *objective, const bw_fixture *fixture,
                      const bw_outcome *outcome, bw_ratio *sum)
{
    bw_ratio own;
    if (objective->scale == BW_SCALE_ELO) {
        const bw_player_counts *players = outcome->players;
        const int rival = strcmp(fixture->roster.skills[0], objective->subject) == 0;
        own = (bw_ratio){ (double)players[rival].deaths,
                          (double)(players[0].deaths + players[1].deaths) };
    } else if ((int)objective->metric >= FIRST_STYLE) {
        own = read_style(objective, fixture, outcome);
    } else {
        const int32_t index = bw_objective_index(objective, fixture->tables);
        own = bw_metric_read(objective->metric, (bw_subject_key){ objective->subject, index },
                             fixture, outcome);
    }
    sum->part += own.part;
    sum->whole += own.whole;
}
