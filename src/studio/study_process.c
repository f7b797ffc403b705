#include "studio/study_process.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "studio/subcommand.h"
#include "tables/schema/name.h"

enum { NICENESS = 10, MOST_RESULT_BYTES = 64 * 1024 * 1024 };

typedef enum study_kind { COMPARE, LADDER, TUNE } study_kind;
static const char *const kinds[] = { "compare", "ladder", "tune", NULL };

#define RESULT_FILE "result.json"
#define REPORT_FILE "report.html"

struct bw_study_process {
    const char *program;
    const bw_library *library;
    const bw_pack *pack;
    const bw_live *live;
    int64_t id;
    bw_bytes report;
    bw_subcommand_run run;
    bool is_cancelled;
};

/** Publishes the last event again, with these members changed. */
static void publish_changes(const bw_study_process *study, json_t *changes)
{
    json_t *event = json_copy(study->pack->feed->latest[BW_FEED_STUDY]);
    json_object_update_new(event, changes);
    bw_feed_publish(study->pack->feed, BW_FEED_STUDY, event);
}

/** Takes `tested`, which is NULL before the first study. */
static void publish_start(const bw_study_process *study, const char *kind, json_t *tested)
{
    bw_feed_publish(study->pack->feed, BW_FEED_STUDY,
                    json_pack("{s:I, s:I, s:s?, s:s, s:o?, s:i, s:i, s:n, s:n, s:b, s:n}", "id",
                              (json_int_t)study->id, "revision", (json_int_t)study->pack->revision,
                              "kind", kind, "status", kind ? "running" : "idle", "tested", tested,
                              "matches", 0, "spent", 0, "left", "result", "report", false,
                              "error"));
}

bw_study_process *bw_study_process_create(const char *program, const bw_library *library,
                                          const bw_pack *pack, const bw_live *live)
{
    bw_study_process *study = BW_NEW(bw_study_process, 1);
    *study =
        (bw_study_process){ .program = program, .library = library, .pack = pack, .live = live };
    publish_start(study, NULL, NULL);
    return study;
}

void bw_study_process_destroy(bw_study_process *study)
{
    if (!study)
        return;
    bw_subcommand_end(&study->run, SIGKILL);
    free(study->report.data);
    free(study);
}

/** The pack's own values that differ from their defaults, as text by their names. */
static json_t *edits_json(const bw_pack *pack)
{
    json_t *edits = json_object();
    const char *name;
    json_t *entry;
    json_object_foreach (pack->settings, name, entry)
        if (json_is_true(json_object_get(entry, "changed")) &&
            json_is_true(json_object_get(entry, "own")) && !bw_starts_with(name, "pack."))
            json_object_set(edits, name, json_object_get(entry, "text"));
    return edits;
}

/** Adds the flags that say what is played, and returns the same for the page. */
static json_t *compose(bw_study_process *study, study_kind kind, bw_request *request)
{
    static const char *const passed[] = { "bots", "budget", "matches", "minutes" };
    bw_subcommand_run *run = &study->run;
    const bw_match_config *match_config = bw_live_match_config(study->live);
    const bw_tables_def *def = &study->pack->def;
    const char *mode = kind == LADDER ? NULL : match_config->mode->name;
    bw_subcommand_switch(run, "json");
    bw_subcommand_flag(run, "report", bw_subcommand_file(run, REPORT_FILE));
    for (int32_t i = 0; kind == COMPARE && i < def->pack_count - 1; i++)
        bw_subcommand_flag(run, "base", def->packs[i]);
    if (kind == TUNE)
        bw_subcommand_switch(run, "dry-run");
    bw_subcommand_flag(run, "mode", mode);
    for (int i = 0; i < BW_COUNT(passed); i++)
        bw_subcommand_flag(run, passed[i], bw_request_text(request, passed[i]));
    if (!bw_request_text(request, "maps"))
        bw_request_add(request, "maps", match_config->map);
    const bw_texts maps = bw_request_list(request, "maps");
    const bw_texts goals = bw_request_list(request, "goals");
    for (int32_t i = 0; i < maps.count; i++)
        bw_subcommand_flag(run, "map", maps.items[i]);
    for (int32_t i = 0; i < goals.count; i++)
        bw_subcommand_flag(run, "goal", goals.items[i]);
    return json_pack("{s:{s:o, s:o}, s:o, s:s, s:o, s:s?, s:o, s:o, s:o, s:O}", "match", "map",
                     bw_json_printable(match_config->map), "bots",
                     bw_json_printable(match_config->bots), "budget",
                     bw_json_printable(bw_request_text(request, "budget")), "values",
                     study->pack->newest->values, "maps", bw_json_texts(maps.items, maps.count),
                     "mode", mode, "bots", bw_json_printable(bw_request_text(request, "bots")),
                     "goals", bw_json_texts(goals.items, goals.count), "edits",
                     edits_json(study->pack), "made", study->pack->made);
}

static bool may_play_maps(const bw_study_process *study, bw_request *request, bw_error *err)
{
    const bw_texts maps = bw_request_list(request, "maps");
    for (int32_t i = 0; i < maps.count; i++)
        if (!bw_live_may_open(study->live, maps.items[i], err))
            return false;
    return true;
}

bw_reply bw_study_process_start(bw_study_process *study, bw_request *request)
{
    int32_t kind = 0;
    bw_error err;
    if (!bw_word_read(bw_request_text(request, "kind"), kinds, &kind, &err))
        return bw_refuse(BW_BAD_REQUEST, "kind: %s", err.message);
    if (!may_play_maps(study, request, &err))
        return bw_refuse(BW_BAD_REQUEST, "%s", err.message);
    if (!study->pack->is_valid)
        return bw_pack_refuse_invalid(study->pack);
    if (study->run.child && !bw_request_is_true(request, "replace"))
        return bw_refuse(BW_CONFLICT, "a study is running; wait for it, or cancel it");
    bw_subcommand_run *run = &study->run;
    if (run->child)
        publish_changes(study, json_pack("{s:s}", "status", "cancelled"));
    bw_subcommand_end(run, SIGKILL);
    json_t *tested = bw_subcommand_begin(run, study->program, kinds[kind], study->library, &err)
                         ? compose(study, (study_kind)kind, request)
                         : NULL;
    if (!tested || !bw_subcommand_start(run, bw_subcommand_file(run, RESULT_FILE), &err)) {
        json_decref(tested);
        bw_subcommand_end(run, SIGKILL);
        return bw_refuse(BW_FAILURE, "%s", err.message);
    }
    setpriority(PRIO_PROCESS, (id_t)run->child, getpriority(PRIO_PROCESS, 0) + NICENESS);
    free(study->report.data);
    study->report = (bw_bytes){ 0 };
    study->is_cancelled = false;
    study->id++;
    publish_start(study, kinds[kind], tested);
    return bw_answer(bw_feed_latest(study->pack->feed, BW_FEED_STUDY));
}

bw_reply bw_study_process_cancel(bw_study_process *study)
{
    if (study->run.child) {
        kill(study->run.child, SIGTERM);
        study->is_cancelled = true;
    }
    return bw_answer(bw_feed_latest(study->pack->feed, BW_FEED_STUDY));
}

/* The exit status does not decide, because goals that are not met still have a result. */
static void conclude(bw_study_process *study)
{
    bw_subcommand_run *run = &study->run;
    json_t *result = json_load_file(bw_subcommand_file(run, RESULT_FILE), 0, NULL);
    bw_error none;
    const bool has_report = result && bw_file_read(bw_subcommand_file(run, REPORT_FILE),
                                                   MOST_RESULT_BYTES, &study->report, &none);
    const bool failed = !result && !study->is_cancelled;
    const char *error = run->messages.length ? run->messages.chars : "it ended with no result";
    const char *status = study->is_cancelled ? "cancelled" : "done";
    publish_changes(study,
                    json_pack("{s:s, s:i, s:o?, s:b, s:o?}", "status", failed ? "failed" : status,
                              "left", 0, "result", result, "report", has_report, "error",
                              failed ? bw_json_lines(error) : NULL));
    bw_subcommand_end(run, SIGKILL);
}

void bw_study_process_poll(bw_study_process *study)
{
    if (!study->run.child)
        return;
    json_t *progress = json_object();
    bool succeeded;
    const bool has_ended = bw_subcommand_poll(&study->run, progress, &succeeded);
    publish_changes(study, progress);
    if (has_ended)
        conclude(study);
}

const char *bw_study_process_report(const bw_study_process *study)
{
    return study->report.data;
}
