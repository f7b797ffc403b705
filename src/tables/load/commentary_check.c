#include "tables/load/commentary_check.h"

#include <stdio.h>
#include <string.h>

#include "tables/schema/commentary_rule.h"

static const bw_draft_entry *entry_in(const bw_draft_record *call, const char *section,
                                      const char *key)
{
    char name[32];
    snprintf(name, sizeof name, "%s.%s", section, key);
    return bw_entry_of(call, name);
}

static bool is_about_a_team(const bw_draft_record *call)
{
    return (bw_topic)bw_entry_of(call, "about")->value.number == BW_ABOUT_TEAM;
}

static void check_condition(const bw_draft *draft, const bw_draft_record *call, const char *section)
{
    const bw_draft_entry *watched = entry_in(call, section, "variable");
    const bw_draft_entry *least = entry_in(call, section, "at_least");
    const bw_draft_entry *most = entry_in(call, section, "at_most");
    const bw_variable variable = (bw_variable)watched->value.number;
    const bw_measure measure = (bw_measure)entry_in(call, section, "measure")->value.number;
    if (variable == BW_VARIABLE_NONE)
        return;
    if (!least->is_given && !most->is_given)
        bw_diagnose(draft->diagnostics, watched->mark,
                    "\"%s\" would always hold; give it at_least or at_most", section);
    if (least->value.number > most->value.number)
        bw_diagnose(draft->diagnostics, bw_later(least, most)->mark,
                    "%s.at_least is above %s.at_most, so the call could never be made", section,
                    section);
    if (variable == BW_VARIABLE_POSITION && measure < BW_MEASURE_TREND)
        bw_diagnose(draft->diagnostics, watched->mark,
                    "a position is not one number; set %s.measure to spread or trend", section);
    if (variable >= BW_VARIABLE_HEALTH && is_about_a_team(call))
        bw_diagnose(draft->diagnostics, watched->mark,
                    "a team has no %s; watch another variable, or write \"about: player\"",
                    watched->value.text);
}

static void check_line(const bw_draft *draft, const bw_draft_record *call, const char *key)
{
    const bw_draft_entry *line = entry_in(call, "lines", key);
    const bool team = is_about_a_team(call);
    for (const char *at = strchr(line->value.text, '{'); at; at = strchr(at, '{')) {
        const int32_t blank = bw_blank_read(&at);
        if (blank == BW_BLANK_UNKNOWN || (team && blank >= BW_VARIABLE_HEALTH)) {
            bw_diagnose(draft->diagnostics, line->mark,
                        "the line has a blank that cannot be filled; use {name}, {rival}, {score}, "
                        "{lead}, {kills}, {deaths}, {streak}%s",
                        team ? " or {losses}" : ", {losses}, {health}, {age} or {speed}");
            return;
        }
    }
}

void bw_draft_check_commentary(const bw_draft *draft)
{
    static const char *const sections[BW_COMMENTARY_CONDITIONS] = { "when", "and", "also" };
    static const char *const lines[BW_COMMENTARY_LINES] = { "first", "second", "third" };
    for (int32_t i = 0; i < draft->tables[BW_TABLE_COMMENTARY].count; i++) {
        const bw_draft_record *call = &draft->tables[BW_TABLE_COMMENTARY].items[i];
        for (int32_t j = 0; j < BW_COMMENTARY_CONDITIONS; j++)
            check_condition(draft, call, sections[j]);
        for (int32_t j = 0; j < BW_COMMENTARY_LINES; j++)
            check_line(draft, call, lines[j]);
    }
}
