/* Setting an experiment up, and playing its matches. */
#include "lab/studies/experiment.h"

#include <fnmatch.h>
#include <string.h>

#include "tables/schema/name.h"

_Static_assert((int)BW_ACCUMULATOR_MAPS >= (int)BW_MAX_STUDY_MAPS,
               "an accumulator keeps each map apart");

static bool add_parameter(const bw_tables *tables, const char *text, bw_experiment *out)
{
    if (out->parameter_count == BW_MAX_PARAMETERS)
        return bw_study_refuse(out->study, "at most %d settings can change at once",
                               BW_MAX_PARAMETERS);
    bw_parameter *added = &out->parameters[out->parameter_count++];
    bw_error err;
    if (!bw_parameter_read(tables, text, out->pool, added, &err))
        return bw_study_refuse(out->study, "%s", err.message);
    for (const bw_parameter *other = out->parameters; other < added; other++)
        if (strcmp(other->name, added->name) == 0)
            return bw_study_refuse(out->study, "%s is named twice", added->name);
    return true;
}

static bool add_wildcard(const bw_tables *tables, const char *text, bw_experiment *out)
{
    const size_t length = strcspn(text, "=");
    const char *pattern = bw_fold_name(out->pool, text, length);
    const int32_t before = out->parameter_count;
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        if (bw_setting_is_tunable(setting) && fnmatch(pattern, setting->name, 0) == 0 &&
            !add_parameter(tables, bw_pool_format(out->pool, "%s%s", setting->name, text + length),
                           out))
            return false;
    }
    return out->parameter_count > before ||
           bw_study_refuse(
               out->study,
               "\"%.80s\" fits no setting that is a number; an example is weapons.*.damage",
               pattern);
}

static bool read_parameters(const bw_tables *tables, bw_experiment *out)
{
    out->parameter_count = 0;
    for (int32_t k = 0; k < out->def->parameter_count; k++) {
        const char *text = out->def->parameters[k];
        const bool is_wild = out->def->goals.count > 0 && strchr(text, '*');
        if (!(is_wild ? add_wildcard(tables, text, out) : add_parameter(tables, text, out)))
            return false;
    }
    return true;
}

static bool may_duel(const bw_study *study)
{
    return !study->def.chose_roster && !study->def.chose_mode;
}

static bool read_anchor(const bw_tables *tables, bw_experiment *out)
{
    if (out->objective.scale != BW_SCALE_ELO)
        return out->def->chose_anchor
                   ? bw_study_refuse(out->study, "--anchor is for ratings, and the outcome is %s",
                                     out->objective.name)
                   : true;
    if (!may_duel(out->study))
        return bw_study_refuse(out->study,
                               "a rating comes from duels, so it takes no --bots or --mode; "
                               "choose the opponent with --anchor");
    const char *typed = out->def->anchor;
    if (!out->def->chose_anchor && strcmp(typed, out->objective.subject) == 0)
        typed = "expert";
    bw_skill skill;
    bw_error err;
    if (!bw_tables_skill(tables, typed, &skill, &err))
        return bw_study_fail(out->study, "--anchor: %s", err.message);
    if (strcmp(skill.name, out->objective.subject) == 0)
        return bw_study_refuse(out->study, "--anchor: %s cannot be rated against itself",
                               skill.name);
    out->anchor = bw_pool_string(out->pool, skill.name);
    return true;
}

static bool read_figures(const bw_tables *tables, bw_experiment *out)
{
    bw_study *study = out->study;
    const bw_parameter *first = out->parameter_count > 0 ? &out->parameters[0] : NULL;
    bw_error err;
    if (out->def->goals.count == 0)
        return bw_objective_read(tables, out->def->outcome, first, may_duel(study), out->pool,
                                 &out->objective, &err) ||
               bw_study_refuse(study, "--outcome: %s", err.message);
    if (!bw_goals_read(&out->def->goals, tables, first, &study->def.roster, may_duel(study),
                       &out->goals, &err))
        return bw_study_refuse(study, "%s", err.message);
    out->objective = out->goals.figures.items[0];
    return true;
}

/* The objective decides the mode, and the mode decides which tables hold. So the names are first
 * read against the tables of no mode. */
static bool read_objective(bw_experiment *out)
{
    bw_study *study = out->study;
    bw_diagnostics problems = { 0 };
    bw_tables *tables;
    const bool loaded = bw_tables_load(&study->def.tables, &tables, &problems);
    if (!loaded)
        bw_study_diagnose(study, NULL, &problems);
    bw_diagnostics_free(&problems);
    const bool ok = loaded && read_parameters(tables, out) && read_figures(tables, out) &&
                    read_anchor(tables, out);
    bw_tables_destroy(tables);
    return ok;
}

/* A rating is played as if the user had asked for that duel. */
static bool set_up_duel(const bw_experiment *experiment)
{
    bw_study *study = experiment->study;
    study->def.mode = bw_duel_mode();
    const char *bots = bw_pool_format(experiment->pool, "%s,%s", experiment->objective.subject,
                                      experiment->anchor);
    bw_error err;
    if (!bw_roster_parse_for(bots, study->def.mode, &study->def.roster, &err))
        return bw_study_refuse(study, "--anchor: %s", err.message);
    return bw_study_check_pairs(study);
}

static bool check_plays(const bw_experiment *experiment, const bw_objective *figure)
{
    const bw_roster *roster = &experiment->study->def.roster;
    bool plays = figure->group != BW_GROUP_SKILLS;
    for (int32_t seat = 0; seat < roster->count; seat++)
        plays |= strcmp(roster->skills[seat], figure->subject) == 0;
    return plays || bw_study_refuse(experiment->study,
                                    "%s does not play; name it in --bots, as in %s:4,average:4",
                                    figure->subject, figure->subject);
}

/* Also spells each preset as its file does, which is how the objective knows it. */
static bool check_roster(bw_experiment *experiment)
{
    bw_roster *roster = &experiment->study->def.roster;
    for (int32_t seat = 0; seat < roster->count; seat++) {
        bw_skill skill;
        bw_error err;
        if (!bw_tables_skill(experiment->present->tables[0], roster->skills[seat], &skill, &err))
            return bw_study_fail(experiment->study, "--bots: %s", err.message);
        snprintf(roster->skills[seat], sizeof roster->skills[seat], "%s", skill.name);
    }
    bool ok = check_plays(experiment, &experiment->objective);
    for (int32_t i = 1; ok && i < experiment->goals.figures.count; i++)
        ok = check_plays(experiment, &experiment->goals.figures.items[i]);
    return ok;
}

static bool place_goals(bw_experiment *experiment)
{
    bw_study *study = experiment->study;
    bw_error err;
    return bw_goals_place(&experiment->goals, study->map_names, study->def.map_count, &err) ||
           bw_study_refuse(study, "%s", err.message);
}

bool bw_experiment_start_from(bw_experiment *experiment, bw_tables_def def)
{
    experiment->tables = def;
    bw_study_unload(experiment->study, experiment->present);
    experiment->present = bw_study_load(experiment->study, &def);
    return experiment->present && read_parameters(experiment->present->tables[0], experiment) &&
           check_roster(experiment);
}

bool bw_experiment_open(bw_study *study, const bw_experiment_def *def, bw_experiment *out)
{
    *out = (bw_experiment){ .study = study, .def = def, .pool = &study->pool };
    return read_objective(out) && (!out->anchor || set_up_duel(out)) && bw_study_open_maps(study) &&
           place_goals(out) && bw_experiment_start_from(out, study->def.tables);
}

void bw_experiment_close(bw_experiment *experiment)
{
    bw_goals_free(&experiment->goals);
}

bw_variant *bw_experiment_load(bw_experiment *experiment, const double *values, int32_t map)
{
    bw_study *study = experiment->study;
    bw_tables_def def = experiment->tables;
    const char **sets = BW_POOL_NEW(experiment->pool, const char *,
                                    def.set_count + experiment->parameter_count + 1);
    for (int32_t i = 0; i < def.set_count; i++)
        sets[i] = def.sets[i];
    for (int32_t k = 0; k < experiment->parameter_count; k++)
        if (!isnan(values[k]))
            sets[def.set_count++] =
                bw_parameter_set(&experiment->parameters[k], values[k], experiment->pool);
    def.sets = sets;
    bw_variant *variant =
        map == BW_NONE ? bw_study_load(study, &def) : bw_study_load_on(study, &def, map);
    if (!variant)
        bw_study_fail(study, "cannot play with %s; leave that out of the range, with NAME=FROM..TO",
                      bw_experiment_place(experiment, values));
    return variant;
}

void bw_experiment_fixture(const bw_experiment *experiment, const bw_variant *variant,
                           int64_t round, int64_t number, bw_fixture *out)
{
    const bw_study *study = experiment->study;
    bw_study_fixture(study, variant, round, out);
    for (int32_t seat = 0; experiment->anchor && seat < 2; seat++)
        memcpy(out->roster.skills[seat], study->def.roster.skills[(seat + number) % 2],
               sizeof out->roster.skills[seat]);
}

bool bw_experiment_take(bw_experiment *experiment, int64_t number, const bw_fixture *fixture,
                        const bw_outcome *outcome, bw_ratio *out)
{
    bw_objective_add(&experiment->objective, fixture, outcome, &experiment->pending);
    if ((number + 1) % bw_objective_matches(&experiment->objective) != 0)
        return false;
    *out = experiment->pending;
    experiment->pending = (bw_ratio){ 0 };
    return true;
}
