#include "studio/study_process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "studio/child.h"
#include "tables/schema/name.h"

enum {
    NICENESS = 10,
    READ_BYTES = 4096,
    MOST_MESSAGE_BYTES = 8192,
    MOST_RESULT_BYTES = 64 * 1024 * 1024
};

#define PROGRESS_VARIABLE "BRAINWORKS_PROGRESS"

struct bw_study_process {
    const char *program;
    const bw_library *library;
    bw_feed *feed;
    int64_t id, revision;
    bw_bytes report;

    /* While one runs. */
    pid_t child;
    bool is_cancelled;
    int errors;
    bw_text line, messages;
    const char *folder, *result_path, *report_path;
    bw_pool pool;
};

/** Publishes the last event again, with these members changed. */
static void publish_changes(const bw_study_process *study, json_t *changes)
{
    json_t *event = json_copy(study->feed->latest[BW_FEED_STUDY]);
    json_object_update_new(event, changes);
    bw_feed_publish(study->feed, BW_FEED_STUDY, event);
}

static void publish_start(const bw_study_process *study, const char *kind, const char *status)
{
    bw_feed_publish(study->feed, BW_FEED_STUDY,
                    json_pack("{s:I, s:I, s:s?, s:s, s:i, s:i, s:n, s:n, s:b, s:n}", "id",
                              (json_int_t)study->id, "revision", (json_int_t)study->revision,
                              "kind", kind, "status", status, "matches", 0, "spent", 0, "left",
                              "result", "report", false, "error"));
}

bw_study_process *bw_study_process_create(const char *program, const bw_library *library,
                                          bw_feed *feed)
{
    bw_study_process *study = BW_NEW(bw_study_process, 1);
    *study =
        (bw_study_process){ .program = program, .library = library, .feed = feed, .errors = -1 };
    /* Now, because the environment must not change once there is another thread. */
    setenv(PROGRESS_VARIABLE, "json", 1);
    setenv("BRAINWORKS_DATA", library->data_dir, 1);
    publish_start(study, NULL, "idle");
    return study;
}

static void clean_up(bw_study_process *study)
{
    if (study->errors >= 0)
        close(study->errors);
    if (study->folder) {
        unlink(study->result_path);
        unlink(study->report_path);
        rmdir(study->folder);
    }
    bw_text_free(&study->line);
    bw_text_free(&study->messages);
    bw_pool_free(&study->pool);
    study->child = 0;
    study->errors = -1;
    study->folder = NULL;
}

void bw_study_process_destroy(bw_study_process *study)
{
    if (!study)
        return;
    if (study->child) {
        kill(study->child, SIGKILL);
        waitpid(study->child, NULL, 0);
    }
    clean_up(study);
    free(study->report.data);
    free(study);
}

typedef struct command_line {
    BW_LIST(char *) words;
    bw_pool *pool;
} command_line;

/* As one word, so that no value can be taken for a flag. A NULL value is left out. */
static void add_flag(command_line *line, const char *name, const char *value)
{
    if (value)
        BW_PUSH(line->words, bw_pool_format(line->pool, "--%s=%s", name, value));
}

static void compose(const bw_study_process *study, const char *kind,
                    const bw_match_config *match_config, const bw_request *request,
                    command_line *line)
{
    static const char *const limits[] = { "budget", "matches", "minutes" };
    const bw_tables_def *def = study->library->packs;
    const bool compares = strcmp(kind, "compare") == 0;
    const char *const first[] = { study->program, kind, "--json" };
    for (int i = 0; i < BW_COUNT(first); i++)
        BW_PUSH(line->words, bw_pool_string(line->pool, first[i]));
    add_flag(line, "report", study->report_path);
    for (int32_t i = 0; compares && i < def->pack_count - 1; i++)
        add_flag(line, "base", def->packs[i]);
    for (int32_t i = 0; i < def->pack_count; i++)
        add_flag(line, "pack", def->packs[i]);
    for (int32_t i = 0; i < def->set_count; i++)
        add_flag(line, "set", def->sets[i]);
    for (int32_t i = 0; i < study->library->game_dir_count; i++)
        add_flag(line, "game-dir", study->library->game_dirs[i]);
    add_flag(line, "map", match_config->map);
    add_flag(line, "mode", compares ? match_config->mode->name : NULL);
    add_flag(line, "bots", bw_request_text(request, "bots"));
    for (int i = 0; i < BW_COUNT(limits); i++)
        add_flag(line, limits[i], bw_request_text(request, limits[i]));
    BW_PUSH(line->words, NULL);
}

static bool make_folder(bw_study_process *study, bw_error *err)
{
    const char *scratch = getenv("TMPDIR");
    scratch = scratch && *scratch ? scratch : "/tmp";
    study->folder = mkdtemp(bw_pool_format(&study->pool, "%s/brainworks-XXXXXX", scratch));
    if (!study->folder)
        return BW_FAIL(err, "cannot make a folder for the report in %s: %s", scratch,
                       strerror(errno));
    study->result_path = bw_pool_format(&study->pool, "%s/result.json", study->folder);
    study->report_path = bw_pool_format(&study->pool, "%s/report.html", study->folder);
    return true;
}

static bool launch(bw_study_process *study, char *const *words, bw_error *err)
{
    int ends[2];
    if (pipe(ends) != 0)
        return BW_FAIL(err, "cannot make a pipe: %s", strerror(errno));
    study->errors = ends[0];
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    study->child = bw_child_start(&(bw_child_def){ words, study->result_path, ends[1] }, err);
    close(ends[1]);
    if (study->child)
        setpriority(PRIO_PROCESS, (id_t)study->child, getpriority(PRIO_PROCESS, 0) + NICENESS);
    return study->child != 0;
}

bw_reply bw_study_process_start(bw_study_process *study, const bw_match_config *match_config,
                                int64_t revision, bw_request *request)
{
    static const char *const kinds[] = { "compare", "ladder", NULL };
    int32_t kind = 0;
    bw_error err;
    if (!bw_word_read(bw_request_text(request, "kind"), kinds, &kind, &err))
        return bw_refuse(BW_BAD_REQUEST, "kind: %s", err.message);
    if (study->child)
        return bw_refuse(BW_CONFLICT, "a study is running; wait for it, or cancel it");
    command_line line = { .pool = &request->pool };
    bool started = make_folder(study, &err);
    if (started) {
        compose(study, kinds[kind], match_config, request, &line);
        started = launch(study, line.words.items, &err);
    }
    free((void *)line.words.items);
    if (!started) {
        clean_up(study);
        return bw_refuse(BW_FAILURE, "%s", err.message);
    }
    free(study->report.data);
    study->report = (bw_bytes){ 0 };
    study->is_cancelled = false;
    study->id++;
    study->revision = revision;
    publish_start(study, kinds[kind], "running");
    return bw_answer(bw_feed_latest(study->feed, BW_FEED_STUDY));
}

bw_reply bw_study_process_cancel(bw_study_process *study)
{
    if (study->child) {
        kill(study->child, SIGTERM);
        study->is_cancelled = true;
    }
    return bw_answer(bw_feed_latest(study->feed, BW_FEED_STUDY));
}

/* A line is progress, or else for the user, less what only suits a terminal. */
static void take_line(bw_study_process *study)
{
    static const char prefix[] = "brainworks: ";
    const char *line = bw_text_string(&study->line);
    json_t *progress = *line == '{' ? json_loads(line, 0, NULL) : NULL;
    if (progress)
        publish_changes(study, progress);
    else if (study->messages.length < MOST_MESSAGE_BYTES && !bw_starts_with(line, "See \""))
        bw_text_format(&study->messages, "%s%s", study->messages.length ? "\n" : "",
                       line + (bw_starts_with(line, prefix) ? strlen(prefix) : 0));
    bw_text_free(&study->line);
}

static void read_errors(bw_study_process *study)
{
    char chars[READ_BYTES];
    for (ssize_t size; (size = read(study->errors, chars, sizeof chars)) > 0;)
        for (const char *at = chars; at < chars + size; at++) {
            if (*at == '\n')
                take_line(study);
            else if (study->line.length < MOST_MESSAGE_BYTES)
                bw_text_append(&study->line, at, 1);
        }
}

static void conclude(bw_study_process *study, bool succeeded)
{
    json_t *result = succeeded ? json_load_file(study->result_path, 0, NULL) : NULL;
    bw_error none;
    const bool has_report =
        result && bw_file_read(study->report_path, MOST_RESULT_BYTES, &study->report, &none);
    const bool failed = !result && !study->is_cancelled;
    const char *error = study->messages.length ? study->messages.chars : "it ended with no result";
    const char *status = study->is_cancelled ? "cancelled" : "done";
    publish_changes(study,
                    json_pack("{s:s, s:i, s:o?, s:b, s:o?}", "status", failed ? "failed" : status,
                              "left", 0, "result", result, "report", has_report, "error",
                              failed ? bw_json_lines(error) : NULL));
    clean_up(study);
}

void bw_study_process_poll(bw_study_process *study)
{
    if (!study->child)
        return;
    bool succeeded;
    const bool has_ended = bw_child_has_ended(study->child, &succeeded);
    read_errors(study);
    if (has_ended)
        conclude(study, succeeded);
}

const char *bw_study_process_report(const bw_study_process *study)
{
    return study->report.data;
}
