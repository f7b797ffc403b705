#include "lab/studies/compare_others.h"

#include <string.h>

#include "lab/studies/disagreement.h"
#include "lab/studies/other_players.h"

static bool take(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    bw_comparison_take(context, number, fixture, outcome);
    return true;
}

/* Bots of another level would not have an edited preset. */
static bool reaches_every_level(const bw_edits *edits)
{
    for (int32_t i = 0; i < edits->changes.count; i++) {
        const char *name = edits->changes.items[i].name;
        if (!bw_starts_with(name, "skills.") || bw_starts_with(name, "skills.base."))
            return true;
    }
    return false;
}

static bool try_crowd(bw_study *study, const bw_comparison *usual,
                      const bw_variant *const sides[BW_SIDES], bw_crowd_id id, json_t *result)
{
    bw_crowd crowd;
    bw_crowd_gather(study, sides[BW_AFTER]->tables[0], id, &crowd);
    bw_comparison_def def = usual->def;
    def.roster = &crowd.roster;
    def.is_paired = true;
    bw_comparison *own = bw_comparison_create(&def);
    const bool ok = bw_crowd_play(study, &crowd, sides, BW_SIDES,
                                  &(bw_planner){ .take = take, .context = own });
    if (ok && study->stop == BW_STOP_DONE) {
        bw_comparison_judge(own);
        const bw_disagreement found = bw_disagreement_of(usual, own, BW_CROWD_COUNT);
        json_t *figures = bw_comparison_json(own);
        json_object_set_new(figures, "disagrees", json_boolean(bw_disagrees(&found)));
        json_object_set_new(json_object_get(result, "other_players"), crowd.key, figures);
        bw_disagreement_explain(&found, crowd.where, "with the usual bots",
                                json_object_get(result, "verdict"));
    }
    bw_comparison_destroy(own);
    return ok;
}

static uint64_t maps_with(const bw_comparison *comparison, const char *weapon)
{
    uint64_t maps = 0;
    for (int32_t map = 0; map < comparison->def.map_count; map++) {
        const bw_comparison *own = bw_comparison_on(comparison, map);
        for (int32_t i = 0; i < own->subjects.count; i++) {
            const bw_subject *subject = &own->subjects.items[i];
            if (subject->group == BW_GROUP_WEAPONS && subject->in_play[BW_AFTER] &&
                strcmp(subject->name, weapon) == 0)
                maps |= (uint64_t)1 << map;
        }
    }
    return maps;
}

static bool try_neglected(bw_study *study, const bw_comparison *usual, const bw_variant *after,
                          json_t *result)
{
    bw_neglected *weapons = BW_POOL_NEW(&study->pool, bw_neglected, usual->subjects.count);
    int32_t count = 0;
    for (int32_t i = 0; i < usual->readings.count; i++) {
        const bw_reading *share = &usual->readings.items[i];
        const char *name = share->subject->name;
        if (share->metric == BW_WEAPON_KILL_SHARE && share->subject->in_play[BW_AFTER] &&
            bw_is_neglected(after->tables[0], name, share->contrast.sides[BW_AFTER].value))
            weapons[count++] = (bw_neglected){ name, maps_with(usual, name) };
    }
    return bw_try_neglected(study, after, weapons, count, result);
}

bool bw_compare_others(bw_study *study, const bw_comparison *usual,
                       const bw_variant *const sides[BW_SIDES], json_t *result)
{
    if (usual->pairs == 0)
        return true;
    /* The budget was for the answer itself, and these are a fixed number of matches. */
    study->def.budget_s = INFINITY;
    study->stop = study->stop == BW_STOP_BUDGET ? BW_STOP_DONE : study->stop;
    json_t *verdict = json_object_get(result, "verdict");
    const size_t said = json_array_size(verdict);
    const bool has_levels = reaches_every_level(usual->def.edits);
    json_object_set_new(result, "other_players", json_object());
    for (int id = has_levels ? 0 : BW_CROWD_STRONG + 1;
         id < BW_CROWD_COUNT && study->stop == BW_STOP_DONE; id++)
        if (!try_crowd(study, usual, sides, (bw_crowd_id)id, result))
            return false;
    if (study->stop == BW_STOP_DONE && json_array_size(verdict) == said)
        json_array_append_new(
            verdict,
            json_sprintf(
                "The answer is not clearly different %sfor bots that like or dislike missiles.",
                has_levels ? "for weak bots, for strong bots, or " : ""));
    if (!try_neglected(study, usual, sides[BW_AFTER], result))
        return false;
    if (study->stop != BW_STOP_DONE)
        json_array_append_new(verdict,
                              json_string("It stopped before it had tried all other players."));
    return true;
}
