/* The player's own settings. The client rewrites its settings as it runs, so it is given copies. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/environment.h"
#include "base/file.h"
#include "cli/play/play.h"
#include "tables/load/folder.h"

#define SETTINGS "q3config.cfg"

enum { LARGEST_SCRIPT = 1024 * 1024 };

/** For someone who has never run the game: the desktop's resolution, and a short name. */
static const char first_settings[] = "seta r_mode -2\nseta name Player\n";

/* The game saves the settings of the last match that the player hosted along with the keys. They
 * would change the rules here. */
static bool is_about_hosting(const char *line)
{
    static const char *const starts[] = { "g_",           "sv_",
                                          "bot_",         "bw_",
                                          "net_",         "pmove_",
                                          "elimination_", "fraglimit ",
                                          "timelimit ",   "capturelimit ",
                                          "dmflags ",     "dedicated ",
                                          "vm_game ",     "com_cameraMode " };
    static const char setter[] = "seta ";
    for (int32_t i = 0; bw_starts_with(line, setter) && i < BW_COUNT(starts); i++)
        if (bw_starts_with(line + strlen(setter), starts[i]))
            return true;
    return false;
}

static bool copy_settings(const char *from, const char *to, bw_error *err)
{
    bw_bytes bytes;
    if (!bw_file_read(from, LARGEST_SCRIPT, &bytes, err))
        return false;
    bw_text kept = { 0 };
    for (const char *line = bytes.data; *line;) {
        const size_t length = strcspn(line, "\n");
        if (!is_about_hosting(line))
            bw_text_format(&kept, "%.*s\n", (int)length, line);
        line += length + (line[length] != '\0');
    }
    const bool copied = bw_file_write(to, bw_text_string(&kept), (size_t)kept.length, err);
    bw_text_free(&kept);
    free(bytes.data);
    return copied;
}

/** In the folder that we keep from one game to the next; NULL if the user has no home. */
static const char *kept_path(bw_launch *launch, const char *name)
{
    const char *folder = launch->cli->tables.user_dir;
    return folder ? bw_pool_format(&launch->pool, "%s/play/%s", folder, name) : NULL;
}

/** Either may be NULL or missing; so may the answer be, if both are. */
static const char *newer(const char *a, const char *b)
{
    struct stat first, second;
    const bool has_a = a && stat(a, &first) == 0;
    if (!b || stat(b, &second) != 0)
        return has_a ? a : NULL;
    return has_a && first.st_mtime >= second.st_mtime ? a : b;
}

/* autoexec.cfg and the keys may run any of them. */
static bool bring_scripts(bw_launch *launch, const char *folder, bw_error *err)
{
    bw_names names = { 0 };
    bw_error absent;
    const bool listed = bw_folder_list(folder, &launch->pool, &names, &absent);
    bool done = true;
    for (int32_t i = 0; listed && done && i < names.count; i++) {
        const char *from = bw_pool_format(&launch->pool, "%s/%s", folder, names.items[i]);
        const char *to = bw_launch_file(launch, names.items[i]);
        struct stat taken;
        if (bw_has_ending(from, ".cfg") && bw_is_file(from) && lstat(to, &taken) != 0)
            done = copy_settings(from, to, err);
    }
    free((void *)names.items);
    return done;
}

/* The home folder is removed at the end. A home that cannot be written to is no reason not to play.
 */
static void link_keepsakes(bw_launch *launch)
{
    static const char *const folders[] = { "screenshots", "demos", "videos" };
    for (int32_t i = 0; launch->cli->tables.user_dir && i < BW_COUNT(folders); i++) {
        const char *kept = kept_path(launch, folders[i]);
        bw_error err;
        if (!bw_folder_make(kept, &err))
            bw_cli_note("Any %s will not be kept: %s", folders[i], err.message);
        else if (symlink(bw_launch_absolute(launch, kept), bw_launch_file(launch, folders[i])) != 0)
            bw_cli_note("Any %s will not be kept: %s", folders[i], strerror(errno));
    }
}

bool bw_profile_bring(bw_launch *launch, bw_error *err)
{
    link_keepsakes(launch);
    const char *own = bw_launch_players_folder(launch);
    const char *settings = newer(own ? bw_pool_format(&launch->pool, "%s/" SETTINGS, own) : NULL,
                                 kept_path(launch, SETTINGS));
    const char *to = bw_launch_file(launch, SETTINGS);
    return (settings ? copy_settings(settings, to, err)
                     : bw_file_write(to, first_settings, strlen(first_settings), err)) &&
           (!own || bring_scripts(launch, own, err));
}

void bw_profile_keep(bw_launch *launch)
{
    const char *kept = kept_path(launch, SETTINGS);
    bw_error err;
    /* What a script sets is meant for this once. */
    if (kept && !bw_cli_has(launch->cli, "--exec") &&
        !copy_settings(bw_launch_file(launch, SETTINGS), kept, &err))
        bw_cli_note("Changes to the game's settings were not kept: %s", err.message);
}
