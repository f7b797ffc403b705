/* Medals and accuracy. They earn no points, and follow the stock game. */
#include "plugin/own/lobby/parts.h"

enum { SPREE_MS = 3000, OVERHEAD_MS = 2000, RAIL_STREAK = 2 };
/** Flipped among a victim's toggles, it has the announcer say "humiliation" there too. */
#define HUMILIATED 2U

/** In the order of their numbers in the log. */
typedef enum medal { GAUNTLET, EXCELLENT, IMPRESSIVE, DEFENCE, CAPTURE, ASSIST } medal;

static const struct {
    const char *name;
    uint32_t flag; /**< Of the entity, for the client to draw it overhead. */
} medals[] = { { "GAUNTLET", 0x40 },   { "EXCELLENT", 0x8 }, { "IMPRESSIVE", 0x8000 },
               { "DEFENCE", 0x10000 }, { "CAPTURE", 0x800 }, { "ASSIST", 0x20000 } };

static void award(bw_own *own, int32_t slot, medal which)
{
    bw_client *client = &own->clients[slot];
    bw_engine_player *record = &client->record;
    int32_t *const counts[] = { &record->humiliations, &record->excellent, &record->impressive,
                                &record->defences,     &record->captures,  &record->assists };
    *counts[which] = bw_imin(*counts[which] + 1, INT16_MAX);
    client->award_flags = medals[which].flag;
    bw_member_of(own, slot)->feats.medal_until_ms = own->time_ms + OVERHEAD_MS;
    bw_log_line(own, "Award: %d %d: %s gained the %s award!", slot, which, client->name,
                medals[which].name);
}

static bw_look look_of(const bw_own *own, const bw_event *event)
{
    return event->weapon == BW_NONE ? BW_LIKE_AUTO : own->looks.weapons[event->weapon].held;
}

static void note_death(bw_own *own, const bw_event *death)
{
    bw_engine_player *victim = &own->clients[death->victim].record;
    victim->deaths = bw_imin(victim->deaths + 1, INT16_MAX);
    if (death->actor == BW_NONE || death->actor == death->victim || death->friendly)
        return;
    bw_feats *feats = &bw_member_of(own, death->actor)->feats;
    if (death->cause == BW_CAUSE_WEAPON && look_of(own, death) == BW_LIKE_GAUNTLET) {
        award(own, death->actor, GAUNTLET);
        victim->toggles = (int32_t)((uint32_t)victim->toggles ^ HUMILIATED);
    }
    if (own->time_ms < feats->spree_until_ms)
        award(own, death->actor, EXCELLENT);
    feats->spree_until_ms = own->time_ms + SPREE_MS;
}

static void note_shot(bw_feats *feats, bw_look look)
{
    feats->accuracy[look].shots++;
    if (look != BW_LIKE_RAILGUN)
        return;
    feats->rail_streak = feats->is_rail_missing ? 0 : feats->rail_streak;
    feats->is_rail_missing = true;
}

static void note_hit(bw_own *own, int32_t slot, bw_look look)
{
    bw_feats *feats = &bw_member_of(own, slot)->feats;
    feats->accuracy[look].hits++;
    if (look != BW_LIKE_RAILGUN)
        return;
    feats->is_rail_missing = false;
    if (++feats->rail_streak % RAIL_STREAK == 0)
        award(own, slot, IMPRESSIVE);
}

void bw_medals_event(bw_own *own, const bw_event *event)
{
    if (event->kind == BW_EVENT_DEATH)
        note_death(own, event);
    else if (event->actor == BW_NONE)
        return;
    else if (event->kind == BW_EVENT_SHOT)
        note_shot(&bw_member_of(own, event->actor)->feats, look_of(own, event));
    else if (event->kind == BW_EVENT_HIT)
        note_hit(own, event->actor, look_of(own, event));
    else if (event->kind == BW_EVENT_FLAG_CAPTURED ||
             (event->kind == BW_EVENT_OBJECTIVE && event->deed == BW_DEED_SCORE))
        award(own, event->actor, CAPTURE);
    else if (event->merit == BW_MERIT_DEFENCE)
        award(own, event->actor, DEFENCE);
    else if (event->merit == BW_MERIT_ASSIST)
        award(own, event->actor, ASSIST);
}

void bw_medals_frame(bw_own *own)
{
    BW_EACH_CLIENT (own, slot)
        if (own->time_ms >= bw_member_of(own, slot)->feats.medal_until_ms)
            own->clients[slot].award_flags = 0;
}

void bw_medals_clear(bw_own *own, int32_t slot)
{
    bw_engine_player *record = &own->clients[slot].record;
    record->humiliations = record->excellent = record->impressive = record->defences = 0;
    record->captures = record->assists = record->deaths = 0;
    bw_member_of(own, slot)->feats = (bw_feats){ 0 };
}

/* The gauntlet fires only when it hits, so it is left out. */
int32_t bw_accuracy_percent(const bw_feats *feats)
{
    int64_t shots = 0, hits = 0;
    for (int32_t look = BW_LIKE_GAUNTLET + 1; look < BW_LOOKS; look++) {
        shots += feats->accuracy[look].shots;
        hits += feats->accuracy[look].hits;
    }
    return shots ? (int32_t)(100 * hits / shots) : 0;
}

void bw_command_accuracy(bw_own *own, int32_t slot)
{
    const bw_feats *feats = &bw_member_of(own, slot)->feats;
    bw_text text = { 0 };
    for (int32_t look = BW_LIKE_GAUNTLET + 1; look < BW_LOOKS; look++)
        bw_text_format(&text, " %d %d", feats->accuracy[look].shots, feats->accuracy[look].hits);
    if (bw_mail_is_allowed(own, slot))
        bw_engine_send(slot, "accs%s", text.chars);
    bw_text_free(&text);
}
