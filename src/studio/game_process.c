#include "studio/game_process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "studio/match/roster_text.h"
#include "studio/subcommand.h"

enum { READ_BYTES = 16384, MOST_LINE_BYTES = 4 * 1024 * 1024 };

struct bw_game_process {
    bw_game_process_def def;
    int64_t starts;
    bw_subcommand_run run;
    int pipe; /**< What src/plugin/own/broadcast.c writes to; -1 unless a game is running. */
    bw_text line;
    int32_t minutes;

    json_t *match; /**< As the game last described it; NULL until it has. */
    char values[sizeof((bw_table_revision *)NULL)->values]; /**< Of the tables in force there. */
    int64_t match_id, revision;
    json_int_t time_ms;
    bool is_over;
};

static void publish(const bw_game_process *game, const char *status, const char *error)
{
    bw_feed_publish(game->def.pack->feed, BW_FEED_GAME,
                    json_pack("{s:I, s:s, s:o, s:o?}", "id", (json_int_t)game->starts, "status",
                              status, "error", bw_json_printable(error), "log",
                              error ? bw_json_lines(bw_text_string(&game->run.messages)) : NULL));
}

static bw_reply answer(const bw_game_process *game)
{
    return bw_answer(bw_feed_latest(game->def.pack->feed, BW_FEED_GAME));
}

bw_game_process *bw_game_process_create(const bw_game_process_def *def)
{
    bw_game_process *game = BW_NEW(bw_game_process, 1);
    *game = (bw_game_process){ .def = *def, .pipe = -1 };
    publish(game, "idle", NULL);
    return game;
}

static void clean_up(bw_game_process *game)
{
    bw_subcommand_end(&game->run, SIGTERM);
    if (game->pipe >= 0)
        close(game->pipe);
    bw_text_free(&game->line);
    json_decref(game->match);
    *game = (bw_game_process){ .def = game->def, .starts = game->starts, .pipe = -1 };
}

void bw_game_process_destroy(bw_game_process *game)
{
    if (game)
        clean_up(game);
    free(game);
}

static bool open_pipe(bw_game_process *game, bw_error *err)
{
    const char *path = bw_subcommand_file(&game->run, "live.pipe");
    bw_subcommand_flag(&game->run, "live", path);
    if (mkfifo(path, 0600) == 0)
        game->pipe = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    return game->pipe >= 0 || BW_FAIL(err, "cannot make %s: %s", path, strerror(errno));
}

/* The game counts whole minutes. */
static bool set_time_limit(bw_game_process *game, double minutes, bw_error *err)
{
    game->minutes = (int32_t)ceil(minutes);
    const char *path = bw_subcommand_file(&game->run, "studio.cfg");
    const char *script = bw_pool_format(&game->run.pool, "set timelimit %d\n", game->minutes);
    bw_subcommand_flag(&game->run, "exec", path);
    return bw_file_write(path, script, strlen(script), err);
}

static bool launch(bw_game_process *game, bw_error *err)
{
    const bw_match_config *match_config = bw_live_match_config(game->def.live);
    bw_subcommand_run *run = &game->run;
    if (!bw_subcommand_begin(run, game->def.program, "play", game->def.library, err))
        return false;
    /* In a duel the person takes the first seat, and would otherwise have to wait for one. */
    const int32_t first = match_config->mode->is_duel ? 1 : 0;
    bw_subcommand_flag(run, "bots",
                       bw_roster_text(bw_live_roster(game->def.live), first, &run->pool));
    bw_subcommand_flag(run, "map", match_config->map);
    bw_subcommand_flag(run, "mode", match_config->mode->name);
    bw_subcommand_flag(run, "engine", game->def.engine);
    bw_subcommand_flag(run, "install", game->def.install);
    return open_pipe(game, err) && set_time_limit(game, match_config->minutes, err) &&
           bw_subcommand_start(run, NULL, err);
}

bw_reply bw_game_process_start(bw_game_process *game)
{
    bw_error err;
    if (game->run.child)
        return bw_refuse(BW_CONFLICT, "the game is open already");
    if (!game->def.pack->is_valid)
        return bw_pack_refuse_invalid(game->def.pack);
    if (!launch(game, &err)) {
        clean_up(game);
        return bw_refuse(BW_FAILURE, "%s", err.message);
    }
    game->starts++;
    publish(game, "starting", NULL);
    return answer(game);
}

bw_reply bw_game_process_quit(bw_game_process *game)
{
    if (game->run.child)
        kill(game->run.child, SIGTERM);
    return answer(game);
}

/* The game watches the files by itself, so only the values tell which revision it has. */
static void announce_match(bw_game_process *game)
{
    const bw_pack *pack = game->def.pack;
    if (strcmp(game->values, pack->newest->values) == 0)
        game->revision = pack->newest->revision;
    json_t *match = json_copy(game->match);
    json_object_update_new(
        match, json_pack("{s:I, s:I, s:i, s:b, s:b}", "id", (json_int_t)game->match_id, "revision",
                         (json_int_t)game->revision, "duration", game->minutes * BW_MINUTE_MS,
                         "over", game->is_over, "in_game", true));
    bw_feed_publish(pack->feed, BW_FEED_MATCH, match);
}

static void take_match(bw_game_process *game, const json_t *line, json_int_t time_ms)
{
    json_t *match = json_object_get(line, "match");
    if (!game->match) {
        bw_live_step_aside(game->def.live);
        publish(game, "playing", NULL);
    }
    if (!game->match || game->is_over || time_ms < game->time_ms) {
        game->match_id = bw_live_new_match_id(game->def.live);
        game->is_over = false;
        bw_live_follow(game->def.live, bw_json_string_at(match, "map"),
                       bw_json_string_at(match, "mode"));
    }
    json_decref(game->match);
    game->match = json_incref(match);
    snprintf(game->values, sizeof game->values, "%s", bw_json_string_at(line, "values"));
    announce_match(game);
}

static void take_line(bw_game_process *game, const json_t *line)
{
    static const struct {
        const char *key;
        bw_feed_topic topic;
    } relayed[] = { { "still", BW_FEED_KEYFRAME },
                    { "remarks", BW_FEED_REMARKS },
                    { "tally", BW_FEED_TALLY } };
    bw_feed *feed = game->def.pack->feed;
    const json_int_t time_ms =
        json_integer_value(json_array_get(json_array_get(json_object_get(line, "still"), 0), 0));
    if (json_is_object(json_object_get(line, "match")))
        take_match(game, line, time_ms);
    if (!game->match)
        return;
    game->time_ms = time_ms;
    for (int i = 0; i < BW_COUNT(relayed); i++)
        if (json_object_get(line, relayed[i].key))
            bw_feed_publish(feed, relayed[i].topic,
                            json_incref(json_object_get(line, relayed[i].key)));
    json_t *result = json_object_get(line, "result");
    if (json_is_object(result)) {
        game->is_over = true;
        json_object_set_new(result, "id", json_integer(game->match_id));
        bw_feed_publish(feed, BW_FEED_RESULT, json_incref(result));
        announce_match(game);
    }
}

static void read_pipe(bw_game_process *game)
{
    char chars[READ_BYTES];
    for (ssize_t size; (size = read(game->pipe, chars, sizeof chars)) > 0;)
        for (const char *at = chars; at < chars + size; at++) {
            if (*at != '\n') {
                bw_text_append(&game->line, at, game->line.length < MOST_LINE_BYTES);
                continue;
            }
            /* A level that ended may have left half a line. */
            json_t *line =
                json_loadb(bw_text_string(&game->line), (size_t)game->line.length, 0, NULL);
            if (line)
                take_line(game, line);
            json_decref(line);
            game->line.length = 0;
        }
}

void bw_game_process_poll(bw_game_process *game)
{
    if (!game->run.child)
        return;
    bool succeeded;
    const bool has_ended = bw_subcommand_poll(&game->run, NULL, &succeeded);
    read_pipe(game);
    if (game->match && game->revision != game->def.pack->newest->revision)
        announce_match(game);
    if (!has_ended)
        return;
    const char *cause = game->run.failure.length ? game->run.failure.chars : "the game ended early";
    publish(game, succeeded ? "idle" : "failed", succeeded ? NULL : cause);
    if (game->match)
        bw_live_resume(game->def.live);
    clean_up(game);
}

bool bw_game_process_is_running(const bw_game_process *game)
{
    return game->run.child != 0;
}
