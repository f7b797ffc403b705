#include "studio/child.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

pid_t bw_child_start(const bw_child_def *def, bw_error *err)
{
    static const char nowhere[] = "/dev/null";
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    if (def->errors >= 0)
        posix_spawn_file_actions_adddup2(&files, def->errors, STDERR_FILENO);
    else
        posix_spawn_file_actions_addopen(&files, STDERR_FILENO, nowhere, O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, nowhere, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, def->out_path ? def->out_path : nowhere,
                                     O_WRONLY | O_CREAT, 0600);
    sigset_t ignored;
    sigemptyset(&ignored);
    sigaddset(&ignored, SIGPIPE);
    posix_spawnattr_t manner;
    posix_spawnattr_init(&manner);
    posix_spawnattr_setsigdefault(&manner, &ignored);
    posix_spawnattr_setflags(&manner, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    pid_t child = 0;
    const int failure = posix_spawnp(&child, def->words[0], &files, &manner, def->words, environ);
    posix_spawnattr_destroy(&manner);
    posix_spawn_file_actions_destroy(&files);
    if (failure)
        bw_error_set(err, "cannot run %s: %s", def->words[0], strerror(failure));
    return failure ? 0 : child;
}

bool bw_child_has_ended(pid_t child, bool *succeeded)
{
    int status = 0;
    const pid_t ended = waitpid(child, &status, WNOHANG);
    *succeeded = ended == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
    return ended != 0;
}
