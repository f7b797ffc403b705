/* Running a study to its result: the budget, progress, and writing or reading shards. */
#include <inttypes.h>

#include "base/clock.h"
#include "base/hash.h"
#include "base/shell.h"
#include "base/units.h"
#include "lab/studies/study.h"

enum { MINUTE_DECIMALS = 5 };

typedef struct session {
    bw_study *study;
    const bw_planner *planner;
    int64_t expected;
    double began_s;
    int64_t next_planned, next_taken; /**< In a shard, the numbers of the whole study. */
} session;

static bool pulse(void *context, int64_t taken)
{
    const session *run = context;
    bw_study *study = run->study;
    const double run_s = bw_wall_seconds() - run->began_s, spent_s = study->spent_s + run_s;
    if (study->extension_s && spent_s >= study->def.budget_s)
        study->def.budget_s = spent_s + study->extension_s(run->planner->context);
    double left_s = study->def.budget_s - spent_s;
    const bool is_late = left_s <= 0 && (run->expected == 0 || taken < run->expected);
    if (run->expected > 0 && taken > 0)
        left_s = fmin(left_s, run_s / (double)taken * (double)(run->expected - taken));
    const bw_study_host *host = &study->def.host;
    const bw_study_progress progress = { study->played, spent_s, fmax(0, left_s), study->stage,
                                         study->trying };
    const bw_stop_reason wish = host->poll ? host->poll(host->context, &progress) : BW_STOP_DONE;
    if (wish != BW_STOP_DONE)
        study->stop = wish;
    else if (is_late)
        study->stop = BW_STOP_BUDGET;
    return study->stop == BW_STOP_DONE;
}

static bw_next_match plan(void *context, int64_t number, bw_fixture *out)
{
    session *run = context;
    const bw_study *study = run->study;
    if (study->def.shard_count == 0)
        return run->planner->plan(run->planner->context, number, out);
    for (;;) {
        const int64_t next = run->next_planned;
        const bw_next_match answer = run->planner->plan(run->planner->context, next, out);
        run->next_planned += answer == BW_PLAN_PLAY;
        if (answer != BW_PLAN_PLAY ||
            bw_shard_of(next, study->def.shard_count) == study->def.shard_index)
            return answer;
    }
}

static bool take(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    session *run = context;
    bw_study *study = run->study;
    study->played++;
    if (study->journal)
        bw_journal_add(study->journal, fixture, outcome);
    if (study->def.shard_count == 0)
        return run->planner->take(run->planner->context, number, fixture, outcome);
    while (bw_shard_of(run->next_taken, study->def.shard_count) != study->def.shard_index)
        run->next_taken++;
    bw_shard_write_match(&study->shard, run->next_taken++, outcome);
    return true;
}

/* A journal holds only counts, so what a viewer is to draw is played again. */
static bw_supply recall(void *context, int64_t number, const bw_fixture *fixture, bw_outcome *out,
                        bw_error *err)
{
    (void)number;
    (void)err;
    const bw_study *study = context;
    const bool is_drawn = study->def.viewer.observer.begin && fixture->variant >= 0;
    return !is_drawn && bw_journal_recall(study->journal, fixture, out) ? BW_SUPPLY_FILLED
                                                                        : BW_SUPPLY_PLAY;
}

static bw_supply supply(void *context, int64_t number, const bw_fixture *fixture, bw_outcome *out,
                        bw_error *err)
{
    const bw_study *study = context;
    if (!bw_shards_read(study->def.shards, number, out, err))
        return BW_SUPPLY_FAILED;
    if (!study->def.viewer.observer.begin || number >= fixture->tables->lab.merge.replays)
        return BW_SUPPLY_FILLED;
    bw_outcome_free(out);
    *out = bw_outcome_make(fixture);
    return BW_SUPPLY_PLAY;
}

static json_t *command_words(const bw_study *study, int64_t matches)
{
    const bw_study_host *host = &study->def.host;
    json_t *words = host->command ? host->command(host->context, matches == 0) : json_array();
    if (matches > 0) {
        json_array_append_new(words, json_string(study->is_adaptive ? "--at-most" : "--matches"));
        json_array_append_new(words, json_sprintf("%" PRId64, matches));
    }
    return words;
}

void bw_study_keep_journal(bw_study *study)
{
    const bw_study_host *host = &study->def.host;
    if (!study->def.cache_folder || !host->command)
        return;
    json_t *words = host->command(host->context, false);
    bw_text question = { 0 };
    bw_json_append(&question, words);
    study->journal =
        bw_journal_open(study->def.cache_folder,
                        bw_hash(study->fingerprint, question.chars, (size_t)question.length));
    bw_text_free(&question);
    json_decref(words);
    if (bw_journal_count(study->journal) > 0)
        bw_study_note(study,
                      "Going on from the %d matches that this search had played before it stopped.",
                      bw_journal_count(study->journal));
}

void bw_study_close_journal(bw_study *study, bool has_answer, json_t *verdict)
{
    if (study->journal && !has_answer && bw_journal_is_kept(study->journal))
        json_array_append_new(
            verdict,
            json_string(
                study->def.matches > 0
                    ? "Run it again with more --matches, or with no limit, to go on from here."
                    : "Run it again to go on from here."));
    bw_journal_close(study->journal, has_answer);
    study->journal = NULL;
}

static void begin_shard(bw_study *study)
{
    const bw_study_def *def = &study->def;
    if (def->shard_count == 0 || study->shard.file)
        return;
    study->shard.file = def->shard_file;
    bw_shard_write_head(&study->shard, def->shard_index, def->shard_count,
                        command_words(study, def->matches));
}

bool bw_study_run(bw_study *study, const bw_planner *planner, int64_t expected)
{
    session run = { study, planner, expected / bw_imax(1, study->def.shard_count),
                    .began_s = bw_wall_seconds() };
    const bw_run_def def = { .planner = { plan, take, &run },
                             .observer = study->def.viewer.observer,
                             .supplier = { study->def.shards ? supply
                                           : study->journal  ? recall
                                                             : NULL,
                                           study },
                             .jobs = study->def.jobs,
                             .pulse = pulse,
                             .pulse_context = &run };
    if (study->def.host.starting)
        study->def.host.starting(study->def.host.context);
    begin_shard(study);
    study->stop = BW_STOP_DONE;
    bw_error err;
    const bool ran = bw_run(&def, &err);
    study->spent_s += bw_wall_seconds() - run.began_s;
    return ran || bw_study_fail(study, "%s", err.message);
}

static json_t *settings_of(const bw_study *study)
{
    const bw_tables_def *def = &study->def.tables;
    json_t *maps = json_array();
    for (int32_t i = 0; i < study->def.map_count; i++)
        json_array_append_new(maps, bw_json_text(bw_map_name(study->maps[i]->map)));
    json_t *bots = json_array();
    for (int32_t i = 0; i < study->def.roster.count; i++)
        json_array_append_new(bots, bw_json_text(study->def.roster.skills[i]));
    return json_pack(
        "{so ss so so sI so so}", "maps", maps, "mode", study->def.mode->name, "bots", bots,
        "minutes", bw_json_rounded((double)study->def.duration_ms / BW_MINUTE_MS, MINUTE_DECIMALS),
        "seed", (json_int_t)study->def.seed, "packs", bw_json_texts(def->packs, def->pack_count),
        "sets", bw_json_texts(def->sets, def->set_count));
}

static const char *stop_word(const bw_study *study)
{
    if (study->stop == BW_STOP_DONE)
        return study->def.matches > 0 ? "matches" : "clear";
    return study->stop == BW_STOP_BUDGET ? "budget" : "interrupt";
}

json_t *bw_study_begin_result(const bw_study *study, const char *command, int64_t matches)
{
    return json_pack("{ss ss so so ss sI}", "command", command, "version", BW_VERSION, "repeat",
                     bw_shell_command(command_words(study, matches)), "settings",
                     settings_of(study), "stopped", stop_word(study), "matches",
                     (json_int_t)matches);
}

static bool end_shard(bw_study *study)
{
    if (study->stop != BW_STOP_DONE)
        return bw_study_fail(study,
                             "shard %d/%d was interrupted, so merge will refuse it; play it again",
                             study->def.shard_index, study->def.shard_count);
    begin_shard(study);
    bw_shard_write_foot(&study->shard, study->fingerprint);
    return true;
}

bool bw_study_finish(bw_study *study, json_t *result)
{
    if (study->stop == BW_STOP_ABANDONED) {
        json_decref(result);
        return true;
    }
    bool ok = true;
    if (study->def.shard_count > 0)
        ok = end_shard(study);
    else if (study->def.shards && bw_shards_fingerprint(study->def.shards) != study->fingerprint)
        ok = bw_study_fail(study, "the shards were played with other tables or maps than are here "
                                  "now; merge needs the same data, packs and maps");
    else
        study->result = json_incref(result);
    json_decref(result);
    return ok;
}
