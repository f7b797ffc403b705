/* The studio's server. `brainworks studio` checks the user's flags and then runs this, with words
 * of the form KEY=VALUE that are no part of any promise. */
#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/environment.h"
#include "base/interrupt.h"
#include "base/json.h"
#include "base/unicode.h"
#include "studio/child.h"
#include "studio/http/http.h"
#include "tables/edit/edit.h"

#ifdef __APPLE__
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

enum { EXIT_USAGE = 2 };

/** A line on standard error, made safe for a terminal. */
BW_PRINTF(1, 2) static void say(const char *format, ...)
{
    char chars[2 * sizeof(bw_error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(chars, sizeof chars, format, arguments);
    va_end(arguments);
    bw_text text = { 0 };
    bw_text_append_printable(&text, chars, strlen(chars));
    fprintf(stderr, "%s\n", bw_text_string(&text));
    bw_text_free(&text);
}

static void say_refusal(const json_t *refusal)
{
    const json_t *problems = json_object_get(refusal, "problems");
    for (size_t i = 0; i < json_array_size(problems); i++) {
        const json_t *problem = json_array_get(problems, i);
        const json_int_t line = json_integer_value(json_object_get(problem, "line"));
        const char *file = bw_json_string_at(problem, "file");
        if (line > 0)
            say("%s:%" JSON_INTEGER_FORMAT ": %s", file, line,
                bw_json_string_at(problem, "message"));
        else if (strcmp(bw_json_string_at(problem, "severity"), "error") == 0)
            say("%s%s%s", file, *file ? ": " : "", bw_json_string_at(problem, "message"));
    }
    say("brainworks: %s", json_array_size(problems) > 0
                              ? "the studio cannot start until these errors are fixed"
                              : bw_json_string_at(refusal, "error"));
}

static const char **values_of(bw_request *words, const char *key, int32_t *count)
{
    const bw_texts values = bw_request_list(words, key);
    *count = values.count;
    return values.items;
}

/** Makes the last pack if need be, and gives it the full name that the page will show. */
static bool make_pack(const bw_tables_def *def, const char **own, bw_pool *pool, bw_error *err)
{
    if (bw_edit_is_shipped(def, *own))
        return BW_FAIL(err, "%s is inside the folder of shipped tables; name a folder of your own",
                       *own);
    if (!bw_folder_make(*own, err))
        return false;
    const char *whole = bw_real_path(pool, *own);
    if (whole)
        *own = whole;
    return true;
}

static bool print_address(const bw_request *words, const char *address, const char *folder)
{
    bw_text line = { 0 };
    json_t *both = json_pack("{s:s, s:o}", "address", address, "pack", bw_json_printable(folder));
    bw_json_append(&line, both);
    puts(bw_request_text(words, "json") ? line.chars : address);
    const bool printed = fflush(stdout) == 0 && !ferror(stdout);
    if (!printed)
        say("brainworks: cannot write the address: %s", strerror(errno));
    json_decref(both);
    bw_text_free(&line);
    return printed;
}

static pid_t open_browser(const char *address, bw_pool *pool)
{
    const char *chosen = getenv("BROWSER");
    const char *const openers[] = { chosen && *chosen ? chosen : OPENER, OPENER };
    pid_t browser = 0;
    bw_error err;
    for (int i = 0; i < BW_COUNT(openers) && !browser; i++) {
        char *const words[] = { bw_pool_string(pool, openers[i]), bw_pool_string(pool, address),
                                NULL };
        browser = bw_child_start(&(bw_child_def){ words, NULL, -1 }, &err);
    }
    if (!browser)
        say("Open that address in a browser yourself (%s).", err.message);
    return browser;
}

static void serve(bw_studio *studio, bw_http *http, pid_t browser)
{
    while (!bw_is_interrupted()) {
        bw_pack_poll(&studio->pack, bw_wall_ms());
        const int64_t now_ms = bw_wall_ms();
        const int32_t wait_ms = bw_live_advance(studio->live, now_ms);
        bw_pack_publish(&studio->pack);
        bw_study_process_poll(studio->study);
        bw_game_process_poll(studio->game);
        bool opened = true;
        if (browser && bw_child_has_ended(browser, &opened)) {
            browser = 0;
            if (!opened)
                say("No browser would open; open that address in one yourself.");
        }
        bw_http_serve(http, now_ms, wait_ms);
    }
}

static bool run_in(bw_studio *studio, bw_http *http, bw_request *words, const bw_library *library)
{
    const char *program = bw_request_text(words, "program");
    /* For the commands that it runs. Now, because the environment must not change once there is
     * another thread. */
    setenv("BRAINWORKS_PROGRESS", "json", 1);
    setenv("BRAINWORKS_DATA", library->data_dir, 1);
    studio->pack.first_folder = bw_pack_folder(&studio->pack);
    studio->history = bw_undo_history_create(&studio->pack);
    studio->live = bw_live_create(&studio->pack, library, bw_request_text(words, "cache"));
    studio->study = bw_study_process_create(program, library, &studio->pack, studio->live);
    studio->game = bw_game_process_create(&(bw_game_process_def){
        program, bw_request_text(words, "engine"), bw_request_text(words, "install"), library,
        &studio->pack, studio->live });
    const bw_reply first = bw_live_choose(studio->live, words);
    if (first.status != BW_OK)
        say_refusal(first.body);
    json_decref(first.body);
    if (first.status != BW_OK)
        return false;
    const char *address = bw_http_address(http);
    say("Your changes are saved in %s", bw_pack_folder(&studio->pack));
    if (!studio->pack.is_valid)
        say("That pack has mistakes, which the page shows. It is left out until they are fixed.");
    say("The studio is at this address, until Ctrl-C:");
    if (!print_address(words, address, bw_pack_folder(&studio->pack)))
        return false;
    serve(studio, http, bw_request_text(words, "open") ? open_browser(address, &words->pool) : 0);
    return true;
}

static int run(bw_request *words)
{
    bw_studio studio = { .pack.feed = &studio.feed };
    bw_tables_def *def = &studio.pack.def;
    const char **packs = values_of(words, "pack", &def->pack_count);
    def->packs = packs;
    def->sets = values_of(words, "set", &def->set_count);
    def->data_dir = bw_request_text(words, "data");
    def->user_dir = bw_request_text(words, "user");
    bw_library library = { .data_dir = def->data_dir, .packs = def };
    library.game_dirs = values_of(words, "games", &library.game_dir_count);
    int64_t port = 0;
    bw_error err;
    if (!def->data_dir || def->pack_count == 0 || !bw_request_text(words, "map") ||
        !bw_request_text(words, "program") ||
        !bw_request_whole(words, "port", 0, UINT16_MAX, &port, &err)) {
        say("This is a part of BrainWorks. Run: brainworks studio");
        return EXIT_USAGE;
    }
    bw_catch_interrupts(BW_CATCH_FIRST_OR_HANGUP);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    bw_http *http = bw_http_start(&studio, (uint16_t)port, &err);
    const char **own = &packs[def->pack_count - 1];
    const bool is_new = !bw_is_folder(*own);
    bool ran = http && make_pack(def, own, &words->pool, &err);
    if (!ran)
        say("brainworks: %s", err.message);
    ran = ran && run_in(&studio, http, words, &library);
    if (!ran && is_new)
        rmdir(*own);
    bw_http_stop(http);
    bw_study_process_destroy(studio.study);
    bw_game_process_destroy(studio.game);
    bw_live_destroy(studio.live);
    bw_undo_history_destroy(studio.history);
    bw_pack_free(&studio.pack);
    bw_feed_free(&studio.feed);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    bw_request words = { 0 };
    for (int i = 1; i < argc; i++) {
        const size_t length = strcspn(argv[i], "=");
        bw_request_add(&words, bw_pool_substring(&words.pool, argv[i], length),
                       argv[i] + length + (argv[i][length] == '='));
    }
    const int status = run(&words);
    bw_request_free(&words);
    return status;
}
