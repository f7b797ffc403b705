/* The arena's side of bench/server/frames.py. Prints the bytes that one more match on the map
 * takes; then, for each number read, plays that many frames and prints their CPU time in
 * nanoseconds. */
#include <inttypes.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

#include "match/match.h"
#include "tables/load/load.h"
#include "timing.h"
#include "world/map/library.h"

enum { WARM_FRAMES = 200, LINE = 32 };

static size_t heap_bytes(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static int64_t play(bw_match *match, long frames)
{
    const int64_t began_ns = cpu_ns();
    for (long frame = 0; frame < frames; frame++)
        bw_match_step(match);
    return cpu_ns() - began_ns;
}

static bool serve(const bw_match_def *def, bw_error *err)
{
    const size_t before = heap_bytes();
    bw_match *match;
    if (!bw_match_create(def, &match, err))
        return false;
    play(match, WARM_FRAMES);
    printf("%zu\n", heap_bytes() - before);
    char line[LINE];
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin))
        printf("%" PRId64 "\n", play(match, strtol(line, NULL, 10)));
    bw_match_destroy(match);
    return true;
}

int main(int argc, char **argv)
{
    if (argc != 5) {
        fputs("usage: frames DATA_FOLDER GAME_FOLDER MAP BOTS\n", stderr);
        return 2;
    }
    const bw_library library = { .data_dir = argv[1],
                                 .game_dirs = (const char *const[]){ argv[2] },
                                 .game_dir_count = 1 };
    bw_diagnostics diagnostics = { 0 };
    bw_error err;
    bw_tables *tables;
    bw_map *map = NULL;
    bw_level *level = NULL;
    bw_nav *nav = NULL;
    bw_roster roster;
    if (!bw_tables_load(&(bw_tables_def){ .data_dir = argv[1] }, &tables, &diagnostics))
        bw_diagnostics_to_error(&diagnostics, &err);
    const bool served =
        tables && bw_roster_parse(argv[4], &roster, &err) &&
        bw_library_open(&library, argv[3], &map, &err) &&
        bw_level_create(map, bw_mode_named("ffa"), &level, &err) &&
        bw_nav_build(&(bw_nav_def){ .level = level, .tables = tables }, &nav, &err) &&
        serve(&(bw_match_def){ .tables = tables,
                               .level = level,
                               .nav = nav,
                               .roster = &roster,
                               .duration_ms = INT32_MAX,
                               .seed = 1 },
              &err);
    if (!served)
        fprintf(stderr, "%s\n", err.message);
    bw_nav_destroy(nav);
    bw_level_destroy(level);
    bw_map_destroy(map);
    bw_tables_destroy(tables);
    bw_diagnostics_free(&diagnostics);
    return served ? EXIT_SUCCESS : EXIT_FAILURE;
}
