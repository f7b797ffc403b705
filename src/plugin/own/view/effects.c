/* The game's events, as sounds, trails, marks and obituaries. */
#include "plugin/own/view/parts.h"

enum { NO_MARK = 255, MOST_MARKS = 12 };

/** The game's means of death: a direct hit for each look, and what each cause counts as. */
static const uint8_t direct_means[BW_LOOKS] = { 0, 2, 3, 1, 4, 6, 11, 10, 8, 12, 28, 23, 25, 24 };
static const uint8_t cause_means[BW_CAUSE_COUNT] = {
    [BW_CAUSE_TELEFRAG] = 18, [BW_CAUSE_FALL] = 19,     [BW_CAUSE_LAVA] = 16,
    [BW_CAUSE_SLIME] = 15,    [BW_CAUSE_DROWNING] = 14, [BW_CAUSE_CRUSHER] = 17,
    [BW_CAUSE_PIT] = 22,      [BW_CAUSE_BLAST] = 26,    [BW_CAUSE_SUICIDE] = 20
};
static const uint8_t holdables[] = { [BW_EFFECT_TELEPORT] = 1,
                                     [BW_EFFECT_HEAL] = 2,
                                     [BW_EFFECT_BLAST] = 3,
                                     [BW_EFFECT_SHIELD] = 5,
                                     [BW_EFFECT_PORTAL] = 4 };

int32_t bw_view_means_of_death(const bw_own *own, const bw_event *death)
{
    if (death->cause != BW_CAUSE_WEAPON)
        return cause_means[death->cause];
    const bw_weapon_looks *looks = &own->looks.weapons[death->weapon];
    const bool has_splash_means = looks->held == BW_LIKE_GRENADE || looks->held == BW_LIKE_ROCKET ||
                                  looks->held == BW_LIKE_PLASMA || looks->held == BW_LIKE_BFG;
    return looks->is_stock ? direct_means[looks->held] + (death->splash && has_splash_means) : 0;
}

void bw_view_team_sound(bw_own *own, int32_t sound)
{
    bw_effect_at(own, BW_EV_TEAM_SOUND, own->decor.overview.origin,
                 (bw_engine_entity){ .event_detail = sound, .server_flags = BW_SERVER_EVERYWHERE });
}

/* The client would name the weapon that it looks like. */
static void tell_of_invented_kill(const bw_own *own, const bw_event *death)
{
    const char *victim = own->clients[death->victim].name;
    const bw_engine_text weapon = bw_screen_text(own->tables->weapons[death->weapon].name);
    if (death->actor == BW_NONE || death->actor == death->victim) {
        bw_engine_send(BW_NONE, "print \"%s^7 was killed by %s %s\n\"", victim,
                       death->actor == BW_NONE ? "a" : "their own", weapon.chars);
        return;
    }
    bw_engine_send(BW_NONE, "print \"%s^7 was killed by %s^7's %s\n\"", victim,
                   own->clients[death->actor].name, weapon.chars);
    bw_engine_send(death->actor, "cp \"You fragged %s\"", victim);
}

static void show_death(bw_own *own, const bw_event *death)
{
    bw_corpse_begin(own, death);
    if (death->cause == BW_CAUSE_WEAPON && !own->looks.weapons[death->weapon].is_stock) {
        tell_of_invented_kill(own, death);
        return;
    }
    bw_effect_at(own, BW_EV_OBITUARY, death->origin,
                 (bw_engine_entity){ .other = death->victim,
                                     .second_other =
                                         death->actor == BW_NONE ? BW_ENGINE_WORLD : death->actor,
                                     .event_detail = bw_view_means_of_death(own, death),
                                     .server_flags = BW_SERVER_EVERYWHERE });
}

static void show_shot(bw_own *own, const bw_event *shot)
{
    own->view->muzzle = shot->origin;
    own->view->marks = 0;
    if (shot->actor == BW_NONE)
        return;
    const bool is_melee = own->looks.weapons[shot->weapon].held == BW_LIKE_GAUNTLET;
    bw_signal_fire(own, shot->actor);
    bw_animate(&own->clients[shot->actor].record.torso, is_melee ? BW_TORSO_MELEE : BW_TORSO_FIRE,
               true);
}

static void show_burst(bw_own *own, const bw_event *event)
{
    const bool struck = event->victim != BW_NONE;
    bw_effect_at(own, struck ? BW_EV_BURST_ON_PLAYER : BW_EV_BURST, event->origin,
                 (bw_engine_entity){ .weapon = (int32_t)own->looks.weapons[event->weapon].shot,
                                     .other = struck ? event->victim : 0,
                                     .event_detail = bw_wire_direction(event->normal) });
}

static void show_tracer(bw_own *own, const bw_event *event)
{
    const bw_look look = own->looks.weapons[event->weapon].shot;
    const bool has_struck = event->victim != BW_NONE || bw_dot(event->normal, event->normal) > 0;
    const int32_t shooter = event->actor == BW_NONE ? BW_ENGINE_WORLD : event->actor;
    if (own->view->marks++ >= MOST_MARKS)
        return;
    if (look == BW_LIKE_RAILGUN) {
        /* From the barrel, which is to the right of the eye. */
        const bw_axes axes = bw_axes_of(bw_angles_of(bw_sub(event->origin, own->view->muzzle)), 0);
        bw_effect_at(
            own, BW_EV_RAIL, event->origin,
            (bw_engine_entity){
                .second_origin = bw_sub(bw_advance(own->view->muzzle, axes.right, 4), axes.up),
                .seat = bw_imax(event->actor, 0),
                .event_detail = has_struck ? bw_wire_direction(event->normal) : NO_MARK,
                .server_flags = BW_SERVER_EVERYWHERE });
    } else if (has_struck && (look == BW_LIKE_LIGHTNING || look == BW_LIKE_GAUNTLET)) {
        show_burst(own, event);
    } else if (has_struck) {
        const bool in_flesh = event->victim != BW_NONE;
        bw_effect_at(
            own, in_flesh ? BW_EV_BULLET_IN_FLESH : BW_EV_BULLET_IN_WALL, event->origin,
            (bw_engine_entity){ .other = look == BW_LIKE_SHOTGUN ? BW_ENGINE_WORLD : shooter,
                                .seat = bw_imax(event->actor, 0),
                                .event_detail =
                                    in_flesh ? event->victim : bw_wire_direction(event->normal) });
    }
    /* An instant shot may have a blast, which none of the client's has. */
    if (has_struck && own->tables->weapons[event->weapon].splash_damage > 0)
        bw_effect_at(own, BW_EV_BURST, event->origin,
                     (bw_engine_entity){ .weapon = BW_LIKE_ROCKET,
                                         .event_detail = bw_wire_direction(event->normal) });
}

static void show_pickup(bw_own *own, const bw_event *event)
{
    const bw_item *item = &own->tables->items[event->item];
    int32_t number = own->looks.items[event->item];
    if (item->kind == BW_ITEM_WEAPON) {
        /* The client selects the weapon of the item that it is told of. */
        const int32_t key = bw_weapon_key(own, event->actor, item->weapon);
        number = key > 0 ? bw_client_weapon_item((bw_look)key) : number;
        if (!own->looks.weapons[item->weapon].is_stock) {
            const bw_engine_text name = bw_screen_text(own->tables->weapons[item->weapon].name);
            bw_engine_send(event->actor, "cp \"You got the %s\"", name.chars);
        }
    }
    bw_signal_told(own, event->actor, BW_EV_PICKUP, number);
    if (item->kind == BW_ITEM_POWERUP)
        bw_effect_at(
            own, BW_EV_POWERUP_PICKUP, event->origin,
            (bw_engine_entity){ .event_detail = number, .server_flags = BW_SERVER_EVERYWHERE });
}

static void show_spawn(bw_own *own, int32_t slot)
{
    bw_avatar *avatar = bw_avatar_of(own, slot);
    bw_engine_player *record = &own->clients[slot].record;
    const int32_t weapon = bw_game_self(own->game, slot)->weapon;
    bw_corpse_leave(own, slot);
    record->spawns = record->spawns % INT16_MAX + 1;
    record->legs_timer_ms = record->torso_timer_ms = 0;
    bw_animate(&record->legs, BW_LEGS_IDLE, true);
    bw_animate(&record->torso, BW_TORSO_STAND, true);
    avatar->is_gibbed = avatar->was_alive = false;
    avatar->flashes = 0;
    const int32_t look = weapon == BW_NONE ? BW_NONE : (int32_t)own->looks.weapons[weapon].held;
    avatar->spawn_look = look == avatar->selected ? BW_NONE : look;
}

static void show_restock(bw_own *own, const bw_event *event)
{
    if (own->tables->items[event->item].kind == BW_ITEM_POWERUP)
        bw_effect_at(
            own, BW_EV_SOUND_EVERYWHERE, event->origin,
            (bw_engine_entity){ .event_detail = bw_sound_number(own, BW_POWERUP_BACK_SOUND),
                                .server_flags = BW_SERVER_EVERYWHERE });
}

void bw_view_event(bw_own *own, const bw_event *event)
{
    const bw_engine_entity by_actor = { .seat = bw_imax(event->actor, 0) };
    switch (event->kind) {
    case BW_EVENT_SPAWN:
        show_spawn(own, event->actor);
        bw_effect_at(own, BW_EV_ARRIVAL, event->origin, by_actor);
        break;
    case BW_EVENT_TELEPORT:
        bw_effect_at(own, BW_EV_DEPARTURE, bw_avatar_of(own, event->actor)->seen_at, by_actor);
        bw_effect_at(own, BW_EV_ARRIVAL, event->origin, by_actor);
        break;
    case BW_EVENT_SHOT:
        show_shot(own, event);
        break;
    case BW_EVENT_TRACER:
        show_tracer(own, event);
        break;
    case BW_EVENT_BURST:
        show_burst(own, event);
        break;
    case BW_EVENT_DEATH:
        show_death(own, event);
        break;
    case BW_EVENT_PICKUP:
        show_pickup(own, event);
        break;
    case BW_EVENT_RESTOCK:
        show_restock(own, event);
        break;
    case BW_EVENT_USE:
        bw_signal_told(own, event->actor,
                       BW_EV_USE + holdables[own->tables->items[event->item].effect], 0);
        break;
    case BW_EVENT_DRY_FIRE:
        bw_signal_told(own, event->actor, BW_EV_NO_AMMO, 0);
        break;
    case BW_EVENT_BOUNCE:
        bw_effect_at(own, BW_EV_BOUNCE, event->origin, by_actor);
        break;
    case BW_EVENT_STICK:
        bw_effect_at(own, BW_EV_MINE_STICKS, event->origin, by_actor);
        break;
    case BW_EVENT_TRIP:
        bw_effect_at(own, BW_EV_MINE_TRIPS, event->origin, by_actor);
        break;
    case BW_EVENT_BLAST:
        bw_effect_at(own, BW_EV_KAMIKAZE, event->origin, by_actor);
        break;
    case BW_EVENT_SCORE:
        bw_effect_at(own, BW_EV_SCORE, event->origin,
                     (bw_engine_entity){ .other = event->actor, .time_ms = event->amount });
        break;
    case BW_EVENT_OBJECTIVE:
        bw_objectives_event(own, event);
        break;
    case BW_EVENT_FLAG_TAKEN:
    case BW_EVENT_FLAG_DROPPED:
    case BW_EVENT_FLAG_RETURNED:
    case BW_EVENT_FLAG_CAPTURED:
        bw_flags_event(own, event);
        break;
    case BW_EVENT_DAMAGE:
        own->clients[event->victim].record.attacker =
            event->actor == BW_NONE ? BW_ENGINE_WORLD : event->actor;
        break;
    case BW_EVENT_ROUND_BEGUN:
    case BW_EVENT_ELIMINATED:
    case BW_EVENT_ROUND_ENDED:
    case BW_EVENT_HIT:
    case BW_EVENT_DROP:
        break;
    }
}
