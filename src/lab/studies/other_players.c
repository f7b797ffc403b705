#include "lab/studies/other_players.h"

#include <string.h>

#include "base/number.h"
#include "lab/stats/accumulator.h"
#include "lab/studies/verdict.h"

static void seat_level(const bw_tables *tables, float level, bw_roster *roster)
{
    const bw_number_text name = bw_number_fixed(bw_tables_nearest_level(tables, level), 2);
    for (int32_t seat = 0; seat < roster->count; seat++)
        snprintf(roster->skills[seat], sizeof roster->skills[seat], "%s", name.chars);
}

void bw_crowd_gather(const bw_study *study, const bw_tables *tables, bw_crowd_id id, bw_crowd *out)
{
    static const char *const words[BW_CROWD_COUNT][2] = {
        [BW_CROWD_WEAK] = { "weak", "With only weak bots" },
        [BW_CROWD_STRONG] = { "strong", "With only strong bots" },
        [BW_CROWD_MISSILE_LOVERS] = { "like_missiles", "With bots that like missiles" },
        [BW_CROWD_MISSILE_HATERS] = { "dislike_missiles", "With bots that dislike missiles" },
    };
    const bw_lab *lab = &tables->lab;
    *out = (bw_crowd){ words[id][0], words[id][1], .roster = study->def.roster };
    if (id == BW_CROWD_WEAK || id == BW_CROWD_STRONG)
        seat_level(tables,
                   id == BW_CROWD_WEAK ? lab->other_players.weak : lab->other_players.strong,
                   &out->roster);
    else
        out->taste = (bw_added_taste){ UINT64_MAX, .missiles = id == BW_CROWD_MISSILE_LOVERS
                                                                   ? lab->other_players.taste
                                                                   : 1 / lab->other_players.taste };
}

typedef struct crowd_run {
    bw_study *study;
    const bw_crowd *crowd;
    const bw_variant *const *sides;
    int32_t side_count;
    int32_t maps[BW_MAX_STUDY_MAPS], map_count;
    int64_t matches;
    const bw_planner *taker;
} crowd_run;

/* The seats with a taste move along from round to round, as the roster does. */
static uint64_t moved_along(uint64_t seats, int64_t round, int32_t count)
{
    uint64_t moved = 0;
    for (int32_t seat = 0; seat < count; seat++)
        moved |= (seats >> seat & 1) << (seat + round) % count;
    return moved;
}

static bw_next_match plan(void *context, int64_t number, bw_fixture *out)
{
    const crowd_run *run = context;
    if (number >= run->matches)
        return BW_PLAN_END;
    const int64_t turn = number / run->side_count, round = turn / run->map_count;
    bw_study_fixture(run->study, run->sides[number % run->side_count],
                     round * run->study->def.map_count + run->maps[turn % run->map_count], out);
    bw_roster_move_along(&run->crowd->roster, round, &out->roster);
    out->taste = run->crowd->taste;
    out->taste.seats = moved_along(out->taste.seats, round, out->roster.count);
    out->variant = BW_UNSEEN;
    return BW_PLAN_PLAY;
}

static bool take(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    const bw_planner *taker = ((const crowd_run *)context)->taker;
    return taker->take(taker->context, number, fixture, outcome);
}

static bool play_on(crowd_run run, uint64_t maps)
{
    for (int32_t map = 0; map < run.study->def.map_count; map++)
        if (maps >> map & 1)
            run.maps[run.map_count++] = map;
    const int32_t wanted = run.sides[0]->tables[0]->lab.other_players.matches;
    const int32_t rounds = bw_imax(2, (wanted + run.map_count - 1) / bw_imax(run.map_count, 1));
    run.matches = (int64_t)rounds * run.map_count * run.side_count;
    return bw_study_run(run.study, &(bw_planner){ plan, take, &run }, 0);
}

bool bw_crowd_play(bw_study *study, const bw_crowd *crowd, const bw_variant *const *sides,
                   int32_t side_count, const bw_planner *taker)
{
    return play_on((crowd_run){ study, crowd, sides, side_count, .taker = taker }, UINT64_MAX);
}

bool bw_is_neglected(const bw_tables *tables, const char *weapon, double kill_share)
{
    const int32_t index = bw_tables_weapon(tables, weapon);
    return index != BW_NONE && !bw_is_hook(&tables->weapons[index]) &&
           kill_share < tables->lab.other_players.neglected;
}

/** How the bots that were made to use a weapon did. */
typedef struct devotion {
    bw_accumulator score; /**< Each one's, over each other bot's. */
    bw_ratio kills;       /**< Those by the weapon, of all theirs. */
} devotion;

static bool take_devotees(void *context, int64_t number, const bw_fixture *fixture,
                          const bw_outcome *outcome)
{
    (void)number;
    devotion *seen = context;
    const int32_t weapon = bw_tables_weapon(fixture->tables, fixture->taste.likes);
    double scores[2] = { 0 }, seats[2] = { 0 };
    for (int32_t seat = 0; seat < outcome->player_count; seat++) {
        const bool is_devotee = fixture->taste.seats >> seat & 1;
        scores[is_devotee] += (double)outcome->players[seat].score;
        seats[is_devotee]++;
        if (is_devotee && weapon != BW_NONE) {
            seen->kills.part += (double)bw_outcome_kills_by(outcome, seat, weapon);
            seen->kills.whole += (double)outcome->players[seat].kills;
        }
    }
    bw_accumulator_add(&seen->score, fixture->map,
                       (bw_ratio){ fmax(scores[1] / seats[1], 0), fmax(scores[0] / seats[0], 0) });
    return true;
}

/* Returns whether it wins. */
static bool describe_devotion(const devotion *seen, const char *weapon, int32_t tried,
                              json_t *result)
{
    static const bw_objective lead = { .unit = " times", .scale = BW_SCALE_RATE, .grain = 1 };
    const bw_finding found = bw_accumulator_read(&seen->score, &lead);
    const bool wins = found.value > 1 && seen->kills.part > 0 &&
                      bw_estimates_differ(bw_finding_estimate(&found), bw_known_exactly(1), tried);
    json_t *row = bw_finding_json(&found, &lead);
    json_object_update_new(row, json_pack("{so sb}", "kill_share",
                                          bw_json_rounded(seen->kills.part / seen->kills.whole, 4),
                                          "wins", wins));
    json_object_set_new(json_object_get(result, "neglected"), weapon, row);
    bw_pool pool = { 0 };
    if (wins)
        json_array_append_new(
            json_object_get(result, "verdict"),
            bw_json_text(bw_pool_format(
                &pool,
                "The bots leave the %s alone, but a strong bot that is made to use it scores %s as "
                "much as its equals. People will probably find that.",
                weapon, bw_finding_text(&found, &lead, &pool))));
    bw_pool_free(&pool);
    return wins;
}

bool bw_try_neglected(bw_study *study, const bw_variant *variant, const bw_neglected *weapons,
                      int32_t count, json_t *result)
{
    const bw_tables *tables = variant->tables[0];
    bw_crowd crowd;
    bw_crowd_gather(study, tables, BW_CROWD_STRONG, &crowd);
    const int32_t devotees =
        bw_imax(1, (int32_t)(tables->lab.other_players.devotees * (float)crowd.roster.count));
    json_object_set_new(result, "neglected", json_object());
    json_t *losers = json_array();
    bool ok = true;
    for (int32_t i = 0; ok && i < count && crowd.roster.count > 1 && study->stop == BW_STOP_DONE;
         i++) {
        devotion seen = { 0 };
        crowd.taste = (bw_added_taste){ ((uint64_t)1 << devotees) - 1, 1, weapons[i].name };
        ok = play_on(
            (crowd_run){ study, &crowd, &variant, 1,
                         .taker = &(bw_planner){ .take = take_devotees, .context = &seen } },
            weapons[i].maps);
        if (ok && study->stop == BW_STOP_DONE &&
            !describe_devotion(&seen, weapons[i].name, count, result))
            json_array_append_new(losers, bw_json_text(weapons[i].name));
    }
    if (json_array_size(losers) > 0) {
        bw_text text = { 0 };
        bw_text_format(&text, "Of the weapons that bots leave alone, these did not clearly win for "
                              "a bot made to use them: ");
        bw_text_list(&text, losers);
        bw_verdict_add(json_object_get(result, "verdict"), &text);
    }
    json_decref(losers);
    return ok;
}
