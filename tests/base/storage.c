#include <signal.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/random.h"
#include "cases.h"

static const char *why_unread(const char *path, size_t limit)
{
    bw_bytes bytes;
    bw_error err;
    ck_assert(!bw_file_read(path, limit, &bytes, &err));
    ck_assert_ptr_null(bytes.data);
    bw_assert_contains(err.message, path);
    return bw_test_format("%s", err.message);
}

START_TEST(only_an_ordinary_file_within_the_limit_is_read)
{
    const char *folder = bw_test_folder();
    const char *path = bw_test_write_bytes(folder, "a/b/file", "x\0y", 3);
    bw_bytes bytes;
    bw_error err;
    ck_assert(bw_file_read(path, 3, &bytes, &err));
    ck_assert_uint_eq(bytes.size, 3);
    ck_assert_mem_eq(bytes.data, "x\0y", 4);
    free(bytes.data);
    bw_assert_contains(why_unread(path, 2), "is 3 bytes; the limit is 2");
    bw_assert_contains(why_unread(folder, 2), "a folder");
    const char *fifo = bw_test_format("%s/fifo", folder);
    bw_assert_contains(why_unread(fifo, 2), "No such file");
    ck_assert_int_eq(mkfifo(fifo, 0600), 0);
    bw_assert_contains(why_unread(fifo, 2), "not an ordinary file");
    ck_assert(!bw_folder_make(bw_test_format("%s/below", path), &err));
}
END_TEST

START_TEST(writing_keeps_links_and_permissions)
{
    const char *folder = bw_test_folder();
    const char *path = bw_test_write(folder, "file", "old");
    ck_assert_int_eq(chmod(path, 0640), 0);
    ck_assert_int_eq(symlink("file", bw_test_format("%s/link", folder)), 0);
    bw_test_write(folder, "link", "new");
    ck_assert_str_eq(bw_test_read(path), "new");
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    ck_assert_uint_eq(status.st_mode & 0777U, 0640);
}
END_TEST

START_TEST(a_failed_write_loses_nothing)
{
    const char *folder = bw_test_folder();
    const char *path = bw_test_write(folder, "file", "old");
    struct rlimit usual;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 4, usual.rlim_max });
    bw_error err;
    const bool written = bw_file_write(path, "too long", 8, &err);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(!written);
    ck_assert_str_eq(bw_test_read(path), "old");
    ck_assert_msg(unlink(path) == 0 && rmdir(folder) == 0, "a draft was left behind");
}
END_TEST

START_TEST(pool_memory_is_zeroed_aligned_and_unshared)
{
    enum { PIECES = 200 };
    bw_random random = bw_random_seeded(1, 0);
    bw_pool pool = { 0 };
    BW_LIST(bw_bytes) pieces = { 0 };
    for (int i = 0; i < PIECES; i++) {
        const size_t size = 1 + (size_t)bw_random_below(&random, i % 20 ? 500 : 100000);
        char *data = BW_POOL_NEW(&pool, char, size);
        ck_assert((uintptr_t)data % alignof(max_align_t) == 0 && !data[0] && !data[size - 1]);
        BW_PUSH(pieces, (bw_bytes){ memset(data, i, size), size });
    }
    for (int i = 0; i < PIECES; i++) {
        const bw_bytes piece = pieces.items[i];
        ck_assert(piece.data[0] == (char)i && piece.data[piece.size - 1] == (char)i);
    }
    free(pieces.items);
    bw_pool_free(&pool);
}
END_TEST

START_TEST(any_changed_bit_changes_the_hash)
{
    unsigned char bytes[27] = { 0 };
    const uint64_t plain = bw_hash(0, bytes, sizeof bytes);
    ck_assert(bw_hash(0, bytes, sizeof bytes - 1) != plain);
    for (size_t bit = 0; bit < 8 * sizeof bytes; bit++) {
        bytes[bit / 8] = (unsigned char)(1U << bit % 8);
        ck_assert(bw_hash(0, bytes, sizeof bytes) != plain);
        bytes[bit / 8] = 0;
    }
}
END_TEST

void add_storage_cases(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "storage");
    tcase_add_test(tcase, only_an_ordinary_file_within_the_limit_is_read);
    tcase_add_test(tcase, writing_keeps_links_and_permissions);
    tcase_add_test(tcase, a_failed_write_loses_nothing);
    tcase_add_test(tcase, pool_memory_is_zeroed_aligned_and_unshared);
    tcase_add_test(tcase, any_changed_bit_changes_the_hash);
}
