#include "lab/studies/compare.h"

#include <string.h>

#include "base/random.h"
#include "lab/studies/compare_others.h"
#include "lab/studies/disagreement.h"
#include "lab/studies/map_schedule.h"

/** An edited preset joins the usual roster with a bot for each team, up to this many in all. */
enum { ADDED_SEATS = 2, MOST_SEATS = 16 };

typedef struct compare_run {
    bw_study *study;
    const bw_compare_def *def;
    int64_t most_pairs; /**< 0 for no limit. */
    bw_variant *sides[BW_SIDES];
    bw_edits edits;
    bw_comparison *comparison;
    json_t *notes; /**< Sentences about the roster. */
    bw_map_schedule schedule;
    int64_t taken;
    int64_t round; /**< Of the pair that is being planned. */
} compare_run;

static bool load_sides(compare_run *run)
{
    bw_variant *after = bw_study_load(run->study, &run->def->after);
    bw_variant *before = after ? bw_study_load(run->study, &run->def->before) : NULL;
    if (!before)
        return false;
    run->sides[BW_BEFORE] = before;
    run->sides[BW_AFTER] = after;
    for (int32_t i = 0; i < run->study->def.map_count; i++) {
        /* Two ways of measuring would find differences of their own. */
        before->tables[i]->lab = after->tables[i]->lab;
        bw_edits_add(&run->edits, before->tables[i], after->tables[i]);
        if (bw_map_hash(before->maps[i]->map) != bw_map_hash(after->maps[i]->map))
            bw_edits_add_map(&run->edits, bw_map_name(after->maps[i]->map));
    }
    return true;
}

static bool has_preset(const compare_run *run, bw_side side, const char *name, bw_error *err)
{
    bw_skill skill;
    return bw_tables_skill(run->sides[side]->tables[0], name, &skill, err);
}

static bool both_have(const compare_run *run, const char *name)
{
    bw_error unknown;
    return has_preset(run, BW_BEFORE, name, &unknown) && has_preset(run, BW_AFTER, name, &unknown);
}

static bool refuse_one_sided(const compare_run *run, const char *name)
{
    return bw_study_fail(run->study,
                         "the preset %s exists on one side only, so there is nothing to compare it "
                         "with; \"brainworks ladder\" rates it against the others",
                         name);
}

/** Also spells each preset as its file does, so that Pro and pro are one row. */
static bool check_roster(compare_run *run)
{
    bw_roster *roster = &run->study->def.roster;
    for (int32_t seat = 0; seat < roster->count; seat++) {
        char *name = roster->skills[seat];
        bw_skill skill;
        bw_error err;
        if (!has_preset(run, BW_BEFORE, name, &err) && !has_preset(run, BW_AFTER, name, &err))
            return bw_study_fail(run->study, "%s", err.message);
        if (!both_have(run, name) ||
            !bw_tables_skill(run->sides[BW_AFTER]->tables[0], name, &skill, &err))
            return refuse_one_sided(run, name);
        if (bw_compare_folded(skill.name, name) == 0)
            snprintf(name, sizeof roster->skills[seat], "%s", skill.name);
    }
    return true;
}

static bw_unseated find_unseated(compare_run *run)
{
    /* A preset may be edited for one map alone, and is then unseated only as that map has it. */
    bw_unseated fewest = { .count = INT32_MAX };
    for (int32_t i = 0; i < run->study->def.map_count && fewest.count > 0; i++) {
        const bw_unseated found =
            bw_edits_unseated(&run->edits, &run->study->def.roster,
                              run->sides[BW_BEFORE]->tables[i], run->sides[BW_AFTER]->tables[i]);
        if (found.count < fewest.count)
            fewest = found;
    }
    return fewest;
}

static void add_edited_seats(compare_run *run)
{
    bw_roster *roster = &run->study->def.roster;
    const bool duel = run->study->def.mode->is_duel;
    const bw_unseated edited = find_unseated(run);
    for (int32_t i = 0; i < edited.count && roster->count + ADDED_SEATS <= MOST_SEATS; i++) {
        if (!both_have(run, edited.names[i]))
            continue;
        roster->count -= duel;
        for (int seats = duel ? 1 : ADDED_SEATS; seats > 0; seats--)
            snprintf(roster->skills[roster->count++], sizeof roster->skills[0], "%s",
                     edited.names[i]);
        json_array_append_new(
            run->notes,
            json_sprintf("The %s preset was edited, so it was given %s; --bots chooses who plays.",
                         edited.names[i], duel ? "a seat" : "two seats"));
        if (duel)
            return;
    }
}

/** A change to a preset that nobody plays would pass for a tie. */
static bool seat_edited_presets(compare_run *run)
{
    if (!run->study->def.chose_roster)
        add_edited_seats(run);
    const bw_unseated left = find_unseated(run);
    if (left.is_all && !both_have(run, left.names[0]))
        return refuse_one_sided(run, left.names[0]);
    if (left.is_all)
        return bw_study_refuse(
            run->study,
            "the change is to the preset %s, and no bot in --bots plays it; add %s to --bots",
            left.names[0], left.names[0]);
    for (int32_t i = 0; i < left.count; i++)
        json_array_append_new(
            run->notes,
            json_sprintf("No bot plays the %s preset, so its change is not measured here.",
                         left.names[i]));
    return true;
}

/* Every map gets its fewest pairs without a look at them. After that, only those in doubt go on. */
static bw_next_match plan_pair(compare_run *run, int64_t pair)
{
    bw_study *study = run->study;
    const int32_t maps = study->def.map_count;
    if (run->most_pairs > 0 && pair >= run->most_pairs)
        return BW_PLAN_END;
    if (bw_map_schedule_is_empty(&run->schedule)) {
        const bool looks = maps > 1 && study->def.matches == 0 &&
                           pair >= (int64_t)maps * run->comparison->lab->maps.fewest_pairs;
        if (looks && run->taken < pair * BW_SIDES)
            return BW_PLAN_WAIT;
        const uint64_t doubts = looks ? bw_comparison_doubts(run->comparison) : bw_all_maps(maps);
        if (doubts == 0)
            return BW_PLAN_END;
        study->is_adaptive |= looks;
        bw_map_schedule_add(&run->schedule, doubts);
    }
    run->round = bw_map_schedule_next(&run->schedule);
    return BW_PLAN_PLAY;
}

static bw_next_match plan(void *context, int64_t number, bw_fixture *out)
{
    compare_run *run = context;
    out->variant = (int32_t)(number % BW_SIDES);
    const bw_next_match next =
        out->variant == BW_BEFORE ? plan_pair(run, number / BW_SIDES) : BW_PLAN_PLAY;
    if (next != BW_PLAN_PLAY)
        return next;
    bw_study_fixture(run->study, run->sides[out->variant], run->round, out);
    if (out->variant == BW_AFTER && !run->comparison->def.is_paired)
        out->seed = bw_random_seeded(out->seed, BW_AFTER).state >> 1U;
    return BW_PLAN_PLAY;
}

static bool take(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    compare_run *run = context;
    bw_comparison_take(run->comparison, number, fixture, outcome);
    run->taken++;
    if (fixture->variant == BW_BEFORE || run->study->def.matches > 0)
        return true;
    bw_comparison_judge(run->comparison);
    return run->study->def.map_count > 1 || !bw_comparison_is_clear(run->comparison);
}

static bool play(compare_run *run)
{
    bw_study *study = run->study;
    run->comparison = bw_comparison_create(&(bw_comparison_def){
        .tables = { run->sides[BW_BEFORE]->tables, run->sides[BW_AFTER]->tables },
        .map_count = study->def.map_count,
        .roster = &study->def.roster,
        .edits = &run->edits,
        .is_paired = !run->def->is_unpaired,
        .map_names = study->map_names });
    run->schedule.map_count = study->def.map_count;
    if (bw_comparison_has_no_change(run->comparison)) {
        if (run->edits.changes.count == 0 && study->def.tables.pack_count > 0)
            json_array_append_new(run->notes,
                                  json_string("If you have edited the pack, see that the file is "
                                              "saved, and that no # comes before the setting."));
        if (study->def.matches == 0)
            return true;
        bw_study_note(run->study,
                      "The change alters no setting that play depends on; playing only because "
                      "--matches asks.");
    }
    bw_study_show_sides(study, BW_BEFORE, BW_AFTER);
    return bw_study_run(study, &(bw_planner){ plan, take, .context = run },
                        run->most_pairs * BW_SIDES);
}

static json_t *side_json(const bw_tables_def *def)
{
    json_t *parts = bw_json_texts(def->packs, def->pack_count),
           *sets = bw_json_texts(def->sets, def->set_count);
    json_array_extend(parts, sets);
    json_decref(sets);
    return parts;
}

static json_t *maps_json(const bw_comparison *comparison)
{
    json_t *maps = json_object();
    for (int32_t map = 0; map < comparison->def.map_count; map++) {
        const bw_comparison *own = bw_comparison_on(comparison, map);
        const bw_disagreement found =
            bw_disagreement_of(comparison, own, comparison->def.map_count);
        json_t *figures = bw_comparison_json(own);
        json_object_set_new(figures, "disagrees", json_boolean(bw_disagrees(&found)));
        json_object_set_new(maps, comparison->def.map_names[map], figures);
    }
    return maps;
}

static bool finish(compare_run *run)
{
    bw_comparison *comparison = run->comparison;
    bw_comparison_judge(comparison);
    json_t *verdict = json_array();
    bw_comparison_explain(comparison, verdict);
    json_array_extend(verdict, run->notes);
    if (run->study->stop == BW_STOP_INTERRUPT)
        json_array_append_new(verdict,
                              json_string("It was interrupted, so this is what is known so far."));
    else if (run->study->stop == BW_STOP_BUDGET && !bw_comparison_is_clear(comparison))
        json_array_append_new(verdict,
                              json_string("Time ran out while some figures were still unclear; a "
                                          "larger --budget would settle more."));
    json_t *result = bw_study_begin_result(run->study, "compare", comparison->pairs);
    if (comparison->pairs > 0 && comparison->pairs == run->most_pairs)
        json_object_set_new(result, "stopped", json_string("matches"));
    json_object_update_new(json_object_get(result, "settings"),
                           json_pack("{so so sb}", "before", side_json(&run->def->before), "after",
                                     side_json(&run->def->after), "paired",
                                     comparison->def.is_paired));
    json_object_set_new(result, "verdict", verdict);
    json_object_set_new(result, "changes", bw_comparison_changes(comparison));
    json_object_update_new(result, bw_comparison_json(comparison));
    json_object_set_new(result, "maps", maps_json(comparison));
    const bw_variant *const sides[] = { run->sides[BW_BEFORE], run->sides[BW_AFTER] };
    const bool ok =
        !run->def->asks_other_players || bw_compare_others(run->study, comparison, sides, result);
    return bw_study_finish(run->study, result) && ok;
}

bool bw_compare(bw_study *study, const bw_compare_def *def)
{
    compare_run run = { study, def, study->def.matches > 0 ? study->def.matches : def->most_pairs,
                        .notes = json_array() };
    const bool ok = bw_study_open_maps(study) && load_sides(&run) && check_roster(&run) &&
                    seat_edited_presets(&run) && play(&run) && finish(&run);
    json_decref(run.notes);
    bw_comparison_destroy(run.comparison);
    bw_edits_free(&run.edits);
    return ok;
}
