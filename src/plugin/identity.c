#include "plugin/identity.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"
#include "base/text.h"

enum { LONGEST_PASSWORD = 255 };

static const char *const team_words[] = {
    [BW_TEAM_NONE] = "free", [BW_TEAM_RED] = "red", [BW_TEAM_BLUE] = "blue"
};

bool bw_is_info_safe(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || strchr("\\\";\x7f", *text))
            return false;
    return true;
}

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

/** Steps to the next character that takes up ink. */
static const char *visible(const char *name)
{
    while (*name == ' ' || (name[0] == '^' && name[1] && name[1] != '^'))
        name += *name == ' ' ? 1 : 2;
    return name;
}

bool bw_player_names_match(const char *a, const char *b)
{
    for (a = visible(a), b = visible(b); *a && bw_lower(*a) == bw_lower(*b);) {
        a = visible(a + 1);
        b = visible(b + 1);
    }
    return !*a && !*b;
}

bool bw_player_name_check(const char *name, bw_error *err)
{
    if (strlen(name) > BW_LONGEST_PLAYER_NAME)
        return BW_FAIL(err, "a name can have at most %d characters", BW_LONGEST_PLAYER_NAME);
    bool is_plain = bw_is_info_safe(name) && !strchr(name, '%');
    for (const char *at = name; *at; at++)
        is_plain = is_plain && (unsigned char)*at <= '~';
    if (!is_plain)
        return BW_FAIL(err, "the game allows only plain ASCII in a name, and none of \\ \" ; %%");
    if (!*visible(name))
        return BW_FAIL(err, "a name needs something visible in it");
    if (!name[strspn(name, "0123456789")] || bw_player_names_match(name, "all"))
        return BW_FAIL(err, "a name cannot be a number or \"all\", which bw_kick would misread");
    return true;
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

/* Any `skill` makes the scoreboard show a bot; the game does nothing else with it. */
bw_engine_text bw_identity_write(const bw_identity *who, const char *password)
{
    bw_engine_text info;
    const bool has_password = *password && bw_is_info_safe(password);
    snprintf(info.chars, sizeof info.chars,
             "\\name\\%s\\model\\%s\\headmodel\\%s\\team_model\\%s\\team_headmodel\\%s\\team\\%s"
             "\\cl_guid\\%s\\ip\\localhost\\handicap\\100\\skill\\3\\color1\\4\\color2\\5"
             "\\bw_preset\\%s\\bw_filler\\%d\\bw_placed\\%d\\bw_watching\\%d%s%.*s",
             who->name, who->model, who->model, who->model, who->model, bw_team_word(who->team),
             who->guid, who->preset, who->is_filler, who->was_placed, who->is_watching,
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
                          .is_watching = read_switch(userinfo, "bw_watching") };
    bw_team_read(team.chars, &out->team);
    read_value(userinfo, "name", out->name, sizeof out->name);
    read_value(userinfo, "model", out->model, sizeof out->model);
    read_value(userinfo, "cl_guid", out->guid, sizeof out->guid);
    return read_value(userinfo, "bw_preset", out->preset, sizeof out->preset);
}
