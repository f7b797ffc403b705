#include "studio/subcommand.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/environment.h"
#include "base/file.h"
#include "studio/child.h"

enum { READ_BYTES = 4096, MOST_MESSAGE_BYTES = 8192 };

const char *bw_scratch_folder(bw_pool *pool, bw_error *err)
{
    const char *parent = bw_environment("TMPDIR") ? bw_environment("TMPDIR") : "/tmp";
    const char *folder = mkdtemp(bw_pool_format(pool, "%s/brainworks-XXXXXX", parent));
    if (!folder)
        bw_error_set(err, "cannot make a folder in %s: %s", parent, strerror(errno));
    return folder;
}

void bw_subcommand_flag(bw_subcommand_run *run, const char *name, const char *value)
{
    if (value)
        BW_PUSH(run->words, bw_pool_format(&run->pool, "--%s=%s", name, value));
}

void bw_subcommand_switch(bw_subcommand_run *run, const char *name)
{
    BW_PUSH(run->words, bw_pool_format(&run->pool, "--%s", name));
}

bool bw_subcommand_begin(bw_subcommand_run *run, const char *program, const char *name,
                         const bw_library *library, bw_error *err)
{
    BW_PUSH(run->words, bw_pool_string(&run->pool, program));
    BW_PUSH(run->words, bw_pool_string(&run->pool, name));
    for (int32_t i = 0; i < library->packs->pack_count; i++)
        bw_subcommand_flag(run, "pack", library->packs->packs[i]);
    for (int32_t i = 0; i < library->packs->set_count; i++)
        bw_subcommand_flag(run, "set", library->packs->sets[i]);
    for (int32_t i = 0; i < library->game_dir_count; i++)
        bw_subcommand_flag(run, "game-dir", library->game_dirs[i]);
    run->folder = bw_scratch_folder(&run->pool, err);
    return run->folder != NULL;
}

const char *bw_subcommand_file(bw_subcommand_run *run, const char *name)
{
    return bw_pool_format(&run->pool, "%s/%s", run->folder, name);
}

bool bw_subcommand_start(bw_subcommand_run *run, const char *out_path, bw_error *err)
{
    int ends[2];
    if (pipe(ends) != 0)
        return BW_FAIL(err, "cannot make a pipe: %s", strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    BW_PUSH(run->words, NULL);
    run->child = bw_child_start(&(bw_child_def){ run->words.items, out_path, ends[1] }, err);
    close(ends[1]);
    if (run->child)
        run->errors = ends[0];
    else
        close(ends[0]);
    return run->child != 0;
}

static void keep_message(bw_subcommand_run *run, const char *line)
{
    static const char prefix[] = "brainworks: ";
    if (bw_starts_with(line, prefix)) {
        line += strlen(prefix);
        bw_text_free(&run->failure);
        bw_text_format(&run->failure, "%s", line);
    }
    if (run->messages.length > MOST_MESSAGE_BYTES)
        bw_text_free(&run->messages);
    bw_text_format(&run->messages, "%s%s", run->messages.length ? "\n" : "", line);
}

/* A line is progress, or else for the user, less what only suits a terminal. */
static void take_line(bw_subcommand_run *run, json_t *progress)
{
    const char *line = bw_text_string(&run->line);
    json_t *news = progress && *line == '{' ? json_loads(line, 0, NULL) : NULL;
    if (news)
        json_object_update_new(progress, news);
    else if (!bw_starts_with(line, "See \""))
        keep_message(run, line);
    bw_text_free(&run->line);
}

bool bw_subcommand_poll(bw_subcommand_run *run, json_t *progress, bool *succeeded)
{
    const bool has_ended = bw_child_has_ended(run->child, succeeded);
    char chars[READ_BYTES];
    for (ssize_t size; (size = read(run->errors, chars, sizeof chars)) > 0;)
        for (const char *at = chars; at < chars + size; at++) {
            if (*at == '\n')
                take_line(run, progress);
            else if (run->line.length < MOST_MESSAGE_BYTES)
                bw_text_append(&run->line, at, 1);
        }
    if (has_ended) {
        close(run->errors);
        run->child = 0;
    }
    return has_ended;
}

void bw_subcommand_end(bw_subcommand_run *run, int signal_number)
{
    if (run->child) {
        kill(run->child, signal_number);
        waitpid(run->child, NULL, 0);
        close(run->errors);
    }
    if (run->folder)
        bw_folder_remove(run->folder);
    free((void *)run->words.items);
    bw_text_free(&run->line);
    bw_text_free(&run->messages);
    bw_text_free(&run->failure);
    bw_pool_free(&run->pool);
    *run = (bw_subcommand_run){ 0 };
}
