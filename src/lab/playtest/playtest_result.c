/* People's figures beside the bots', as JSON and in words. */
#include "lab/playtest/playtest.h"
#include "lab/studies/verdict.h"

enum { SHARE_DECIMALS = 4 };

static const bw_objective share = { .unit = "", .scale = BW_SCALE_SHARE };

typedef struct sheet {
    const bw_playtest_counts *counts;
    const bw_lab *lab;
    int32_t first_map, map_count;
    int32_t choices; /**< How many such sheets share the risk of a false call. */
} sheet;

static bw_finding finding_of(bw_estimate estimate)
{
    const bw_bounds bounds = bw_side_bounds(estimate, true);
    return (bw_finding){
        .value = estimate.value, .low = bounds.low, .high = bounds.high, .error = estimate.error
    };
}

static json_t *side_json(bw_estimate estimate)
{
    const bw_finding found = finding_of(estimate);
    return json_pack("{so so so}", "value", bw_json_rounded(found.value, SHARE_DECIMALS), "low",
                     bw_json_rounded(found.low, SHARE_DECIMALS), "high",
                     bw_json_rounded(found.high, SHARE_DECIMALS));
}

static void explain(const char *weapon, const bw_likeness *found, const char *map,
                    json_t *sentences)
{
    bw_pool pool = { 0 };
    bw_text text = { 0 };
    const bw_finding people = finding_of(found->people), bots = finding_of(found->bots);
    if (map)
        bw_text_format(&text, "On %s, ", map);
    bw_text_format(&text, "the %s made %s of people's kills, where the bots predict %s", weapon,
                   bw_finding_text(&people, &share, &pool), bw_finding_text(&bots, &share, &pool));
    bw_verdict_add(sentences, &text);
    bw_pool_free(&pool);
}

/* What `whole`, which may be NULL, already says of a weapon is not said again. */
static json_t *sheet_json(const sheet *of, const char *map, const json_t *whole, json_t *sentences)
{
    const bw_playtest_counts *counts = of->counts;
    json_t *weapons = json_object();
    for (const bw_playtest_weapon *weapon = counts->weapons.items;
         weapon < counts->weapons.items + counts->weapons.count; weapon++) {
        const bw_likeness found = bw_likeness_of(
            weapon->people + of->first_map, weapon->bots + of->first_map, of->map_count,
            of->lab->playtest.trust, of->choices * counts->weapons.count);
        if (!(found.people.value > 0 || found.bots.value > 0))
            continue;
        json_object_set_new(weapons, weapon->name,
                            json_pack("{so so sb}", "people", side_json(found.people), "bots",
                                      side_json(found.bots), "differs", found.differs));
        if (found.differs &&
            !json_is_true(json_object_get(json_object_get(whole, weapon->name), "differs")))
            explain(weapon->name, &found, map, sentences);
    }
    int32_t matches = 0;
    double kills = 0;
    for (int32_t i = of->first_map; i < of->first_map + of->map_count; i++) {
        matches += counts->matches[i];
        kills += counts->weapons.count > 0 ? counts->weapons.items[0].people[i].sum.whole : 0;
    }
    return json_pack("{si so so}", "people_matches", matches, "people_kills",
                     bw_json_rounded(kills, 0), "weapons", weapons);
}

static double widest_reach(json_t *weapons)
{
    double widest = 0;
    const char *name;
    json_t *weapon;
    json_object_foreach (weapons, name, weapon) {
        const json_t *people = json_object_get(weapon, "people");
        widest = fmax(widest,
                      (bw_json_number_at(people, "high") - bw_json_number_at(people, "low")) / 2);
    }
    return widest;
}

static void explain_whole(const json_t *result, bool differs, json_t *verdict)
{
    const double matches = bw_json_number_at(result, "people_matches"),
                 kills = bw_json_number_at(result, "people_kills");
    json_t *weapons = json_object_get(result, "weapons");
    bw_text text = { 0 };
    bw_text_format(&text, "In %.0f match%s, people made %.0f kill%s", matches,
                   matches == 1 ? "" : "es", kills, kills == 1 ? "" : "s");
    if (kills == 0)
        bw_text_format(&text, ", so there is nothing to compare");
    else if (!json_is_number(json_object_get(
                 json_object_get(json_object_iter_value(json_object_iter(weapons)), "bots"),
                 "value")))
        bw_text_format(&text, ", but the bots in their places made too few for a prediction");
    else if (differs)
        bw_text_format(&text, ", and did not use the weapons as the bots predict");
    else
        bw_text_format(&text,
                       ". No weapon's share of those clearly differs from the bots' prediction, "
                       "but they are known only to within about %.0f points",
                       ceil(widest_reach(weapons) * BW_PERCENT));
    bw_verdict_add(verdict, &text);
}

void bw_playtest_describe(const bw_study *study, const bw_playtest_counts *counts,
                          const bw_lab *lab, json_t *result)
{
    const int32_t count = study->def.map_count;
    /* Half of the risk is for the whole, and the maps share the rest. */
    const int32_t halves = count > 1 ? 2 : 1;
    json_t *verdict = json_array(), *differences = json_array(), *maps = json_object();
    json_object_set_new(result, "verdict", verdict);
    json_object_update_new(
        result, sheet_json(&(sheet){ counts, lab, 0, count, halves }, NULL, NULL, differences));
    for (int32_t map = 0; map < count; map++)
        json_object_set_new(maps, study->map_names[map],
                            sheet_json(&(sheet){ counts, lab, map, 1, halves * count },
                                       study->map_names[map], json_object_get(result, "weapons"),
                                       differences));
    json_object_set_new(result, "maps", maps);
    explain_whole(result, json_array_size(differences) > 0, verdict);
    json_array_extend(verdict, differences);
    json_decref(differences);
}
