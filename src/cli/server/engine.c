/* Starting the engine, and stopping it in good order. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "cli/server/server.h"

enum { MASTERS = 5, SECONDS_TO_QUIT = 10, CANNOT_RUN = 127 };

typedef BW_LIST(char *) words;

static void add_setting(bw_pool *pool, words *line, const char *name, const char *value)
{
    BW_PUSH(*line, bw_pool_string(pool, "+set"));
    BW_PUSH(*line, bw_pool_string(pool, name));
    BW_PUSH(*line, bw_pool_string(pool, value));
}

static words command_line(bw_launch *launch)
{
    const char *const settings[][2] = {
        { "com_basegame", BW_SERVER_GAME },
        /* Otherwise the engine asks Quake III's authorisation host about each player. */
        { "com_standalone", "1" },
        /* OpenArena's number for Quake III's protocol. */
        { "com_protocol", "71" },
        { "com_legacyprotocol", "71" },
        { "com_pipefile", BW_SERVER_PIPE },
        { "fs_basepath", "install" },
        { "fs_homepath", "." },
        { "vm_game", "0" },
        { "sv_pure", "0" },
        { "dedicated", launch->master ? "2" : "1" },
        { "net_enabled", "1" },
        { "net_ip", launch->address },
        { "net_port", bw_pool_format(&launch->pool, "%d", launch->port) },
    };
    bw_pool *pool = &launch->pool;
    words line = { 0 };
    BW_PUSH(line, bw_pool_string(pool, launch->engine));
    for (int32_t i = 0; i < BW_COUNT(settings); i++)
        add_setting(pool, &line, settings[i][0], settings[i][1]);
    for (int i = 1; i <= MASTERS; i++)
        add_setting(pool, &line, bw_pool_format(pool, "sv_master%d", i),
                    i == 1 && launch->master ? launch->master : "\"\"");
    BW_PUSH(line, bw_pool_string(pool, "+exec"));
    BW_PUSH(line, bw_pool_string(pool, BW_SERVER_SCRIPT));
    BW_PUSH(line, NULL);
    return line;
}

static sigset_t held_signals(void)
{
    const int numbers[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGCHLD };
    sigset_t held;
    sigemptyset(&held);
    for (int32_t i = 0; i < BW_COUNT(numbers); i++)
        sigaddset(&held, numbers[i]);
    return held;
}

static void do_nothing(int number)
{
    (void)number;
}

void bw_launch_hold_signals(void)
{
    const sigset_t held = held_signals();
    sigprocmask(SIG_BLOCK, &held, NULL);
    /* A signal that is ignored, as this one is by default, may be lost even while held. */
    const struct sigaction catching = { .sa_handler = do_nothing };
    sigaction(SIGCHLD, &catching, NULL);
}

/* The engine shuts the game down from inside its signal handler, in the middle of whatever it was
 * doing. So it keeps our held signals, and Ctrl-C reaches it as a `quit` between frames. */
static _Noreturn void become_engine(const bw_launch *launch, char *const *line)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    signal(SIGPIPE, SIG_DFL);
    if (chdir(launch->home) == 0)
        execv(launch->engine, line);
    bw_cli_fail("cannot run %s: %s", launch->engine, strerror(errno));
    _exit(CANNOT_RUN);
}

static bool ask_to_quit(bw_launch *launch)
{
    const char *path =
        bw_pool_format(&launch->pool, "%s/" BW_SERVER_GAME "/" BW_SERVER_PIPE, launch->home);
    const int console = open(path, O_WRONLY | O_NONBLOCK);
    if (console < 0)
        return false;
    const char order[] = "quit\n";
    const bool sent = write(console, order, strlen(order)) > 0;
    close(console);
    return sent;
}

static bool await_engine(bw_launch *launch, pid_t engine, bw_error *err)
{
    const sigset_t held = held_signals();
    bool stopping = false;
    int status = 0;
    while (waitpid(engine, &status, WNOHANG) == 0) {
        int number = 0;
        if (sigwait(&held, &number) != 0 || number == SIGCHLD)
            continue;
        if (stopping ? number == SIGINT || number == SIGALRM : !ask_to_quit(launch))
            kill(engine, SIGKILL);
        if (!stopping)
            alarm(SECONDS_TO_QUIT);
        stopping = true;
    }
    if (stopping || (WIFEXITED(status) && WEXITSTATUS(status) == 0))
        return true;
    if (WIFSIGNALED(status))
        return BW_FAIL(err, "the server was ended by a signal: %s", strsignal(WTERMSIG(status)));
    return BW_FAIL(err, "the server ended with status %d; its last lines say why",
                   WEXITSTATUS(status));
}

bool bw_launch_run(bw_launch *launch, bw_error *err)
{
    const words line = command_line(launch);
    const pid_t engine = fork();
    if (engine == 0)
        become_engine(launch, line.items);
    free((void *)line.items);
    if (engine < 0)
        return BW_FAIL(err, "cannot start the server: %s", strerror(errno));
    return await_engine(launch, engine, err);
}
