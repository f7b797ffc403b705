#include "studio/match/roster_text.h"

#include <stdio.h>
#include <string.h>

#include "base/json.h"
#include "match/view.h"
#include "tables/schema/setting.h"

const char *bw_roster_text(const bw_roster *roster, int32_t first, bw_pool *pool)
{
    bw_text text = { 0 };
    for (int32_t seat = first, end; seat < roster->count; seat = end) {
        for (end = seat + 1; end < roster->count && roster->teams[end] == roster->teams[seat] &&
                             strcmp(roster->skills[end], roster->skills[seat]) == 0;)
            end++;
        if (seat > first)
            bw_text_append(&text, roster->teams[seat] == roster->teams[seat - 1] ? "," : "/", 1);
        bw_text_format(&text, "%s", roster->skills[seat]);
        if (end - seat > 1)
            bw_text_format(&text, ":%d", end - seat);
    }
    const char *kept = bw_pool_string(pool, bw_text_string(&text));
    bw_text_free(&text);
    return kept;
}

json_t *bw_roster_json(const bw_roster *roster, const bw_mode *mode)
{
    json_t *seats = json_array();
    for (int32_t seat = 0; seat < roster->count; seat++) {
        /* The arena deals a roster that is not divided to red and blue in turn. */
        const bw_team dealt = seat % 2 ? BW_TEAM_BLUE : BW_TEAM_RED;
        const bw_team team = roster->teams[seat] == BW_TEAM_NONE ? dealt : roster->teams[seat];
        json_array_append_new(seats, json_pack("{s:o, s:s?}", "name",
                                               bw_json_printable(roster->skills[seat]), "team",
                                               mode->has_teams ? bw_team_name(team) : NULL));
    }
    return seats;
}

static bool can_play(const bw_tables *tables, const char *name)
{
    bw_skill skill;
    bw_error unheard;
    return bw_tables_skill(tables, name, &skill, &unheard);
}

/** The one character or preset that came as another went, or NULL. */
static const char *only_newcomer(const bw_tables *before, const bw_tables *after, bool is_character)
{
    const int32_t count = is_character ? after->character_count : after->skill_count;
    const char *found = NULL;
    for (int32_t i = 0; i < count; i++) {
        const char *name = is_character ? after->characters[i].id : after->skills[i].name;
        if (is_character ? bw_tables_character(before, name) != NULL : can_play(before, name))
            continue;
        if (found)
            return NULL;
        found = name;
    }
    return found;
}

static const char *stand_in(const char *name, const bw_tables *before, const bw_tables *after,
                            bw_pool *pool)
{
    const bw_character *character = bw_tables_character(before, name);
    const char *renamed = only_newcomer(before, after, character != NULL);
    if (renamed)
        return bw_pool_format(pool, "%s%s", renamed, name + strcspn(name, "@"));
    if (character && can_play(after, character->skill))
        return character->skill;
    bw_skill skill;
    bw_error unheard;
    const bw_setting *parent =
        bw_tables_preset(before, name, &skill, &unheard)
            ? bw_tables_setting(before, bw_pool_format(pool, "skills.%s.inherits", skill.name))
            : NULL;
    return parent && can_play(after, parent->value.text) ? parent->value.text
                                                         : after->skills[0].name;
}

bool bw_roster_follow(bw_roster *roster, const bw_tables *before, const bw_tables *after,
                      bw_text *note)
{
    bw_pool pool = { 0 };
    bool has_changed = false;
    for (int32_t seat = 0; seat < roster->count; seat++) {
        if (can_play(after, roster->skills[seat]))
            continue;
        const char *gone = bw_pool_string(&pool, roster->skills[seat]);
        const char *name = stand_in(gone, before, after, &pool);
        bw_text_format(note, "%sThere is no %s any more, so %s plays in its place.",
                       has_changed ? " " : "", gone, name);
        for (int32_t other = seat; other < roster->count; other++)
            if (strcmp(roster->skills[other], gone) == 0)
                snprintf(roster->skills[other], sizeof roster->skills[other], "%s", name);
        has_changed = true;
    }
    bw_pool_free(&pool);
    return has_changed;
}
