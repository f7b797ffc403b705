#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/environment.h"
#include "base/memory.h"
#include "base/signals.h"
#include "base/text.h"

static bool read_open_file(int file, const char *path, size_t limit, bw_bytes *out, bw_error *err)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return BW_FAIL(err, "cannot read %s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode))
        return BW_FAIL(err, "%s is %s", path,
                       S_ISDIR(status.st_mode) ? "a folder, not a file" : "not an ordinary file");
    if ((uintmax_t)status.st_size > limit)
        return BW_FAIL(err, "%s is %jd bytes; the limit is %zu", path, (intmax_t)status.st_size,
                       limit);
    const size_t size = (size_t)status.st_size;
    bw_bytes bytes = { bw_alloc(size + 1, 1), 0 };
    while (bytes.size < size) {
        const ssize_t got = read(file, bytes.data + bytes.size, size - bytes.size);
        if (got == 0)
            break;
        if (got > 0) {
            bytes.size += (size_t)got;
        } else if (errno != EINTR) {
            bw_error_set(err, "cannot read %s: %s", path, strerror(errno));
            free(bytes.data);
            return false;
        }
    }
    *out = bytes;
    return true;
}

bool bw_file_read(const char *path, size_t limit, bw_bytes *out, bw_error *err)
{
    *out = (bw_bytes){ 0 };
    /* Non-blocking, or a named pipe would hang the open. */
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return BW_FAIL(err, "cannot read %s: %s", path, strerror(errno));
    const bool done = read_open_file(file, path, limit, out, err);
    close(file);
    return done;
}

static bool write_all(int file, const char *data, size_t size)
{
    while (size > 0) {
        const ssize_t put = write(file, data, size);
        if (put < 0 && errno != EINTR)
            return false;
        if (put > 0) {
            data += put;
            size -= (size_t)put;
        }
    }
    return true;
}

/* Without the flush, a power cut soon after a rename can leave neither the old text nor the new.
 * Pipes and some file systems have nothing to flush. */
static bool write_and_close(int file, const char *data, size_t size)
{
    const bool done =
        write_all(file, data, size) && (fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP);
    const int cause = errno;
    const bool closed = close(file) == 0;
    if (!done)
        errno = cause;
    return done && closed;
}

/* Not mkstemp: its files are private whatever the umask. The "~" makes watchers pass over it. */
static int create_beside(const char *path, bw_text *name)
{
    for (int attempt = 0;; attempt++) {
        bw_text_free(name);
        bw_text_format(name, "%s.%ld-%d~", path, (long)getpid(), attempt);
        const int file = open(name->chars, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0 || errno != EEXIST)
            return file;
    }
}

bool bw_file_stage(const char *path, const void *data, size_t size, bw_staged_file *out,
                   bw_error *err)
{
    char *target = realpath(path, NULL);
    *out = (bw_staged_file){ .target = target ? target : bw_copy_string(path) };
    bw_text name = { 0 };
    const int file = create_beside(out->target, &name);
    struct stat old;
    if (file >= 0) {
        out->temporary = bw_copy_string(name.chars);
        /* Some file systems have no permissions to keep. */
        if (stat(out->target, &old) == 0)
            (void)fchmod(file, old.st_mode & 0777U);
    }
    const bool done = (file >= 0 && write_and_close(file, data, size)) ||
                      BW_FAIL(err, "cannot write %s: %s", path, strerror(errno));
    bw_text_free(&name);
    return done;
}

bool bw_file_commit(bw_staged_file *staged, bw_error *err)
{
    if (rename(staged->temporary, staged->target) != 0)
        return BW_FAIL(err, "cannot write %s: %s", staged->target, strerror(errno));
    free(staged->temporary);
    staged->temporary = NULL;
    return true;
}

void bw_file_unstage(bw_staged_file *staged)
{
    if (staged->temporary)
        unlink(staged->temporary);
    free(staged->temporary);
    free(staged->target);
    *staged = (bw_staged_file){ 0 };
}

bool bw_file_add_line(const char *path, const char *text, bw_error *err)
{
    const int file = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC | O_NONBLOCK, 0666);
    if (file < 0)
        return BW_FAIL(err, "cannot write %s: %s", path, strerror(errno));
    const off_t size = lseek(file, 0, SEEK_END);
    char last = '\n';
    const bool is_open_ended = size > 0 && pread(file, &last, 1, size - 1) == 1 && last != '\n';
    /* One write, so that the lines of two programs do not mingle. */
    bw_text line = { 0 };
    bw_text_format(&line, "%s%s\n", is_open_ended ? "\n" : "", text);
    const bool done = write_all(file, line.chars, (size_t)line.length) ||
                      BW_FAIL(err, "cannot write %s: %s", path, strerror(errno));
    if (!done && ftruncate(file, size) != 0)
        bw_error_set(err, "cannot write %s, and it may end in half a line", path);
    bw_text_free(&line);
    close(file);
    return done;
}

bool bw_file_write(const char *path, const void *data, size_t size, bw_error *err)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        /* A device or a pipe is written to, never replaced. */
        const int stream = open(path, O_WRONLY | O_CLOEXEC);
        return (stream >= 0 && write_and_close(stream, data, size)) ||
               BW_FAIL(err, "cannot write %s: %s", path, strerror(errno));
    }
    const bw_signal_hold hold = bw_signals_hold();
    bw_staged_file staged;
    const bool done = bw_file_stage(path, data, size, &staged, err) && bw_file_commit(&staged, err);
    bw_file_unstage(&staged);
    bw_signals_release(&hold);
    return done;
}

bool bw_folder_make(const char *path, bw_error *err)
{
    char *partial = bw_copy_string(path);
    bool done = true;
    for (size_t end = 1; done && end <= strlen(path); end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        partial[end] = '\0';
        if (!bw_is_folder(partial) &&
            mkdir(partial, bw_is_user_folder(partial) ? 0700 : 0777) != 0) {
            const int cause = errno;
            done = bw_is_folder(partial) ||
                   BW_FAIL(err, "cannot make the folder %s: %s", partial, strerror(cause));
        }
        partial[end] = path[end];
    }
    free(partial);
    return done;
}

bool bw_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool bw_is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

bool bw_folder_remove(const char *path)
{
    enum { OPEN_FOLDERS = 8 };
    return nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0;
}
