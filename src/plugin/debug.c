/* ai_debug on the server's console. */
#include "brain/debug/debug.h"

#include "plugin/host.h"

/** Nobody types a name's colour codes, and in a table they would upset the columns. */
static bw_engine_text without_colours(const char *name)
{
    bw_engine_text plain = { "" };
    for (char *end = plain.chars; *name; name++) {
        if (name[0] == '^' && name[1] && name[1] != '^')
            name++;
        else
            *end++ = *name;
    }
    return plain;
}

static bool has_weapon(void *context, int32_t weapon)
{
    const bw_host *host = context;
    return host->own || bw_mirror_has_weapon(host->mirror, weapon);
}

static void take_back(void *context, int32_t seat, int32_t weapon)
{
    const bw_host *host = context;
    if (host->own)
        bw_game_supply(bw_own_game(host->own), seat, weapon, false);
    else
        bw_mirror_supply(host->mirror, bw_module_data(), seat, weapon, false);
}

static void describe(bw_host *host, bw_pool *pool, bw_debug_host *out)
{
    *out = (bw_debug_host){ .tables = host->assets.tables,
                            .has_weapon = has_weapon,
                            .take_back = take_back,
                            .context = host };
    for (int32_t slot = 0; slot < BW_MAX_PLAYERS; slot++) {
        if (!(bw_module_clients() & bw_slot_bit(slot)))
            continue;
        const bool is_ours = host->ours & bw_slot_bit(slot);
        const bw_engine_text info = bw_engine_player_info(slot);
        const bw_engine_text told = bw_info_value(info.chars, "n");
        const bw_engine_text name =
            without_colours(is_ours ? host->seats[slot].who.name : told.chars);
        out->names[slot] = bw_pool_string(pool, name.chars);
        out->bots[slot] = is_ours ? host->seats[slot].bot : NULL;
    }
}

void bw_command_debug(bw_host *host)
{
    bw_pool pool = { 0 };
    const char *words[BW_DEBUG_WORDS];
    const int32_t count = bw_engine_word_count() - 1;
    for (int32_t i = 0; i < bw_imin(count, BW_DEBUG_WORDS); i++) {
        const bw_engine_text typed = bw_engine_word(i + 1);
        const bw_engine_text word = without_colours(typed.chars);
        words[i] = bw_pool_string(&pool, word.chars);
    }
    bw_debug_host players;
    bw_drive_catch_up(host, true);
    describe(host, &pool, &players);

    bw_debug_request request;
    bw_error err;
    bw_text answer = { 0 };
    if (bw_debug_parse(&players, words, count, &request, &err))
        bw_debug_run(&players, &request, &answer);
    else
        bw_text_format(&answer, "ai_debug: %s", err.message);
    bw_say("%s", bw_text_string(&answer));
    bw_text_free(&answer);
    bw_pool_free(&pool);
}
