#include "lab/goals/goal.h"

#include <stdlib.h>
#include <string.h>

#include "tables/schema/name.h"
#include "tables/schema/setting.h"

/** A goal's text in pieces. What was not given is NULL. */
typedef struct statement {
    const char *name, *min, *max, *target, *map;
} statement;

typedef struct reader {
    const bw_goals_def *def;
    const bw_tables *tables;
    const bw_parameter *implied;
    const bw_roster *roster;
    bool may_duel;
    bw_goals *goals;
    bw_error *err;
} reader;

static const char *trimmed(const char *start, size_t length, bw_pool *pool)
{
    while (length > 0 && start[length - 1] == ' ')
        length--;
    const size_t blanks = strspn(start, " ");
    return blanks >= length ? "" : bw_pool_substring(pool, start + blanks, length - blanks);
}

static const char *take_map(const char *text, bw_pool *pool, statement *out)
{
    const char *on = strstr(text, " on ");
    if (!on)
        return text;
    out->map = trimmed(on + strlen(" on "), strlen(on) - strlen(" on "), pool);
    if (bw_name_matches(out->map, "each_map") || bw_name_matches(out->map, "every_map"))
        out->map = "";
    return bw_pool_substring(pool, text, (size_t)(on - text));
}

static void read_value_or_range(const char *text, bw_pool *pool, statement *out)
{
    const char *dots = strstr(text, "..");
    if (!dots) {
        out->target = text;
        return;
    }
    out->min = trimmed(text, (size_t)(dots - text), pool);
    out->max = trimmed(dots + 2, strlen(dots + 2), pool);
}

/* No measured figure lies exactly on its limit, so <= means the same as <. */
static bool split(const char *text, bw_pool *pool, statement *out, bw_error *err)
{
    enum { MOST_SIGNS = 2 };
    const char *at = take_map(text, pool, out), *parts[MOST_SIGNS + 1] = { "", "", "" };
    char signs[MOST_SIGNS + 1] = { 0 };
    int count = 0;
    for (; count <= MOST_SIGNS; count++) {
        const size_t length = strcspn(at, "<>=");
        parts[count] = trimmed(at, length, pool);
        signs[count] = at[length];
        if (!at[length])
            break;
        at += length + 1 + (at[length + 1] == '=');
    }
    const bool is_range = count == MOST_SIGNS && signs[0] == signs[1] && signs[0] != '=';
    if ((count > 1 && !is_range) || !strpbrk(parts[count], "0123456789"))
        return BW_FAIL(err, "a goal needs a figure and a number, as in railgun.kill_share<25%%, "
                            "pace>30, rocket.kill_share=15%%..20%% or kill_share=25%%");
    const bool is_less = signs[0] == '<';
    out->name = count == 0 ? "" : parts[count - 1];
    if (count == 0 || signs[0] == '=')
        read_value_or_range(parts[count], pool, out);
    else
        *(is_less ? &out->max : &out->min) = parts[count];
    if (is_range)
        *(is_less ? &out->min : &out->max) = parts[0];
    return true;
}

static int32_t add_figure(bw_goals *goals, const bw_objective *figure)
{
    for (int32_t i = 0; i < goals->figures.count; i++)
        if (strcmp(goals->figures.items[i].name, figure->name) == 0)
            return i;
    BW_PUSH(goals->figures, *figure);
    return goals->figures.count - 1;
}

static bool read_limits(const reader *in, const statement *said, const bw_objective *figure,
                        bw_goal *goal)
{
    double target = 0;
    if ((said->min && !bw_objective_read_value(figure, said->min, &goal->min, in->err)) ||
        (said->max && !bw_objective_read_value(figure, said->max, &goal->max, in->err)) ||
        (said->target && !bw_objective_read_value(figure, said->target, &target, in->err)))
        return false;
    if (goal->min >= goal->max || goal->max <= 0)
        return BW_FAIL(in->err, "no value lies within those limits");
    const double size = said->target ? target : said->max ? goal->max : goal->min;
    if (!bw_objective_read_within(figure, said->target ? in->def->within : NULL, size,
                                  &in->tables->lab, &goal->within, in->err))
        return false;
    if (!said->target)
        return true;
    goal->is_target = true;
    goal->min = target - goal->within;
    goal->max = target + goal->within;
    return goal->within > 0 || BW_FAIL(in->err, "no number of matches can show that it is met "
                                                "exactly; give --within an amount above zero");
}

static bool add_goal(const reader *in, const statement *said, const char *name)
{
    bw_goals *goals = in->goals;
    bw_objective figure;
    const char *map = !said->map && in->def->is_on_each_map ? "" : said->map;
    bw_goal goal = { goals->text_count, .map_name = map,
                     .map = BW_NONE,    .min = -INFINITY,
                     .max = INFINITY,   .is_sweeping = name != said->name || (map && !*map) };
    if (!bw_objective_read(in->tables, name, in->implied, in->may_duel, &goals->pool, &figure,
                           in->err) ||
        !read_limits(in, said, &figure, &goal))
        return false;
    goal.figure = add_figure(goals, &figure);
    BW_PUSH(goals->items, goal);
    const bw_objective *first = &goals->figures.items[0];
    if (goals->figures.count > 1 && (figure.scale == BW_SCALE_ELO || first->scale == BW_SCALE_ELO))
        return BW_FAIL(
            in->err,
            "a rating comes from duels of its own, so it does not go with goals for other figures");
    return goals->figures.count <= BW_MAX_FIGURES ||
           BW_FAIL(in->err, "goals may be set on at most %d figures", BW_MAX_FIGURES);
}

static bool is_seated(const bw_roster *roster, const char *preset)
{
    for (int32_t seat = 0; seat < roster->count; seat++)
        if (bw_name_matches(roster->skills[seat], preset))
            return true;
    return false;
}

static bool add_wildcard(const reader *in, const statement *said)
{
    const char *name = bw_fold_name(&in->goals->pool, said->name, strlen(said->name));
    const char *star = strchr(name, '*');
    const int32_t before = in->goals->items.count;
    /* `*<25%` is short for every weapon. */
    const char *group = star == name
                            ? "weapons."
                            : bw_pool_substring(&in->goals->pool, name, (size_t)(star - name));
    const bool is_whole_name = bw_has_ending(group, ".") && (!star[1] || star[1] == '.');
    for (int32_t i = 0; is_whole_name && i < in->tables->store->record_count; i++) {
        const char *record = in->tables->store->records[i]->record;
        if (!bw_starts_with(record, group) ||
            (strcmp(group, "skills.") == 0 && !is_seated(in->roster, record + strlen(group))))
            continue;
        if (!add_goal(in, said, bw_pool_format(&in->goals->pool, "%s%s", record, star + 1)))
            return false;
    }
    return in->goals->items.count > before ||
           BW_FAIL(in->err, "a * stands for every weapon, item or preset that plays, as in "
                            "weapons.*.kill_share");
}

/* The search needs them all, because the kills that one weapon loses go to the others. */
static void add_other_shares(const reader *in)
{
    bw_goals *goals = in->goals;
    bool has_share = false;
    for (int32_t i = 0; i < goals->figures.count; i++)
        has_share |= goals->figures.items[i].metric == BW_WEAPON_KILL_SHARE;
    for (int32_t i = 0; has_share && i < in->tables->weapon_count; i++) {
        const char *name =
            bw_pool_format(&goals->pool, "weapons.%s.kill_share", in->tables->weapons[i].name);
        bw_objective figure;
        if (bw_objective_read(in->tables, name, NULL, false, &goals->pool, &figure, in->err))
            add_figure(goals, &figure);
    }
}

bool bw_goals_read(const bw_goals_def *def, const bw_tables *tables, const bw_parameter *implied,
                   const bw_roster *roster, bool may_duel, bw_goals *out, bw_error *err)
{
    if (def->count > BW_MAX_GOALS)
        return BW_FAIL(err, "there may be at most %d goals", BW_MAX_GOALS);
    bw_error why;
    const reader in = { def, tables, implied, roster, may_duel, out, &why };
    for (; out->text_count < def->count; out->text_count++) {
        const char *text = def->texts[out->text_count];
        statement said = { 0 };
        out->texts[out->text_count] = text = trimmed(text, strlen(text), &out->pool);
        if (!split(text, &out->pool, &said, &why) ||
            !(strchr(said.name, '*') ? add_wildcard(&in, &said) : add_goal(&in, &said, said.name)))
            return BW_FAIL(err, "the goal \"%.80s\": %s", text, why.message);
    }
    bool has_target = false;
    for (int32_t i = 0; i < out->items.count; i++)
        has_target |= out->items.items[i].is_target;
    if (def->within && !has_target)
        return BW_FAIL(err, "--within says how near to come to one value, as in --goal "
                            "kill_share=25%%; a limit needs none");
    add_other_shares(&in);
    return true;
}

bool bw_goals_place(bw_goals *goals, const char *const *maps, int32_t count, bw_error *err)
{
    for (int32_t i = 0, stated = goals->items.count; i < stated; i++) {
        bw_goal goal = goals->items.items[i];
        for (int32_t map = 0; goal.map_name && map < count; map++) {
            if (*goal.map_name && bw_compare_folded(goal.map_name, maps[map]) != 0)
                continue;
            const bool is_first = goal.map == BW_NONE;
            goal.map = map;
            if (is_first)
                goals->items.items[i] = goal;
            else
                BW_PUSH(goals->items, goal);
        }
        if (goal.map_name && goal.map == BW_NONE)
            return BW_FAIL(err,
                           "the goal \"%.80s\" is for a map that is not played; add --map %.80s",
                           goals->texts[goal.stated], goal.map_name);
    }
    return true;
}

void bw_goals_free(bw_goals *goals)
{
    free(goals->figures.items);
    free(goals->items.items);
    bw_pool_free(&goals->pool);
}

void bw_goals_see(const bw_goals *goals, const bw_fixture *fixture, const bw_outcome *outcome,
                  bw_sighting *seen)
{
    for (int32_t i = 0; i < goals->figures.count; i++) {
        const bw_objective *figure = &goals->figures.items[i];
        bw_objective_add(figure, fixture, outcome, &seen[i].ratio);
        seen[i].is_present |=
            figure->group == BW_GROUP_SKILLS
                ? is_seated(&fixture->roster, figure->subject)
                : bw_subject_took_part(figure->group, bw_objective_index(figure, fixture->tables),
                                       fixture, outcome);
    }
}
