#include "lab/studies/goal_play.h"

#include <stdlib.h>

#include "lab/goals/scorecard_result.h"
#include "lab/studies/other_players.h"

typedef struct batch {
    bw_goal_play *play;
    const bw_probe *probes;
    int32_t count, taken;
    int32_t each;          /**< Matches for one probe. */
    bw_variant **variants; /**< By probe, for those that are not of a check. */
    int64_t round;
} batch;

static const bw_variant *tables_for(batch *run, int32_t index)
{
    bw_goal_play *play = run->play;
    const bw_probe *probe = &run->probes[index];
    if (probe->check == BW_NONE) {
        if (!run->variants[index])
            run->variants[index] = bw_experiment_load(play->experiment, probe->values, probe->map);
        return run->variants[index];
    }
    if (!play->checked || play->check != probe->check)
        play->checked = bw_experiment_load(play->experiment, probe->values, BW_NONE);
    play->check = probe->check;
    return play->checked;
}

static bw_next_match plan(void *context, int64_t number, bw_fixture *out)
{
    batch *run = context;
    bw_goal_play *play = run->play;
    const int32_t index = (int32_t)(number / run->each);
    if (index >= run->count)
        return BW_PLAN_END;
    const bw_probe *probe = &run->probes[index];
    const bw_variant *variant = tables_for(run, index);
    play->has_failed = !variant;
    if (!variant)
        return BW_PLAN_END;
    if (number % run->each == 0)
        run->round =
            play->rounds[probe->map]++ * play->experiment->study->def.map_count + probe->map;
    bw_experiment_fixture(play->experiment, variant, run->round, number, out);
    out->variant = probe->check == BW_NONE ? BW_UNSEEN : probe->check;
    return BW_PLAN_PLAY;
}

static bool take(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    batch *run = context;
    const bw_experiment *experiment = run->play->experiment;
    bw_goals_see(&experiment->goals, fixture, outcome, run->probes[run->taken].seen);
    if ((number + 1) % run->each == 0) {
        bw_study_unload(experiment->study, run->variants[run->taken]);
        run->variants[run->taken++] = NULL;
    }
    return true;
}

int32_t bw_goal_play_probes(void *context, const bw_probe *probes, int32_t count)
{
    bw_goal_play *play = context;
    bw_study *study = play->experiment->study;
    if (play->has_failed || study->stop != BW_STOP_DONE)
        return 0;
    const int32_t each = bw_objective_matches(&play->experiment->objective);
    const int64_t left = (study->def.matches - study->played) / each;
    batch run = { play, probes, study->def.matches > 0 && left < count ? (int32_t)left : count,
                  .each = each, .variants = BW_NEW(bw_variant *, count) };
    if (!bw_study_run(study, &(bw_planner){ plan, take, &run }, 0))
        play->has_failed = true;
    free((void *)run.variants);
    return run.taken;
}

static bool take_for_card(void *context, int64_t number, const bw_fixture *fixture,
                          const bw_outcome *outcome)
{
    (void)number;
    bw_scorecard *card = context;
    bw_sighting *seen = BW_NEW(bw_sighting, card->goals->figures.count);
    bw_goals_see(card->goals, fixture, outcome, seen);
    bw_scorecard_add(card, fixture->map, seen);
    free(seen);
    return true;
}

static bool try_crowd(const bw_goal_play *play, bw_crowd_id id, json_t *result)
{
    bw_study *study = play->experiment->study;
    bw_crowd crowd;
    bw_crowd_gather(study, play->checked->tables[0], id, &crowd);
    bw_scorecard card = bw_scorecard_make(&play->experiment->goals, study->def.map_count);
    const bool ok = bw_crowd_play(study, &crowd, &play->checked, 1,
                                  &(bw_planner){ .take = take_for_card, .context = &card });
    if (ok && study->stop == BW_STOP_DONE) {
        const int32_t misses = bw_scorecard_explain_misses(
            &card, study->map_names, crowd.where, true, json_object_get(result, "verdict"));
        json_object_set_new(json_object_get(result, "other_players"), crowd.key,
                            json_pack("{so sb}", "goals",
                                      bw_scorecard_goals_json(&card, study->map_names), "disagrees",
                                      misses > 0));
    }
    bw_scorecard_free(&card);
    return ok;
}

static bool try_neglected(const bw_goal_play *play, const bw_scorecard *usual, json_t *result)
{
    bw_study *study = play->experiment->study;
    const bw_goals *goals = usual->goals;
    bw_neglected *weapons = BW_POOL_NEW(&study->pool, bw_neglected, goals->figures.count);
    int32_t count = 0;
    for (int32_t i = 0; i < goals->figures.count; i++) {
        const bw_objective *figure = &goals->figures.items[i];
        if (figure->metric == BW_WEAPON_KILL_SHARE && usual->presence[i] &&
            bw_is_neglected(play->checked->tables[0], figure->subject,
                            bw_scorecard_finding(usual, i, BW_NONE).value))
            weapons[count++] = (bw_neglected){ figure->subject, usual->presence[i] };
    }
    return bw_try_neglected(study, play->checked, weapons, count, result);
}

bool bw_goal_play_others(const bw_goal_play *play, const bw_scorecard *usual, json_t *result)
{
    const bw_study *study = play->experiment->study;
    /* A goal for a preset means nothing when others take its seats. */
    for (int32_t i = 0; i < usual->goals->figures.count; i++)
        if (usual->goals->figures.items[i].group == BW_GROUP_SKILLS)
            return true;
    json_t *verdict = json_object_get(result, "verdict");
    const size_t said = json_array_size(verdict);
    json_object_set_new(result, "other_players", json_object());
    for (int id = 0; id < BW_CROWD_COUNT && study->stop == BW_STOP_DONE; id++)
        if (!try_crowd(play, (bw_crowd_id)id, result))
            return false;
    if (study->stop == BW_STOP_DONE && json_array_size(verdict) == said)
        json_array_append_new(verdict,
                              json_string("No goal is clearly missed with weak bots, with strong "
                                          "bots, or with bots that like or dislike missiles."));
    if (!try_neglected(play, usual, result))
        return false;
    if (study->stop != BW_STOP_DONE)
        json_array_append_new(verdict,
                              json_string("It stopped before it had tried all other players."));
    return true;
}
