#include "lab/playtest/playtest.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "lab/playtest/records.h"
#include "tables/fingerprint.h"

enum { FEWEST_PLAYS = 2 };

typedef enum omission {
    NO_PERSON,
    DAMAGED,
    REPEATED,
    OTHER_MODE,
    OTHER_MAP,
    OTHER_RULES,
    OMISSION_COUNT
} omission;

static const char *const omission_words[OMISSION_COUNT][2] = {
    [NO_PERSON] = { "no_person", "no person played half of it against someone" },
    [DAMAGED] = { "damaged", "its line is damaged" },
    [REPEATED] = { "repeated", "it is there twice" },
    [OTHER_MODE] = { "other_mode", "it is of another --mode" },
    [OTHER_MAP] = { "other_map", "it is on another --map" },
    [OTHER_RULES] = { "other_rules", "its weapons, items or rules differ from these. Give the "
                                     "--pack that was played, or --any-rules" },
};

typedef struct rematch {
    const bw_record *record;
    int32_t map;
} rematch;

typedef struct playtest {
    bw_study *study;
    const bw_playtest_def *def;
    bw_records records;
    int32_t omitted[OMISSION_COUNT];
    const bw_variant *variant;
    BW_LIST(rematch) rematches;
    int64_t wanted;
    bw_playtest_counts counts;
} playtest;

static bool is_of_mode(const bw_record *record, const bw_mode *mode)
{
    return strcmp(record->mode, mode->name) == 0;
}

static bool read_files(playtest *run)
{
    bw_error err;
    for (int32_t i = 0; i < run->def->file_count; i++)
        if (!bw_records_read(&run->records, run->def->files[i], &err))
            return bw_study_fail(run->study, "%s", err.message);
    run->omitted[NO_PERSON] = run->records.unpeopled;
    run->omitted[DAMAGED] = run->records.damaged;
    run->omitted[REPEATED] = run->records.repeated;
    return true;
}

static void choose_mode(playtest *run)
{
    json_t *counts = json_object();
    json_int_t most = 0;
    for (int32_t i = 0; i < run->records.matches.count; i++) {
        const char *name = run->records.matches.items[i].mode;
        const json_int_t count = json_integer_value(json_object_get(counts, name)) + 1;
        bw_error unknown;
        const bw_mode *mode = bw_mode_read(name, &unknown);
        json_object_set_new(counts, name, json_integer(count));
        if (mode && count > most) {
            most = count;
            run->study->def.mode = mode;
        }
    }
    json_decref(counts);
}

static int32_t find_name(const char *const *names, int32_t count, const char *name)
{
    for (int32_t i = 0; i < count; i++)
        if (bw_compare_folded(names[i], name) == 0)
            return i;
    return BW_NONE;
}

static void choose_maps(playtest *run)
{
    bw_study_def *def = &run->study->def;
    const char **names = BW_POOL_NEW(&run->study->pool, const char *, BW_MAX_STUDY_MAPS);
    int32_t count = 0;
    for (int32_t i = 0; i < run->records.matches.count && count < BW_MAX_STUDY_MAPS; i++) {
        const bw_record *record = &run->records.matches.items[i];
        if (is_of_mode(record, def->mode) && find_name(names, count, record->map) == BW_NONE)
            names[count++] = bw_pool_string(&run->study->pool, record->map);
    }
    def->map_names = count > 0 ? names : def->map_names;
    def->map_count = count > 0 ? count : def->map_count;
}

static void choose_matches(playtest *run)
{
    const bw_study *study = run->study;
    uint64_t rules[BW_MAX_STUDY_MAPS] = { 0 };
    for (int32_t map = 0; map < study->def.map_count; map++)
        rules[map] = bw_rules_fingerprint(run->variant->tables[map]);
    for (int32_t i = 0; i < run->records.matches.count; i++) {
        const bw_record *record = &run->records.matches.items[i];
        const int32_t map = find_name(study->map_names, study->def.map_count, record->map);
        if (!is_of_mode(record, study->def.mode))
            run->omitted[OTHER_MODE]++;
        else if (map == BW_NONE)
            run->omitted[OTHER_MAP]++;
        else if (!run->def->takes_any_rules &&
                 (record->has_mixed_rules || record->rules != rules[map]))
            run->omitted[OTHER_RULES]++;
        else
            BW_PUSH(run->rematches, (rematch){ record, map });
    }
}

static void add_weapon(bw_playtest_counts *counts, const char *name)
{
    for (int32_t i = 0; i < counts->weapons.count; i++)
        if (strcmp(counts->weapons.items[i].name, name) == 0)
            return;
    BW_PUSH(counts->weapons, (bw_playtest_weapon){ .name = name });
}

static void count_people(playtest *run)
{
    bw_playtest_counts *counts = &run->counts;
    for (int32_t map = 0; map < run->study->def.map_count; map++)
        for (int32_t i = 0; i < run->variant->tables[map]->weapon_count; i++)
            add_weapon(counts, run->variant->tables[map]->weapons[i].name);
    for (const rematch *one = run->rematches.items;
         one < run->rematches.items + run->rematches.count; one++) {
        const char *name;
        json_t *kills;
        double all = 0;
        json_object_foreach (one->record->kills, name, kills)
            all += json_number_value(kills);
        counts->matches[one->map]++;
        for (int32_t i = 0; i < counts->weapons.count; i++) {
            bw_playtest_weapon *weapon = &counts->weapons.items[i];
            bw_share_sums_add(
                &weapon->people[one->map],
                (bw_ratio){ json_number_value(json_object_get(one->record->kills, weapon->name)),
                            all });
        }
    }
}

static void seat_stand_ins(const bw_record *record, const bw_tables *tables, bw_roster *roster)
{
    roster->count = record->seat_count;
    for (int32_t i = 0; i < record->seat_count; i++) {
        const bw_record_seat *seat = &record->seats[i];
        const float level = isnan(seat->level) ? tables->lab.playtest.level : (float)seat->level;
        const bw_number_text stand_in = bw_number_fixed(bw_tables_nearest_level(tables, level), 2);
        bw_skill skill;
        bw_error unknown;
        const bool is_known =
            !seat->is_person && bw_tables_skill(tables, seat->skill, &skill, &unknown);
        snprintf(roster->skills[i], sizeof roster->skills[i], "%s",
                 is_known ? seat->skill : stand_in.chars);
        roster->teams[i] = seat->team;
    }
}

static bw_next_match plan(void *context, int64_t number, bw_fixture *out)
{
    const playtest *run = context;
    if (number >= run->wanted)
        return BW_PLAN_END;
    const rematch *next = &run->rematches.items[number % run->rematches.count];
    bw_study_fixture(run->study, run->variant, number * run->study->def.map_count + next->map, out);
    seat_stand_ins(next->record, out->tables, &out->roster);
    out->duration_ms = bw_minutes_to_ms(next->record->seconds / BW_MINUTE_S);
    return BW_PLAN_PLAY;
}

static double stand_ins_kills(const bw_record *record, const bw_outcome *outcome, int32_t weapon)
{
    int64_t kills = 0;
    for (int32_t seat = 0; weapon != BW_NONE && seat < record->seat_count; seat++)
        kills += record->seats[seat].is_person ? bw_outcome_kills_by(outcome, seat, weapon) : 0;
    return (double)kills;
}

static bool take(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    playtest *run = context;
    const bw_record *record = run->rematches.items[number % run->rematches.count].record;
    double all = 0;
    for (int32_t weapon = 0; weapon < outcome->weapon_count; weapon++)
        all += stand_ins_kills(record, outcome, weapon);
    for (int32_t i = 0; i < run->counts.weapons.count; i++) {
        bw_playtest_weapon *weapon = &run->counts.weapons.items[i];
        bw_share_sums_add(
            &weapon->bots[fixture->map],
            (bw_ratio){
                stand_ins_kills(record, outcome, bw_tables_weapon(fixture->tables, weapon->name)),
                all });
    }
    return true;
}

static const char *omission_text(playtest *run, omission why)
{
    const int32_t count = run->omitted[why];
    return bw_pool_format(&run->study->pool,
                          count == 1 ? "%d match was left out, because %s."
                                     : "%d matches were left out, each because %s.",
                          count, omission_words[why][1]);
}

static bool refuse_all(playtest *run)
{
    bw_study_fail(run->study, "there is no match to set beside the bots'");
    for (omission why = 0; why < OMISSION_COUNT; why++)
        if (run->omitted[why] > 0)
            bw_study_fail(run->study, "%s", omission_text(run, why));
    return false;
}

static bool play(playtest *run)
{
    bw_study *study = run->study;
    const bw_lab *lab = &run->variant->tables[0]->lab;
    const int32_t count = run->rematches.count;
    run->wanted =
        study->def.matches > 0
            ? study->def.matches
            : (int64_t)count * bw_imax(FEWEST_PLAYS, (lab->playtest.matches + count - 1) / count);
    double seconds = 0;
    for (int32_t i = 0; i < count; i++)
        seconds += run->rematches.items[i].record->seconds;
    study->def.duration_ms = bw_minutes_to_ms(seconds / count / BW_MINUTE_S);
    count_people(run);
    bw_study_show_sides(study, BW_NONE, BW_NONE);
    if (!bw_study_run(study, &(bw_planner){ plan, take, run }, run->wanted))
        return false;
    /* No rule for stopping applies, so it is the number of matches that ended it. */
    study->def.matches = run->wanted;
    json_t *result = bw_study_begin_result(study, "playtest", study->played),
           *omitted = json_object();
    bw_playtest_describe(study, &run->counts, lab, result);
    for (omission why = 0; why < OMISSION_COUNT; why++) {
        json_object_set_new(omitted, omission_words[why][0], json_integer(run->omitted[why]));
        if (run->omitted[why] > 0)
            json_array_append_new(json_object_get(result, "verdict"),
                                  json_string(omission_text(run, why)));
    }
    json_object_set_new(result, "left_out", omitted);
    return bw_study_finish(study, result);
}

static bool set_up(playtest *run)
{
    bw_study *study = run->study;
    if (!read_files(run))
        return false;
    if (!study->def.chose_mode)
        choose_mode(run);
    if (!run->def->chose_maps)
        choose_maps(run);
    if (!bw_study_open_maps(study)) {
        if (!run->def->chose_maps)
            bw_study_fail(study,
                          "People played that map. Say where it is, or choose others, with --map.");
        return false;
    }
    run->variant = bw_study_load(study, &study->def.tables);
    if (!run->variant)
        return false;
    choose_matches(run);
    return run->rematches.count > 0 || refuse_all(run);
}

bool bw_playtest(bw_study *study, const bw_playtest_def *def)
{
    playtest run = { .study = study, .def = def };
    study->def.roster.count = 0;
    const bool ok = set_up(&run) && play(&run);
    free(run.rematches.items);
    free(run.counts.weapons.items);
    bw_records_free(&run.records);
    return ok;
}
