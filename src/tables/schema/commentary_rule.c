#include "tables/schema/commentary_rule.h"

#include <string.h>

#include "base/scalar.h"

#define BW_RECORD bw_commentary_rule

static const char *const topics[] = { "player", "solo_player", "team", NULL };
static const char *const measures[] = { "now", "mean", "trend", "spread", NULL };
static const char *const variables[BW_VARIABLE_COUNT + 1] = { "none",   "score",    "lead",
                                                              "kills",  "deaths",   "streak",
                                                              "losses", "health",   "age",
                                                              "speed",  "position", NULL };

#define PART(section, index, key, member, type) \
    BW_ROW(section "." key, conditions[index].member, type)
#define CONDITION(section, index, unset)                                                       \
    { PART(section, index, "variable", variable, BW_FIELD_WORD), .words = variables,           \
      .fallback = (unset),                                                                     \
      .doc = "What to watch: score, lead (over the best rival), kills, deaths, streak (kills " \
             "since dying), losses (deaths since a kill), health (with armour), age (seconds " \
             "alive), speed or position. With none, this condition is left out." },            \
        { PART(section, index, "measure", measure, BW_FIELD_WORD), .words = measures,          \
          .fallback = "now",                                                                   \
          .doc = "Its value now, or over the period its mean, its trend (change a minute) or " \
                 "its spread (how far it usually is from its mean)." },                        \
        { PART(section, index, "period", period_ms, BW_FIELD_TIME), .min = 0.1, .max = 1800,   \
          .fallback = "60s",                                                                   \
          .doc = "How far back the measure looks. Everything older adds up to a tenth of the " \
                 "result." },                                                                  \
        { PART(section, index, "at_least", at_least, BW_FIELD_REAL), .min = -1e7, .max = 1e7,  \
          .fallback = "-10000000", .doc = "The condition fails below this." },                 \
    {                                                                                          \
        PART(section, index, "at_most", at_most, BW_FIELD_REAL),                               \
            .min = -1e7, .max = 1e7, .fallback = "10000000",                                   \
            .doc = "The condition fails above this."                                           \
    }

static const bw_field fields[] = {
    { BW_WORD(about, topics), .fallback = "player",
      .doc = "Whom it is about: any player, a solo_player (one with no team) or a team." },
    CONDITION("when", 0, NULL),
    CONDITION("and", 1, "none"),
    CONDITION("also", 2, "none"),
    { BW_ROW("lines.first", lines[0], BW_FIELD_TEXT),
      .doc = "What is said, in quotes. {name} is whom it is about, {rival} is the best of the "
             "others, and a variable such as {streak} is its value now." },
    { BW_ROW("lines.second", lines[1], BW_FIELD_TEXT), .fallback = "none",
      .doc = "Another way to say it. The lines take turns." },
    { BW_ROW("lines.third", lines[2], BW_FIELD_TEXT), .fallback = "none",
      .doc = "A third way to say it." },
    { BW_WHOLE(priority, 0, 100, NULL), .fallback = "50",
      .doc = "When two comments are due at once, the higher priority is said." },
    { BW_TIME(not_before, 0, 3600), .fallback = "0s",
      .doc = "How much of the match must have been played." },
    { BW_TIME(pause, 0, 3600), .fallback = "10s",
      .doc = "How long the commentator must have been silent." },
    { BW_TIME(rest, 0, 3600), .fallback = "30s",
      .doc = "How long until this comment is made again, about anyone." },
    { BW_TIME(rest_each, 0, 3600), .fallback = "90s",
      .doc = "How long until it is made again about the same player or team. Its conditions must "
             "also have failed in between." },
};

const bw_schema bw_commentary_rule_schema = { fields, BW_COUNT(fields),
                                              sizeof(bw_commentary_rule) };

static bool take_blank(const char **text, const char *word)
{
    const size_t length = strlen(word);
    if (strncmp(*text + 1, word, length) != 0 || (*text)[length + 1] != '}')
        return false;
    *text += length + 2;
    return true;
}

int32_t bw_blank_read(const char **text)
{
    if (take_blank(text, "name"))
        return BW_BLANK_NAME;
    if (take_blank(text, "rival"))
        return BW_BLANK_RIVAL;
    for (int32_t i = BW_VARIABLE_SCORE; i < BW_VARIABLE_POSITION; i++)
        if (take_blank(text, variables[i]))
            return i;
    return BW_BLANK_UNKNOWN;
}
