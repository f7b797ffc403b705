#include "match/roster.h"

#include <string.h>

#include "tables/game_text.h"

typedef struct span {
    const char *start;
    int length;
} span;

static span trimmed(const char *start, const char *end)
{
    while (start < end && *start == ' ')
        start++;
    while (end > start && end[-1] == ' ')
        end--;
    return (span){ start, (int)(end - start) };
}

/** 0 for anything but digits. Counts too large for any roster all read as one too many. */
static int32_t count_in(span digits)
{
    int32_t count = 0;
    for (int i = 0; i < digits.length; i++) {
        if (digits.start[i] < '0' || digits.start[i] > '9')
            return 0;
        count = bw_imin(count * 10 + (digits.start[i] - '0'), BW_MAX_PLAYERS + 1);
    }
    return count;
}

static bool add_entry(span entry, bw_roster *roster, bw_error *err)
{
    const char *end = entry.start + entry.length;
    const char *colon = memchr(entry.start, ':', (size_t)entry.length);
    const span skill = trimmed(entry.start, colon ? colon : end);
    const int32_t count = colon ? count_in(trimmed(colon + 1, end)) : 1;
    if (skill.length == 0)
        return BW_FAIL(err, "a skill's name is missing; write it as in pro,novice or average:8");
    if (skill.length > BW_MAX_SKILL_NAME)
        return BW_FAIL(err, "a skill's name can have at most %d letters", BW_MAX_SKILL_NAME);
    if (count == 0)
        return BW_FAIL(err,
                       "'%.*s' needs a whole number from 1 to %d after the colon, as in %.*s:4",
                       entry.length, entry.start, BW_MAX_PLAYERS, skill.length, skill.start);
    if (roster->count + count > BW_MAX_PLAYERS)
        return BW_FAIL(err, "a match holds at most %d bots", BW_MAX_PLAYERS);
    for (int32_t i = 0; i < count; i++)
        memcpy(roster->skills[roster->count++], skill.start, (size_t)skill.length);
    return true;
}

bool bw_roster_parse(const char *text, bw_roster *out, bw_error *err)
{
    memset(out, 0, sizeof *out);
    if (strchr(text, '/') != strrchr(text, '/'))
        return BW_FAIL(err, "there are two teams, so write one /, as in pro:4/average:4");
    bw_team team = strchr(text, '/') ? BW_TEAM_RED : BW_TEAM_NONE;
    for (;;) {
        const char *end = text + strcspn(text, ",/");
        const int32_t first = out->count;
        if (!add_entry(trimmed(text, end), out, err))
            return false;
        for (int32_t seat = first; seat < out->count; seat++)
            out->teams[seat] = team;
        if (*end == '/')
            team = BW_TEAM_BLUE;
        if (*end == '\0')
            return true;
        text = end + 1;
    }
}

const char *bw_roster_usual(const bw_mode *mode)
{
    return mode->usual_bots ? mode->usual_bots : BW_USUAL_ROSTER;
}

bool bw_roster_parse_for(const char *text, const bw_mode *mode, bw_roster *out, bw_error *err)
{
    if (!bw_roster_parse(text, out, err))
        return false;
    if (!mode->has_teams && out->teams[0] != BW_TEAM_NONE)
        return BW_FAIL(err, "a / divides teams, and the mode %s has none", mode->name);
    if (mode->is_duel && out->count != BW_DUELLISTS)
        return BW_FAIL(err, "a duel takes two bots, as in %s, not %d", bw_roster_usual(mode),
                       out->count);
    return true;
}

static bool is_taken(const char *name, const char *const *names, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (names[i] && bw_player_names_match(name, names[i]))
            return true;
    return false;
}

static const char *numbered(const char *name, const char *const *names, int32_t count,
                            bw_pool *pool)
{
    const char *choice = name;
    for (int32_t number = 2; is_taken(choice, names, count); number++)
        choice = bw_pool_format(pool, "%s%d", name, number);
    return choice;
}

void bw_name_seats(const bw_tables *tables, const char *const *skills, int32_t count, bw_pool *pool,
                   const char **names)
{
    memset((void *)names, 0, (size_t)count * sizeof *names);
    for (int32_t seat = 0; seat < count; seat++) {
        const bw_character *character = bw_tables_character(tables, skills[seat]);
        if (character)
            names[seat] = numbered(bw_character_title(character, pool), names, count, pool);
    }
    int32_t next = 0;
    for (int32_t seat = 0; seat < count; seat++) {
        while (!names[seat] && next < tables->names.count) {
            const char *listed = tables->names.items[next++];
            names[seat] = is_taken(listed, names, count) ? NULL : bw_pool_string(pool, listed);
        }
        if (!names[seat])
            names[seat] = numbered("Bot", names, count, pool);
    }
}

void bw_roster_move_along(const bw_roster *roster, int64_t seats, bw_roster *out)
{
    out->count = roster->count;
    for (int32_t seat = 0; seat < roster->count; seat++) {
        const int64_t from = (seat + seats) % roster->count;
        memcpy(out->skills[seat], roster->skills[from], sizeof roster->skills[from]);
        out->teams[seat] = roster->teams[from];
    }
}
