#include "support.h"

#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"

extern char **environ;

enum {
    SKIPPED = 77,
    MAX_ARGUMENTS = 64,
    MAX_READ_BYTES = 64 * 1024 * 1024,
    TIMEOUT_S = 240,
    AWAIT_MS = 120 * 1000,
    NAP_MS = 10
};

static bw_pool strings;
static char *scratch;

const char *bw_test_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = BW_POOL_NEW(&strings, char, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

static bool was_skipped(TestResult *result)
{
    return tr_rtype(result) == CK_ERROR &&
           strstr(tr_msg(result), bw_test_format("exit with return value %d", SKIPPED));
}

/* ./test adds up the last line of every program. */
static int report(SRunner *runner)
{
    const int count = srunner_ntests_failed(runner);
    TestResult **results = srunner_failures(runner);
    int skipped = 0;
    for (int i = 0; i < count; i++) {
        if (was_skipped(results[i]))
            skipped++;
        else
            printf("%s:%d: %s: %s\n", tr_lfile(results[i]), tr_lno(results[i]),
                   tr_tcname(results[i]), tr_msg(results[i]));
    }
    free(results);
    printf("cases: %d passed, %d failed, %d skipped\n", srunner_ntests_run(runner) - count,
           count - skipped, skipped);
    if (count > skipped)
        return EXIT_FAILURE;
    return skipped ? SKIPPED : EXIT_SUCCESS;
}

int bw_test_main(Suite *suite)
{
    const char *temporary = getenv("TMPDIR");
    scratch = bw_pool_format(&strings, "%s/brainworks-XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(scratch)) {
        perror(scratch);
        return EXIT_FAILURE;
    }
    /* The user's own data and packs must not reach the program under test. */
    unsetenv("BRAINWORKS_DATA");
    setenv("XDG_DATA_HOME", scratch, 1);
    setenv("XDG_CACHE_HOME", scratch, 1);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, getenv("CK_VERBOSITY") ? CK_ENV : CK_SILENT);
    const int status = report(runner);
    srunner_free(runner);
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return status;
}

TCase *bw_test_lengthy(TCase *tcase)
{
    tcase_set_tags(tcase, "lengthy");
    return tcase;
}

TCase *bw_test_case(Suite *suite, const char *name)
{
    TCase *tcase = tcase_create(name);
    tcase_set_timeout(tcase, TIMEOUT_S);
    suite_add_tcase(suite, tcase);
    return tcase;
}

const char *bw_test_require_openarena(void)
{
    static const char *const places[] = { "/usr/lib/openarena-server", "/usr/lib/openarena",
                                          "/usr/share/games/openarena", "/usr/share/openarena" };
    for (int i = 0; i < BW_COUNT(places); i++)
        if (bw_is_file(bw_test_format("%s/baseoa/pak1-maps.pk3", places[i])))
            return places[i];
    puts("skipped: OpenArena is not installed; ./test --with-openarena installs it");
    exit(SKIPPED);
}

const char *bw_test_program(void)
{
    return BW_TEST_PROGRAM;
}

const char *bw_test_source(const char *relative)
{
    return bw_test_format("%s/%s", BW_TEST_SOURCE_DIR, relative);
}

static int32_t gather(const char *first, va_list rest, const char **out)
{
    int32_t count = 0;
    for (const char *next = first; next; next = va_arg(rest, const char *)) {
        ck_assert_int_lt(count, MAX_ARGUMENTS);
        out[count++] = next;
    }
    out[count] = NULL;
    return count;
}

bw_tables *bw_test_tables(const char *set, ...)
{
    const char *sets[MAX_ARGUMENTS + 1];
    bw_tables_def def = { .data_dir = bw_test_source("data"), .sets = sets };
    va_list rest;
    va_start(rest, set);
    def.set_count = gather(set, rest, sets);
    va_end(rest);
    bw_tables *tables;
    bw_diagnostics diagnostics = { 0 };
    const bool loaded = bw_tables_load(&def, &tables, &diagnostics);
    bw_error err;
    bw_diagnostics_to_error(&diagnostics, &err);
    bw_diagnostics_free(&diagnostics);
    if (!loaded)
        ck_abort_msg("%s", err.message);
    return tables;
}

const char *bw_test_folder(void)
{
    char *path = bw_pool_format(&strings, "%s/XXXXXX", scratch);
    ck_assert_ptr_nonnull(mkdtemp(path));
    return path;
}

const char *bw_test_write_bytes(const char *folder, const char *name, const void *data, size_t size)
{
    const char *path = bw_test_format("%s/%s", folder, name);
    const char *parent = bw_test_format("%.*s", (int)(strrchr(path, '/') - path), path);
    bw_error err;
    if (!bw_folder_make(parent, &err) || !bw_file_write(path, data, size, &err))
        ck_abort_msg("%s", err.message);
    return path;
}

const char *bw_test_write(const char *folder, const char *name, const char *text)
{
    return bw_test_write_bytes(folder, name, text, strlen(text));
}

const char *bw_test_read(const char *path)
{
    bw_bytes bytes;
    bw_error err;
    if (!bw_file_read(path, MAX_READ_BYTES, &bytes, &err))
        ck_abort_msg("%s", err.message);
    const char *text = bw_pool_substring(&strings, bytes.data, bytes.size);
    free(bytes.data);
    return text;
}

bw_test_process bw_test_start(const char *const *arguments, int out)
{
    return bw_test_start_with(arguments, BW_NONE, out);
}

bw_test_process bw_test_start_with(const char *const *arguments, int in, int out)
{
    char *argv[MAX_ARGUMENTS + 2] = { bw_pool_string(&strings, BW_TEST_PROGRAM) };
    for (int i = 0; arguments[i]; i++) {
        ck_assert_int_lt(i, MAX_ARGUMENTS);
        argv[i + 1] = bw_pool_string(&strings, arguments[i]);
    }
    const char *folder = bw_test_folder();
    bw_test_process process = { .out_path = bw_test_write(folder, "out", ""),
                                .err_path = bw_test_write(folder, "err", "") };
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (in == BW_NONE)
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    else if (in == BW_TEST_CLOSED)
        posix_spawn_file_actions_addclose(&actions, STDIN_FILENO);
    else
        posix_spawn_file_actions_adddup2(&actions, in, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, process.err_path, O_WRONLY, 0);
    if (out == BW_NONE)
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, process.out_path, O_WRONLY, 0);
    else
        posix_spawn_file_actions_adddup2(&actions, out, STDOUT_FILENO);
    pid_t id;
    const int failure = posix_spawn(&id, argv[0], &actions, NULL, argv, environ);
    posix_spawn_file_actions_destroy(&actions);
    ck_assert_msg(failure == 0, "cannot run %s: %s", argv[0], strerror(failure));
    process.id = id;
    return process;
}

void bw_test_await(const char *path, const char *text)
{
    const struct timespec nap = { .tv_nsec = NAP_MS * 1000000L };
    for (int waited = 0; waited < AWAIT_MS && !strstr(bw_test_read(path), text); waited += NAP_MS)
        nanosleep(&nap, NULL);
    bw_assert_contains(bw_test_read(path), text);
}

bw_test_result bw_test_finish(const bw_test_process *process)
{
    int status;
    ck_assert_int_eq(waitpid(process->id, &status, 0), process->id);
    return (bw_test_result){ WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                             bw_test_read(process->out_path), bw_test_read(process->err_path) };
}

bw_test_result bw_test_run(const char *argument, ...)
{
    const char *arguments[MAX_ARGUMENTS + 1];
    va_list rest;
    va_start(rest, argument);
    gather(argument, rest, arguments);
    va_end(rest);
    const bw_test_process process = bw_test_start(arguments, BW_NONE);
    return bw_test_finish(&process);
}

void bw_test_contains(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part))
        ck_abort_msg("%s:%d: expected \"%s\" in:\n%.2000s", file, line, part, text);
}

bw_tables *bw_test_tables_in(const char *mode, const char *set)
{
    const bw_tables_def def = {
        .data_dir = bw_test_source("data"), .sets = &set, .set_count = set != NULL, .mode = mode
    };
    bw_tables *tables = NULL;
    bw_diagnostics diagnostics = { 0 };
    if (!bw_tables_load(&def, &tables, &diagnostics))
        ck_abort_msg("%s", diagnostics.list.items[0].message);
    bw_diagnostics_free(&diagnostics);
    return tables;
}
