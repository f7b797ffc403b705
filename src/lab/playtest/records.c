#include "lab/playtest/records.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/hash.h"
#include "match/roster.h"
#include "match/view.h"

static bw_record_seat read_seat(const json_t *player, bw_pool *pool)
{
    bw_record_seat seat = { json_is_true(json_object_get(player, "person")),
                            bw_pool_string(pool, bw_json_string_at(player, "skill")),
                            .team = BW_TEAM_NONE };
    seat.level = bw_json_number_at(player, seat.is_person ? "played_level" : "level");
    for (bw_team team = BW_TEAM_RED; team <= BW_TEAM_BLUE; team++)
        if (strcmp(bw_json_string_at(player, "team"), bw_team_name(team)) == 0)
            seat.team = team;
    return seat;
}

static void add_kills(json_t *sums, json_t *kills)
{
    const char *weapon;
    json_t *count;
    json_object_foreach (kills, weapon, count)
        json_object_set_new(sums, weapon,
                            json_real(json_number_value(json_object_get(sums, weapon)) +
                                      fmax(json_number_value(count), 0)));
}

static void add_match(bw_records *records, const json_t *json)
{
    const json_t *tables = json_object_get(json, "tables"),
                 *players = json_object_get(json, "players");
    bw_pool *pool = &records->pool;
    bw_record_seat seats[BW_MAX_PLAYERS];
    bw_record match = { bw_pool_string(pool, bw_json_string_at(json, "map")),
                        bw_pool_string(pool, bw_json_string_at(json, "mode")),
                        strtoull(bw_json_string_at(tables, "rules"), NULL, 16),
                        json_is_true(json_object_get(tables, "rules_changed")),
                        bw_json_number_at(json, "seconds"),
                        .kills = json_object() };
    bool has_person = false;
    for (size_t i = 0; i < json_array_size(players) && match.seat_count < BW_MAX_PLAYERS; i++) {
        const json_t *player = json_array_get(players, i);
        if (2 * bw_json_number_at(player, "seconds_played") < match.seconds)
            continue;
        seats[match.seat_count] = read_seat(player, pool);
        if (seats[match.seat_count++].is_person) {
            has_person = true;
            add_kills(match.kills, json_object_get(player, "weapon_kills"));
        }
    }
    if (has_person && match.seat_count > 1) {
        match.seats = bw_pool_copy(pool, seats, (size_t)match.seat_count, sizeof *seats);
        BW_PUSH(records->matches, match);
    } else {
        records->unpeopled++;
        json_decref(match.kills);
    }
}

static bool is_a_match(const json_t *json)
{
    const double minutes = bw_json_number_at(json, "seconds") / BW_MINUTE_S;
    return *bw_json_string_at(json, "map") && *bw_json_string_at(json, "mode") &&
           json_is_array(json_object_get(json, "players")) && minutes >= BW_FEWEST_MINUTES &&
           minutes <= BW_MOST_MINUTES;
}

/* Returns whether it was a match. */
static bool read_line(bw_records *records, const char *line)
{
    json_t *json = json_loads(line, 0, NULL);
    const bool is_match = is_a_match(json);
    char key[sizeof "0123456789abcdef"];
    snprintf(key, sizeof key, "%016" PRIx64, bw_hash(0, line, strcspn(line, "\r\n")));
    if (!is_match)
        records->damaged++;
    else if (json_object_get(records->seen, key))
        records->repeated++;
    else
        add_match(records, json);
    json_object_set_new(records->seen, key, json_true());
    json_decref(json);
    return is_match;
}

bool bw_records_read(bw_records *records, const char *path, bw_error *err)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    FILE *file = fopen(path, "re");
    if (!file)
        return BW_FAIL(err, "cannot read %s: %s", path, strerror(errno));
    records->seen = records->seen ? records->seen : json_object();
    char *line = NULL;
    size_t room = 0;
    bool has_match = false;
    for (const bool is_file = bw_is_file(path);
         is_file && records->matches.count <= BW_MAX_RECORDS && getline(&line, &room, file) > 0;) {
        const char *text =
            bw_starts_with(line, byte_order_mark) ? line + strlen(byte_order_mark) : line;
        if (text[strspn(text, " \t\r\n")])
            has_match |= read_line(records, text);
    }
    free(line);
    fclose(file);
    if (records->matches.count > BW_MAX_RECORDS)
        return BW_FAIL(err, "there are more than %d matches; give fewer files", BW_MAX_RECORDS);
    return has_match || BW_FAIL(err,
                                "%s holds no results of matches; play and server save them with "
                                "--results FILE.jsonl",
                                path);
}

void bw_records_free(bw_records *records)
{
    for (int32_t i = 0; i < records->matches.count; i++)
        json_decref(records->matches.items[i].kills);
    free(records->matches.items);
    json_decref(records->seen);
    bw_pool_free(&records->pool);
}
