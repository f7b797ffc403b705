#include "plugin/identity.h"

#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "tables/schema/rules.h"

#include "base/scalar.h"
#include "base/text.h"

enum { LONGEST_PASSWORD = 255 };

static const char *const team_words[] = {
    [BW_TEAM_NONE] = "free", [BW_TEAM_RED] = "red", [BW_TEAM_BLUE] = "blue"
};

bool bw_copy_safe(char *out, size_t size, const char *text)
{
    const size_t length = strlen(text);
    if (length >= size || !bw_is_info_safe(text))
        return false;
    memcpy(out, text, length + 1);
    return true;
}

bw_engine_text bw_info_value(const char *info, const char *key)
{
    bw_engine_text found = { "" };
    info += *info == '\\';
    while (*info) {
        const size_t key_length = strcspn(info, "\\");
        const char *value = info + key_length + (info[key_length] != '\0');
        const size_t length = strcspn(value, "\\");
        if (key_length == strlen(key) && memcmp(info, key, key_length) == 0) {
            snprintf(found.chars, sizeof found.chars, "%.*s", (int)length, value);
            break;
        }
        info = value + length + (value[length] != '\0');
    }
    return found;
}

const char *bw_team_word(bw_team team)
{
    return team_words[team];
}

bool bw_team_read(const char *word, bw_team *out)
{
    for (int team = 0; team < BW_COUNT(team_words); team++) {
        if (bw_compare_folded(word, team_words[team]) == 0) {
            *out = (bw_team)team;
            return true;
        }
    }
    return false;
}

/* The scoreboard shows `skill` as one of five icons; the game does nothing else with it. */
bw_engine_text bw_identity_write(const bw_identity *who, const char *password)
{
    bw_engine_text info;
    const bool has_password = *password && bw_is_info_safe(password);
    snprintf(info.chars, sizeof info.chars,
             "\\name\\%s\\model\\%s\\headmodel\\%s\\team_model\\%s\\team_headmodel\\%s\\team\\%s"
             "\\cl_guid\\%s\\ip\\localhost\\handicap\\%d\\skill\\%d\\color1\\%d\\color2\\%d"
             "\\bw_preset\\%s\\bw_filler\\%d\\bw_placed\\%d\\bw_watching\\%d\\bw_named\\%d"
             "\\bw_level\\%d%s%.*s",
             who->name, who->model, who->model, who->model, who->model, bw_team_word(who->team),
             who->guid, who->handicap ? who->handicap : 100, bw_imax(bw_round(who->level), 1),
             who->colours[0] + 1, who->colours[1] + 1, who->preset, who->is_filler, who->was_placed,
             who->is_watching, who->was_named, who->has_adapted ? bw_round(100 * who->level) : 0,
             has_password ? "\\password\\" : "", has_password ? LONGEST_PASSWORD : 0, password);
    return info;
}

static bool read_value(const char *userinfo, const char *key, char *out, size_t size)
{
    const bw_engine_text value = bw_info_value(userinfo, key);
    return bw_copy_safe(out, size, value.chars) && *out;
}

static bool read_switch(const char *userinfo, const char *key)
{
    const bw_engine_text value = bw_info_value(userinfo, key);
    return *value.chars == '1';
}

bool bw_identity_read(const char *userinfo, bw_identity *out)
{
    const bw_engine_text team = bw_info_value(userinfo, "team");
    *out = (bw_identity){ .is_filler = read_switch(userinfo, "bw_filler"),
                          .was_placed = read_switch(userinfo, "bw_placed"),
                          .is_watching = read_switch(userinfo, "bw_watching"),
                          .was_named = read_switch(userinfo, "bw_named") };
    bw_team_read(team.chars, &out->team);
    const bw_engine_text level = bw_info_value(userinfo, "bw_level");
    double hundredths = 0;
    bw_error unheard;
    out->has_adapted = bw_number_read(level.chars, &hundredths, &unheard) && hundredths > 0 &&
                       hundredths <= 100 * BW_TOP_LEVEL;
    out->level = out->has_adapted ? (float)hundredths / 100 : 0;
    read_value(userinfo, "name", out->name, sizeof out->name);
    read_value(userinfo, "model", out->model, sizeof out->model);
    read_value(userinfo, "cl_guid", out->guid, sizeof out->guid);
    return read_value(userinfo, "bw_preset", out->preset, sizeof out->preset);
}
