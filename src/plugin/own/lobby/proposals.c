/* What can be voted for. A player's words are only ever looked up or read as numbers: what reaches
 * the console is our own text, the name of an installed map, or the operator's own command. */
#include <stdlib.h>
#include <string.h>

#include "plugin/blocks.h"
#include "plugin/own/lobby/parts.h"

/** Loading a map resets nextmap, so a vote for one leaves the rotation here. */
#define KEPT_ROTATION "bw_kept_nextmap"

typedef struct bw_proposal_kind {
    const char *name;
    uint32_t menu_bit;
    bool (*read)(bw_own *own, const char *word, bw_proposal *out, bw_error *err);
    void (*carry_out)(bw_own *own, const bw_proposal *proposal);
    const char *question; /**< For a kind with nothing to read. */
} bw_proposal_kind;

/** Whether the word is in a cvar's list, such as `/map/kick/`. A `*` allows everything. */
static bool is_listed(const char *cvar, const char *word)
{
    bw_engine_text list = bw_cvar(cvar);
    for (char *rest, *entry = strtok_r(list.chars, "/", &rest); entry;
         entry = strtok_r(NULL, "/", &rest))
        if (bw_is_word(entry, word) || bw_is_word(entry, "*"))
            return true;
    return false;
}

static void restart(bw_own *own, const bw_proposal *proposal)
{
    (void)proposal;
    bw_level_leave(own, "map_restart 0");
}

static void go_on(bw_own *own, const bw_proposal *proposal)
{
    (void)proposal;
    bw_level_next(own);
}

static bool read_map(bw_own *own, const char *word, bw_proposal *out, bw_error *err)
{
    const char *name = bw_map_installed(own, word);
    if (!name)
        return BW_FAIL(err, "Map is not available.");
    out->text = bw_engine_format("%s", name);
    out->number = own->level->mode->game_type;
    out->question = bw_engine_format("Change map to: %s?", name);
    return true;
}

static bool read_game_type(bw_own *own, const char *word, bw_proposal *out, bw_error *err)
{
    const bw_mode *mode =
        bw_count_read(word, &out->number) ? bw_mode_of_game_type(out->number) : NULL;
    const bw_engine_text playing = bw_cvar("mapname");
    const char *map = bw_map_installed(own, playing.chars);
    if (!mode || !map || !is_listed("g_voteGametypes", word))
        return BW_FAIL(err, "Gametype is not available.");
    if (mode == own->level->mode)
        return BW_FAIL(err, "This is the current gametype.");
    out->text = bw_engine_format("%s", map);
    out->question = bw_engine_format("Change gametype to: %s?", mode->title);
    return true;
}

/* A map that the mode cannot be played on would leave a server that nobody can vote out of. */
static void change_level(bw_own *own, const bw_proposal *proposal)
{
    const bw_mode *mode = bw_mode_of_game_type(proposal->number);
    const char *map = proposal->text.chars;
    bw_error err;
    if (!bw_map_suits(map, mode, &err)) {
        const bw_engine_text why = bw_screen_text(err.message);
        map = mode != own->level->mode && mode->usual_server_map
                  ? bw_map_installed(own, mode->usual_server_map)
                  : NULL;
        bw_notify(own, BW_NONE, "%s%s%s", why.chars, map ? "; going to " : "", map ? map : "");
        if (!map)
            return;
    }
    const bw_engine_text rotation = bw_cvar("nextmap");
    const bw_engine_text command =
        bw_engine_format("set g_gametype %d; map %s", mode->game_type, map);
    bw_cvar_set(KEPT_ROTATION, rotation.chars);
    bw_level_leave(own, command.chars);
}

static bool read_kick(bw_own *own, const char *word, bw_proposal *out, bw_error *err)
{
    out->victim = bw_client_named(own, word);
    if (out->victim == BW_NONE)
        return BW_FAIL(err, "No player has that name or number.");
    if (bw_member_of(own, out->victim)->is_local)
        return BW_FAIL(err, "Cannot kick the player whose machine runs the game.");
    out->question = bw_engine_format("Kick %s^7?", own->clients[out->victim].name);
    return true;
}

static void kick(bw_own *own, const bw_proposal *proposal)
{
    (void)own;
    bw_engine_drop(proposal->victim, "was kicked");
}

static bool read_warm_up(bw_own *own, const char *word, bw_proposal *out, bw_error *err)
{
    (void)own;
    if (!bw_count_read(word, &out->number) || out->number > 1)
        return BW_FAIL(err, "Write 1 for a warm-up, or 0 for none.");
    out->question = bw_engine_format("%s warmup?", out->number ? "Enable" : "Disable");
    return true;
}

static void set_warm_up(bw_own *own, const bw_proposal *proposal)
{
    (void)own;
    bw_cvar_set_number("g_doWarmup", proposal->number);
}

/** A limit of 0 is none, and so is above any other. */
static bool read_limit(const char *word, const char *least_cvar, const char *most_cvar,
                       bw_proposal *out, bw_error *err)
{
    const char *name = out->kind->name;
    const int32_t most = bw_cvar_number(most_cvar);
    if (!bw_count_read(word, &out->number) ||
        (out->number > 0 && out->number < bw_cvar_number(least_cvar)) ||
        (most > 0 && (out->number == 0 || out->number > most)))
        return BW_FAIL(err, "Cannot set %s to that.", name);
    out->question = out->number ? bw_engine_format("Change %s to: %d", name, out->number)
                                : bw_engine_format("Remove %s?", name);
    return true;
}

static bool read_time_limit(bw_own *own, const char *word, bw_proposal *out, bw_error *err)
{
    (void)own;
    return read_limit(word, "g_voteMinTimelimit", "g_voteMaxTimelimit", out, err);
}

static void set_time_limit(bw_own *own, const bw_proposal *proposal)
{
    (void)own;
    bw_cvar_set_number("timelimit", proposal->number);
}

static bool read_score_limit(bw_own *own, const char *word, bw_proposal *out, bw_error *err)
{
    if (!bw_is_word(out->kind->name, bw_limit_name(own)))
        return BW_FAIL(err, "This game ends at its %s.", bw_limit_name(own));
    return read_limit(word, "g_voteMinFraglimit", "g_voteMaxFraglimit", out, err);
}

static void set_score_limit(bw_own *own, const bw_proposal *proposal)
{
    bw_limit_choose(own, proposal->number);
}

static bool read_shuffle(bw_own *own, const char *word, bw_proposal *out, bw_error *err)
{
    (void)word;
    out->question = bw_engine_format("Shuffle teams?");
    return own->level->mode->has_teams || BW_FAIL(err, "Can only be used in team games.");
}

static void shuffle(bw_own *own, const bw_proposal *proposal)
{
    (void)proposal;
    bw_sides_shuffle(own);
}

/** Empty if the operator has none. Release its data with free(). */
static bw_bytes read_custom_file(void)
{
    const bw_engine_text path = bw_cvar("g_votecustomfile");
    bw_bytes file;
    bw_error err;
    return *path.chars && bw_engine_read(path.chars, BW_LONGEST_BLOCK_FILE, &file, &err)
               ? file
               : (bw_bytes){ bw_copy_string(""), 0 };
}

static bool read_custom(bw_own *own, const char *word, bw_proposal *out, bw_error *err)
{
    (void)own;
    const bw_bytes file = read_custom_file();
    for (const char *block = file.data; *word && !*out->text.chars && bw_block_next(&block);) {
        const bw_engine_text name = bw_block_value(block, "votecommand");
        const bw_engine_text title = bw_block_value(block, "displayname");
        if (!bw_is_word(name.chars, word))
            continue;
        out->text = bw_block_value(block, "command");
        out->question = bw_plain_line(*title.chars ? title.chars : name.chars, BW_LONGEST_WORD);
    }
    free(file.data);
    return *out->text.chars || BW_FAIL(err, "This server has no such vote.");
}

static void run_custom(bw_own *own, const bw_proposal *proposal)
{
    (void)own;
    const bw_engine_text line = bw_engine_format("%.1000s\n", proposal->text.chars);
    bw_engine_run(line.chars);
}

static const bw_proposal_kind kinds[] = {
    { "map_restart", 1, NULL, restart, "Restart map?" },
    { "nextmap", 2, NULL, go_on, "Next map?" },
    { "map", 4, read_map, change_level, NULL },
    { "g_gametype", 8, read_game_type, change_level, NULL },
    { "clientkick", 16, read_kick, kick, NULL },
    { "kick", 0, read_kick, kick, NULL },
    { "g_doWarmup", 32, read_warm_up, set_warm_up, NULL },
    { "timelimit", 64, read_time_limit, set_time_limit, NULL },
    { "fraglimit", 128, read_score_limit, set_score_limit, NULL },
    { "capturelimit", 0, read_score_limit, set_score_limit, NULL },
    { "custom", 256, read_custom, run_custom, NULL },
    { "shuffle", 512, read_shuffle, shuffle, NULL },
};

static bool is_allowed(const bw_proposal_kind *kind)
{
    return is_listed("g_voteNames", kind->name);
}

void bw_proposals_open(void)
{
    bw_text types = { 0 };
    for (int32_t i = 0; i < BW_MODE_COUNT; i++)
        bw_text_format(&types, "%s%d/", i ? "" : "/", bw_modes[i].game_type);
    bw_cvar_publish("g_voteGametypes", types.chars, BW_SERVER_INFO);
    bw_text_free(&types);
    bw_cvar_publish("voteflags", "0", BW_SERVER_INFO);
    bw_cvar_publish("g_voteMinTimelimit", "0", BW_SERVER_INFO);
    bw_cvar_publish("g_voteMaxTimelimit", "0", BW_SERVER_INFO);
    bw_cvar_publish("g_voteMinFraglimit", "0", BW_SERVER_INFO);
    bw_cvar_publish("g_voteMaxFraglimit", "0", BW_SERVER_INFO);
    bw_cvar_declare("g_voteNames", "*");
    bw_cvar_declare("g_votecustomfile", "votecustom.cfg");
    const bw_engine_text rotation = bw_cvar(KEPT_ROTATION);
    if (*rotation.chars) {
        bw_cvar_set("nextmap", rotation.chars);
        bw_cvar_set(KEPT_ROTATION, "");
    }
}

void bw_proposals_publish(void)
{
    uint32_t bits = 0;
    for (int32_t i = 0; i < BW_COUNT(kinds); i++)
        bits |= is_allowed(&kinds[i]) ? kinds[i].menu_bit : 0;
    bw_cvar_set_number("voteflags", (int32_t)bits);
}

void bw_proposals_send_custom(int32_t slot)
{
    const bw_bytes file = read_custom_file();
    bw_text names = { 0 };
    for (const char *block = file.data; bw_block_next(&block);) {
        const bw_engine_text name = bw_block_value(block, "votecommand");
        if (bw_is_spelt_with(name.chars, "_-"))
            bw_text_format(&names, " %s", name.chars);
    }
    if (names.length > 0)
        bw_engine_send(slot, "customvotes%s", names.chars);
    bw_text_free(&names);
    free(file.data);
}

static bool list_kinds(bw_error *err)
{
    bw_text names = { 0 };
    for (int32_t i = 0; i < BW_COUNT(kinds); i++)
        if (is_allowed(&kinds[i]))
            bw_text_format(&names, "%s%s", names.length ? ", " : "", kinds[i].name);
    bw_error_set(err, "Vote commands are: %s.", bw_text_string(&names));
    bw_text_free(&names);
    return false;
}

bool bw_proposal_read(bw_own *own, bw_proposal *out, bw_error *err)
{
    const bw_engine_text name = bw_engine_word(1);
    const bw_engine_text word = bw_engine_words_from(2);
    for (const bw_proposal_kind *kind = kinds; kind < kinds + BW_COUNT(kinds); kind++) {
        if (!bw_is_word(name.chars, kind->name) || !is_allowed(kind))
            continue;
        *out = (bw_proposal){ .kind = kind, .victim = BW_NONE };
        if (kind->read)
            return kind->read(own, word.chars, out, err);
        out->question = bw_engine_format("%s", kind->question);
        return true;
    }
    return list_kinds(err);
}

void bw_proposal_carry_out(bw_own *own, const bw_proposal *proposal)
{
    proposal->kind->carry_out(own, proposal);
}
