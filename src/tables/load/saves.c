#include "tables/load/saves.h"

#include <stdlib.h>

#include "base/memory.h"

#ifdef __linux__
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "base/hash.h"
#include "tables/load/folder.h"

enum { PATIENCE_MS = 5000, MOST_READS = 64 };

typedef struct save {
    uint64_t file; /**< A hash of its folder and name. */
    bool is_writing;
    int64_t heard_ms;
} save;

struct bw_saves {
    int queue; /**< Negative if the system has none to spare. */
    BW_LIST(save) open;
    uint64_t moved_file; /**< The table last renamed, and the number that pairs its two events. */
    uint32_t move_cookie;
};

bw_saves *bw_saves_create(void)
{
    bw_saves *saves = BW_NEW(bw_saves, 1);
    saves->queue = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    return saves;
}

void bw_saves_destroy(bw_saves *saves)
{
    if (saves->queue >= 0)
        close(saves->queue);
    free(saves->open.items);
    free(saves);
}

void bw_saves_listen(const bw_saves *saves, const char *folder)
{
    if (saves->queue >= 0)
        inotify_add_watch(saves->queue, folder,
                          IN_CREATE | IN_MODIFY | IN_CLOSE_WRITE | IN_MOVE | IN_DELETE |
                              IN_MOVE_SELF | IN_DELETE_SELF | IN_EXCL_UNLINK);
}

static void forget(bw_saves *saves, uint64_t file)
{
    for (int32_t i = saves->open.count - 1; i >= 0; i--)
        if (saves->open.items[i].file == file)
            saves->open.items[i] = saves->open.items[--saves->open.count];
}

/* Where Vim, Emacs, JetBrains' editors and Windows put the old file while they write the new. */
static bool is_backup_name(const char *name)
{
    return bw_has_ending(name, "~") || bw_has_ending(name, "___") || bw_has_ending(name, ".tmp");
}

/** Whether the event is about a table or a folder. */
static bool take_event(bw_saves *saves, const struct inotify_event *event, const char *name,
                       int64_t now_ms)
{
    if (event->mask & (IN_ISDIR | IN_MOVE_SELF | IN_DELETE_SELF))
        return true;
    if ((event->mask & IN_MOVED_TO) && event->cookie == saves->move_cookie && is_backup_name(name))
        BW_PUSH(saves->open, (save){ saves->moved_file, false, now_ms });
    if (!bw_is_table_name(name))
        return false;
    const uint64_t file = bw_hash(bw_hash(0, &event->wd, sizeof event->wd), name, strlen(name));
    forget(saves, file);
    if (event->mask & (IN_CREATE | IN_MODIFY))
        BW_PUSH(saves->open, (save){ file, (event->mask & IN_MODIFY) != 0, now_ms });
    if (event->mask & IN_MOVED_FROM) {
        saves->moved_file = file;
        saves->move_cookie = event->cookie;
    }
    return true;
}

static bool take_events(bw_saves *saves, int64_t now_ms)
{
    bool any = false;
    char buffer[4096];
    for (int i = 0; i < MOST_READS && saves->queue >= 0; i++) {
        const ssize_t size = read(saves->queue, buffer, sizeof buffer);
        if (size <= 0)
            break;
        for (size_t at = 0; at < (size_t)size;) {
            struct inotify_event event;
            memcpy(&event, buffer + at, sizeof event);
            at += sizeof event;
            any |= take_event(saves, &event, event.len ? buffer + at : "", now_ms);
            at += event.len;
        }
    }
    return any;
}

bw_save_activity bw_saves_poll(bw_saves *saves, int64_t now_ms)
{
    bw_save_activity news = { .was_touched = take_events(saves, now_ms) };
    for (int32_t i = saves->open.count - 1; i >= 0; i--) {
        save *one = &saves->open.items[i];
        if (now_ms - one->heard_ms >= PATIENCE_MS)
            *one = saves->open.items[--saves->open.count];
        else if (one->is_writing)
            news.is_writing = true;
        else
            news.is_due = true;
    }
    return news;
}

#else

bw_saves *bw_saves_create(void)
{
    return NULL;
}

void bw_saves_destroy(bw_saves *saves)
{
    (void)saves;
}

void bw_saves_listen(const bw_saves *saves, const char *folder)
{
    (void)saves;
    (void)folder;
}

bw_save_activity bw_saves_poll(bw_saves *saves, int64_t now_ms)
{
    (void)saves;
    (void)now_ms;
    return (bw_save_activity){ 0 };
}

#endif
