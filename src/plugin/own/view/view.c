/* The view's life, the order of its frame, and what clients are told once. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "plugin/own/view/parts.h"

/** What the client must be told, whatever the operator has set for the game's own rules. */
static const struct {
    const char *name, *value, *usual;
    bw_cvar_audience audience;
} forced[] = {
    /* Only this stops the client from predicting pickups, by the stock rules. */
    { "g_instantgib", "1", "0", BW_SERVER_INFO },
    { "g_rockets", "0", "0", BW_SERVER_INFO },
    { "g_delagHitscan", "0", "0", BW_SERVER_INFO },
    { "dmflags", "0", "0", BW_SERVER_INFO },
    { "sv_fps", "20", "20", BW_SYSTEM_INFO },
    { "pmove_fixed", "0", "0", BW_SYSTEM_INFO },
    { "pmove_float", "1", "1", BW_SYSTEM_INFO },
    { "g_synchronousClients", "0", "0", BW_SYSTEM_INFO },
};

_Static_assert(BW_COUNT(forced) <= BW_MOST_FORCED, "room for what they were");

bw_engine_text bw_screen_text(const char *text)
{
    enum { LONGEST = 900 };
    bw_engine_text safe = { "" };
    for (size_t i = 0; text[i] && i < LONGEST; i++) {
        const bool is_plain = text[i] == '\n' || (text[i] >= ' ' && text[i] <= '~');
        safe.chars[i] = (char)(!is_plain ? '?' : strchr("\"^", text[i]) ? '\'' : text[i]);
    }
    return safe;
}

void bw_view_announce(const char *lines)
{
    const bw_engine_text safe = bw_screen_text(lines);
    bw_engine_send(BW_NONE, "print \"^3%s\"", safe.chars);
    bw_engine_send(BW_NONE, "cp \"%s\"", safe.chars);
}

static void choose_prediction(bw_own *own)
{
    const char *before = own->view->unpredictable;
    const char *hook = bw_client_unpredictable_hook(own->tables);
    const char *rule = own->view->unpredictable =
        hook ? hook : bw_client_unpredictable_rule(own->tables);
    if (!before == !rule)
        return;
    bw_cvar_set("g_synchronousClients", rule ? "1" : "0");
    bw_text text = { 0 };
    if (rule)
        bw_text_format(&text,
                       "The game's client cannot predict %s.%s%s as it is set, so "
                       "each move now waits for the server.\n",
                       hook ? "weapons" : "rules.movement", rule, hook ? ".pull" : "");
    else
        bw_text_format(&text, "Moves are predicted again.\n");
    bw_say("%s", text.chars);
    bw_engine_send(BW_NONE, "print \"^3%s\"", text.chars);
    bw_text_free(&text);
}

static void describe_level(const bw_own *own)
{
    char items[BW_LAST_ITEM + 2] = "0";
    /* All of them, since an edit may bring in any. */
    memset(items + 1, '1', BW_LAST_ITEM);
    const bw_engine_text title = bw_screen_text(own->decor.title);
    const bw_engine_text music = bw_screen_text(own->decor.music);
    bw_engine_set_configstring(BW_CS_VERSION, "baseoa-1");
    bw_engine_set_configstring(BW_CS_START_TIME, "%d", own->start_ms);
    bw_engine_set_configstring(BW_CS_ITEMS, "%s", items);
    bw_engine_set_configstring(BW_CS_TITLE, "%s", title.chars);
    bw_engine_set_configstring(BW_CS_MUSIC, "%s", music.chars);
    bw_sound_number(own, BW_POWERUP_BACK_SOUND);
}

void bw_view_open(bw_own *own)
{
    own->view = BW_NEW(bw_view, 1);
    for (int32_t i = 0; i < BW_COUNT(forced); i++) {
        bw_cvar_publish(forced[i].name, forced[i].usual, forced[i].audience);
        own->view->unforced[i] = bw_cvar(forced[i].name);
        bw_cvar_set(forced[i].name, forced[i].value);
    }
    own->data.entity_count = BW_MAX_PLAYERS;
    bw_engine_locate(&own->data);
    for (int32_t slot = 0; slot < BW_MAX_PLAYERS; slot++)
        own->entities[slot] =
            (bw_engine_entity){ .number = slot, .seat = slot, .owner = BW_ENGINE_NOBODY };
    describe_level(own);
    choose_prediction(own);
    bw_scenery_open(own);
}

void bw_view_close(const bw_own *own)
{
    for (int32_t i = 0; i < BW_COUNT(forced); i++)
        bw_cvar_set(forced[i].name, own->view->unforced[i].chars);
}

void bw_view_free(bw_view *view)
{
    free(view);
}

void bw_view_retable(bw_own *own)
{
    choose_prediction(own);
    bw_scenery_aim_pads(own);
}

static void cry_out(bw_own *own)
{
    const bw_snapshot *world = bw_game_snapshot(own->game);
    for (int32_t i = 0; i < world->sound_count && !own->is_intermission; i++) {
        const bw_sound *sound = &world->sounds[i];
        /* The client chooses the cry by quarters of 100. */
        if (sound->kind == BW_SOUND_PAIN && bw_client_plays(&own->clients[sound->player]))
            bw_signal_told(own, sound->player, BW_EV_PAIN,
                           (sound->what + 1) * 100 / BW_PAIN_BANDS - 1);
    }
}

void bw_view_frame(bw_own *own)
{
    bw_effects_expire(own);
    bw_scenery_frame(own);
    bw_things_frame(own);
    bw_flags_frame(own);
    bw_objectives_frame(own);
    bw_corpses_frame(own);
    cry_out(own);
    BW_EACH_CLIENT (own, slot)
        bw_player_frame(own, slot);
    BW_EACH_CLIENT (own, slot)
        bw_player_send(own, slot);
}
