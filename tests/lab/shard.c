/* Shards that `--shard` could not have written. parallel.sh tests those that it does write. */
#include "lab/shard.h"

#include "suite.h"

static const char *const commands[] = {
    "[\"new\", \"pack\", \"mine\"]",
    "[\"compare\", \"--matches\", \"1\", \"--report\", \"page.html\"]",
    "[\"compare\", \"--matches\", \"1\", \"--report=page.html\"]",
    "[\"sweep\", \"--matches\", \"1\"]",
};

START_TEST(merge_refuses_a_command_that_is_no_study)
{
    const char *path = bw_test_write(bw_test_folder(), "part", "");
    bw_shard_writer writer = { .file = fopen(path, "w") };
    ck_assert_ptr_nonnull(writer.file);
    bw_shard_write_head(&writer, 1, 1, json_loads(commands[_i], 0, NULL));
    bw_shard_write_foot(&writer, 0);
    ck_assert_int_eq(fclose(writer.file), 0);
    const bw_test_result run = bw_test_run("merge", path, NULL);
    ck_assert_int_eq(run.status, 1);
    bw_assert_contains(run.err, "could not have written");
}
END_TEST

void add_shard_tests(Suite *suite)
{
    BW_TEST_ROWS(bw_test_case(suite, "shard"), merge_refuses_a_command_that_is_no_study, commands);
}
