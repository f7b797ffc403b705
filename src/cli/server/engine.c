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

#include "base/environment.h"
#include "cli/server/server.h"

enum { MASTERS = 5, SECONDS_TO_QUIT = 10, CANNOT_RUN = 127, LOOK_NS = 100000000 };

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
    };
    const char *const for_server[][2] = {
        { "dedicated", launch->master ? "2" : "1" },
        { "net_enabled", "1" },
        { "net_ip", launch->address },
        { "net_port", bw_pool_format(&launch->pool, "%d", launch->port) },
    };
    static const char *const for_client[][2] = {
        { "dedicated", "0" },
        { "net_enabled", "0" },
        /* Or it asks the game's makers for their message of the day. */
        { "cl_motd", "0" },
        /* The menus that add and remove bots need it. */
        { "bot_enable", "1" },
    };
    bw_pool *pool = &launch->pool;
    words line = { 0 };
    BW_PUSH(line, bw_pool_string(pool, launch->engine));
    for (int32_t i = 0; i < BW_COUNT(settings); i++)
        add_setting(pool, &line, settings[i][0], settings[i][1]);
    for (int32_t i = 0; !launch->is_client && i < BW_COUNT(for_server); i++)
        add_setting(pool, &line, for_server[i][0], for_server[i][1]);
    for (int32_t i = 0; launch->is_client && i < BW_COUNT(for_client); i++)
        add_setting(pool, &line, for_client[i][0], for_client[i][1]);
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

/* What is typed in the terminal still reaches its console. On a dumb one, the engine leaves the
 * terminal's settings alone and prints no prompt. */
static bool divert_console(void)
{
    const int file =
        open(BW_SERVER_GAME "/" BW_CLIENT_CONSOLE, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    return file >= 0 && dup2(file, STDOUT_FILENO) >= 0 && dup2(file, STDERR_FILENO) >= 0 &&
           setenv("TERM", "dumb", 1) == 0;
}

/* Left to choose, SDL answers a screen that cannot be opened by playing where nobody can see. */
static bool insist_on_a_screen(void)
{
    return bw_environment("SDL_VIDEODRIVER") ||
           setenv("SDL_VIDEODRIVER", bw_environment("DISPLAY") ? "x11" : "wayland", 1) == 0;
}

/* The engine shuts the game down from inside its signal handler, in the middle of whatever it was
 * doing. So it keeps our held signals, and Ctrl-C reaches it as a `quit` between frames. */
static _Noreturn void become_engine(const bw_launch *launch, char *const *line)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    signal(SIGPIPE, SIG_DFL);
    if (chdir(launch->home) == 0 &&
        (!launch->is_client || (insist_on_a_screen() && divert_console())))
        execv(launch->engine, line);
    bw_cli_fail("cannot run %s: %s", launch->engine, strerror(errno));
    _exit(CANNOT_RUN);
}

static bool ask_to_quit(bw_launch *launch)
{
    const int console = open(bw_launch_file(launch, BW_SERVER_PIPE), O_WRONLY | O_NONBLOCK);
    if (console < 0)
        return false;
    const char order[] = "quit\n";
    const bool sent = write(console, order, strlen(order)) > 0;
    close(console);
    return sent;
}

static bool await_engine(bw_launch *launch, pid_t engine, bw_vigil vigil, bw_error *err)
{
    const sigset_t held = held_signals();
    bool stopping = false;
    int status = 0;
    while (waitpid(engine, &status, WNOHANG) == 0) {
        if (vigil.look)
            vigil.look(vigil.context);
        const int number = sigtimedwait(&held, NULL, &(struct timespec){ .tv_nsec = LOOK_NS });
        if (number < 0 || number == SIGCHLD)
            continue;
        if (stopping ? number == SIGINT || number == SIGALRM : !ask_to_quit(launch))
            kill(engine, SIGKILL);
        if (!stopping)
            alarm(SECONDS_TO_QUIT);
        stopping = true;
    }
    if (stopping || (WIFEXITED(status) && WEXITSTATUS(status) == 0))
        return true;
    const char *noun = launch->is_client ? "game" : "server";
    if (WIFSIGNALED(status))
        return BW_FAIL(err, "the %s was ended by a signal: %s", noun, strsignal(WTERMSIG(status)));
    return BW_FAIL(err, "the %s ended with status %d; its last lines say why", noun,
                   WEXITSTATUS(status));
}

bool bw_launch_run(bw_launch *launch, bw_vigil vigil, bw_error *err)
{
    const words line = command_line(launch);
    const pid_t engine = fork();
    if (engine == 0)
        become_engine(launch, line.items);
    free((void *)line.items);
    if (engine < 0)
        return BW_FAIL(err, "cannot start the engine: %s", strerror(errno));
    return await_engine(launch, engine, vigil, err);
}
