/* From the words of an ai_debug command to a request, or to what is wrong with them. */
#include <stdlib.h>
#include <string.h>

#include "brain/debug/parts.h"

static const char *const topics[] = {
    [BW_TOPIC_WEAPON] = "weapon", [BW_TOPIC_ENEMY] = "enemy", [BW_TOPIC_GOAL] = "goal"
};

static const char *past_joiners(const char *word)
{
    return word + strspn(word, " -_");
}

/** `Aim-Error` and "aim error" are both aim_error. */
static bool is_like(const char *a, const char *b)
{
    for (a = past_joiners(a), b = past_joiners(b); *a && bw_lower(*a) == bw_lower(*b);) {
        a = past_joiners(a + 1);
        b = past_joiners(b + 1);
    }
    return !*a && !*b;
}

/** Otherwise remembers the name, in case it was the one meant. */
static bool matches(bw_nearest *word, const char *name)
{
    bw_nearest_offer(word, name);
    return is_like(word->typed, name);
}

static const bw_debug_command *find_command(bw_nearest *word)
{
    for (int32_t i = 0; i < bw_debug_command_count; i++)
        if (matches(word, bw_debug_commands[i].name))
            return &bw_debug_commands[i];
    return NULL;
}

static const bw_debug_command *command_named(const char *name)
{
    return find_command(&(bw_nearest){ .typed = name });
}

static bool is_number(const char *word)
{
    return *word && !word[strspn(word, "0123456789")];
}

static uint64_t all_bots(const bw_debug_host *host)
{
    uint64_t seats = 0;
    for (uint32_t seat = 0; seat < BW_MAX_PLAYERS; seat++)
        seats |= (uint64_t)(host->bots[seat] != NULL) << seat;
    return seats;
}

/** Adds the bots that the word stands for; false if it does not stand for any. */
static bool read_bots(const bw_debug_host *host, bw_nearest *word, uint64_t *seats)
{
    const bool numbered = is_number(word->typed);
    uint64_t exact = 0;
    uint64_t like = 0;
    for (uint64_t rest = all_bots(host); rest;) {
        const int32_t seat = bw_take_seat(&rest);
        const char *name = host->names[seat] ? host->names[seat] : "";
        if (numbered ? strtol(word->typed, NULL, 10) == seat
                     : bw_compare_folded(word->typed, name) == 0)
            exact |= UINT64_C(1) << (uint32_t)seat;
        else if (!numbered && matches(word, name))
            like |= UINT64_C(1) << (uint32_t)seat;
    }
    const bool everyone = !exact && !numbered && is_like(word->typed, "all");
    *seats |= everyone ? all_bots(host) : exact ? exact : like;
    return everyone || exact || like;
}

static bool read_switch(bw_nearest *word, bw_debug_request *request)
{
    for (uint32_t part = 0; part < BW_SWITCH_COUNT; part++) {
        if (matches(word, bw_switches[part].name)) {
            request->switches |= 1U << part;
            return true;
        }
    }
    return false;
}

static bool read_subject(const bw_tables *tables, bw_nearest *word, bw_debug_request *request)
{
    for (int32_t i = 0; i < tables->weapon_count; i++) {
        if (matches(word, tables->weapons[i].name)) {
            request->weapon = i;
            return true;
        }
    }
    for (int32_t i = 0; i < BW_COUNT(topics) && request->command->takes == BW_TAKES_TOPIC; i++) {
        if (matches(word, topics[i])) {
            request->topic = (bw_debug_topic)i;
            return true;
        }
    }
    return false;
}

static bool refuse(const bw_nearest *word, const char *what, const char *advice, bw_error *err)
{
    const bw_phrase typed = bw_name_phrase(word->typed);
    if (is_number(word->typed))
        return BW_FAIL(err, "none of our bots has seat %s; \"bots\" lists them", typed.chars);
    if (bw_nearest_is_likely(word))
        return BW_FAIL(err, "there is no %s \"%s\"; did you mean %s?", what, typed.chars,
                       bw_name_phrase(word->name).chars);
    return BW_FAIL(err, "there is no %s \"%s\"; %s", what, typed.chars, advice);
}

static bool refuse_operand(const bw_debug_takes takes, const bw_nearest *word, bw_error *err)
{
    if (takes == BW_TAKES_NOTHING)
        return refuse(word, "bot", "\"bots\" lists them, and the command takes nothing more", err);
    if (takes == BW_TAKES_SWITCHES)
        return refuse(word, "switch or bot", "\"switches\" and \"bots\" list them", err);
    return refuse(word, "weapon or bot", "\"accuracy\" and \"bots\" list them", err);
}

/** People also put the bot after the command, so any word that is no operand may be one. */
static bool read_operands(const bw_debug_host *host, const char *const *words, int32_t count,
                          bw_debug_request *out, bw_error *err)
{
    const bw_debug_command *command = out->command;
    bw_debug_takes takes = command->takes;
    bool has_operand = false;
    for (int32_t i = 0; i < count; i++) {
        bw_nearest word = { .typed = words[i] };
        const bw_phrase pair = bw_phrase_of("%s_%s", words[i], i + 1 < count ? words[i + 1] : "?");
        if (takes == BW_TAKES_SWITCHES && read_switch(&(bw_nearest){ .typed = pair.chars }, out)) {
            has_operand = true;
            i++;
        } else if (takes == BW_TAKES_SWITCHES
                       ? read_switch(&word, out)
                       : takes != BW_TAKES_NOTHING && read_subject(host->tables, &word, out)) {
            has_operand = true;
            takes = takes == BW_TAKES_SWITCHES ? takes : BW_TAKES_NOTHING;
        } else if (!read_bots(host, &word, &out->seats)) {
            return refuse_operand(takes, &word, err);
        }
    }
    if (!has_operand && command->takes != BW_TAKES_NOTHING && *command->operand != '[')
        return BW_FAIL(err, "write %s %s, to %s", command->name, command->operand, command->help);
    if (command->act == bw_debug_give && host->has_weapon &&
        !host->has_weapon(host->context, out->weapon))
        return BW_FAIL(err, "%s is in the tables, but this game has no such weapon",
                       bw_weapon_phrase(host->tables, out->weapon).chars);
    return true;
}

/** Reads the bots that come first, and the command. Sets `*used` to how many words that took. */
static bool read_command(const bw_debug_host *host, const char *const *words, int32_t count,
                         bw_debug_request *out, int32_t *used, bw_error *err)
{
    for (*used = 0; *used < count && !out->command; ++*used) {
        bw_nearest word = { .typed = words[*used] };
        const bw_debug_command *command = find_command(&word);
        /* A bot may be called Route: it is the bot when a command follows. */
        const bool may_be_bot = !command || (*used + 1 < count && command_named(words[*used + 1]));
        if (may_be_bot && read_bots(host, &word, &out->seats))
            continue;
        if (!command)
            return refuse(&word, "command or bot", "\"help\" and \"bots\" list them", err);
        out->command = command;
    }
    if (!out->command)
        out->command = command_named(count > 0 ? "bots" : "help");
    return true;
}

int32_t bw_debug_split(char *line, const char **words)
{
    static const char gaps[] = " \t\r\n\"";
    int32_t count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(line, gaps, &rest); word; word = strtok_r(NULL, gaps, &rest))
        if (bw_compare_folded(word, "ai_debug") != 0)
            words[count++] = word;
    return count;
}

bool bw_debug_parse(const bw_debug_host *host, const char *const *words, int32_t count,
                    bw_debug_request *out, bw_error *err)
{
    *out = (bw_debug_request){ .weapon = BW_NONE };
    int32_t used = 0;
    if (count > BW_DEBUG_WORDS)
        return BW_FAIL(err, "a command has at most %d words", BW_DEBUG_WORDS);
    if (!read_command(host, words, count, out, &used, err))
        return false;
    if (out->command == command_named("help"))
        return true;
    if (!all_bots(host))
        return BW_FAIL(err, "none of our bots is playing yet");
    if (!read_operands(host, words + used, count - used, out, err))
        return false;
    out->acts = out->command->act != NULL;
    if (!out->seats)
        out->seats = all_bots(host);
    return true;
}
