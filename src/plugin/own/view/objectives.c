/* The level's objectives: their entities, their part of the HUD, and the announcer's lines. */
#include <string.h>

#include "plugin/objective_numbers.h"
#include "plugin/own/view/parts.h"

/** The announcer's lines; each is for red, and the next for blue. */
enum { CAPTURES = 0, TAKES_FLAG = 4, BASE_ATTACKED = 6 };
/** A client is dropped if too many commands wait for it, and points can change hands every frame.
 */
enum { STATUS_GAP_MS = 250, ALARM_GAP_MS = 20000 };
/** In the HUD's commands. */
enum { NOBODYS = 3, NAME_WIDTH = 20, LONGEST_NAME = 18, FLAG_DROPPED = 4 };

/** 0 where no item shows it. */
static int32_t item_of(const bw_objective_spot *objective, const bw_objective_view *seen,
                       int32_t index)
{
    switch (objective->role) {
    case BW_OBJECTIVE_POINT:
        return BW_POINT_ITEM + (int32_t)seen->owner;
    case BW_OBJECTIVE_TWIN_POINT:
        return seen->is_away
                   ? 0
                   : BW_TWIN_POINT_ITEM + 2 * (BW_TEAM_BLUE - (int32_t)seen->owner) + index;
    case BW_OBJECTIVE_FLAG:
        return seen->place.state == BW_FLAG_CARRIED ? 0 : BW_NEUTRAL_FLAG_ITEM;
    case BW_OBJECTIVE_BASE:
        return BW_BASE_ITEM + index;
    default:
        return 0;
    }
}

static void show_item(bw_own *own, int32_t index, const bw_objective_view *seen)
{
    bw_engine_entity **entity = &own->view->objectives.entities[index];
    const int32_t item = item_of(&own->level->objectives[index], seen, index);
    const bool is_dropped = seen->place.state == BW_FLAG_DROPPED;
    /* A flag that goes home must not be seen to fly there. */
    if (*entity && (item == 0 || (*entity)->second_model != is_dropped)) {
        bw_entity_release(own, *entity);
        *entity = NULL;
    }
    *entity = *entity || item == 0 ? *entity : bw_entity_take(own, BW_ET_ITEM);
    if (!*entity)
        return;
    (*entity)->second_model = is_dropped;
    bw_item_show(own, *entity, item, seen->place.origin);
}

static void show_obelisk(bw_own *own, int32_t index, const bw_objective_view *seen)
{
    bw_shown_objectives *shown = &own->view->objectives;
    if (!shown->entities[index])
        shown->entities[index] = bw_entity_take(own, BW_ET_OBELISK);
    bw_engine_entity *entity = shown->entities[index];
    if (!entity)
        return;
    const bw_vec3 foot = { 0, 0, bw_obelisk_box().min.z };
    entity->model = (int32_t)seen->owner;
    entity->second_model =
        seen->is_away ? BW_OBELISK_WHOLE : bw_round(seen->health * BW_OBELISK_WHOLE);
    entity->frame = seen->is_away                               ? BW_OBELISK_FALLEN
                    : own->time_ms < shown->hit_until_ms[index] ? BW_OBELISK_HIT
                                                                : BW_OBELISK_CALM;
    entity->box = bw_box_at(bw_obelisk_box(), bw_scale(foot, -1));
    entity->contents = own->level->objectives[index].role == BW_OBJECTIVE_TARGET ? BW_BODY : 0;
    bw_entity_place(own, entity, bw_add(seen->place.origin, foot), bw_v3(0, 0, 0));
}

/** The command that brings the HUD up to date; empty if it needs none. */
static bw_engine_text status_of(const bw_own *own, const bw_objective_view *seen)
{
    const bw_objective_role role = own->level->objectives[0].role;
    if (role == BW_OBJECTIVE_TARGET)
        return bw_engine_format("oh %d %d", bw_round(100 * seen[0].health),
                                bw_round(100 * seen[1].health));
    if (role == BW_OBJECTIVE_TWIN_POINT && seen[0].owner != BW_TEAM_NONE &&
        seen[0].owner == seen[1].owner) {
        /* The client counts down ten seconds, whatever the rules are. */
        const int32_t client_hold_ms = 10000;
        const int32_t due_ms = bw_imax(seen[0].since_ms, seen[1].since_ms) +
                               own->tables->rules.double_domination.hold_time_ms;
        return bw_engine_format("ddtaken %d", bw_engine_time(own, due_ms) - client_hold_ms);
    }
    if (role != BW_OBJECTIVE_POINT)
        return (bw_engine_text){ "" };
    bw_engine_text status = bw_engine_format("domStatus %d", own->level->objective_count);
    for (int32_t i = 0; i < own->level->objective_count; i++)
        status = bw_engine_format("%s %d", status.chars,
                                  seen[i].owner == BW_TEAM_NONE ? NOBODYS : (int32_t)seen[i].owner);
    return status;
}

static int32_t digit_of(const bw_objective_view *point)
{
    return point->is_away ? NOBODYS : (int32_t)point->owner;
}

static void show_status(bw_own *own, const bw_objective_view *seen)
{
    bw_shown_objectives *shown = &own->view->objectives;
    const int32_t flag = bw_level_objective(own->level, BW_OBJECTIVE_FLAG, BW_TEAM_NONE);
    if (flag != BW_NONE)
        bw_engine_set_configstring(BW_CS_FLAGS, "%d",
                                   seen[flag].place.state == BW_FLAG_DROPPED ? FLAG_DROPPED
                                   : seen[flag].owner == BW_TEAM_NONE
                                       ? 0
                                       : 1 + (int32_t)seen[flag].owner);
    else if (own->level->objectives[0].role == BW_OBJECTIVE_TWIN_POINT)
        bw_engine_set_configstring(BW_CS_FLAGS, "%d%d", digit_of(&seen[0]), digit_of(&seen[1]));
    const bw_engine_text status = status_of(own, seen);
    if (*status.chars && strcmp(status.chars, shown->status.chars) != 0)
        bw_engine_send(BW_NONE, "%s", status.chars);
    shown->status = status;
    shown->status_due_ms = own->time_ms + STATUS_GAP_MS;
}

void bw_objectives_frame(bw_own *own)
{
    const bw_objective_view *seen = bw_game_snapshot(own->game)->objectives;
    for (int32_t i = 0; i < own->level->objective_count; i++) {
        if (own->level->objectives[i].role >= BW_OBJECTIVE_TARGET)
            show_obelisk(own, i, &seen[i]);
        else
            show_item(own, i, &seen[i]);
    }
    if (own->level->objective_count > 0 && own->time_ms >= own->view->objectives.status_due_ms)
        show_status(own, seen);
}

void bw_objectives_greet(const bw_own *own, int32_t slot)
{
    const bw_level *level = own->level;
    if (level->objective_count == 0)
        return;
    if (level->objectives[0].role == BW_OBJECTIVE_POINT) {
        bw_engine_text names = { "" };
        for (int32_t i = 0; i < level->objective_count; i++)
            names = bw_engine_format("%s%-*.*s", names.chars, NAME_WIDTH, LONGEST_NAME,
                                     bw_screen_text(level->objectives[i].name).chars);
        bw_engine_send(slot, "dompointnames %d \"%s\"", level->objective_count, names.chars);
    }
    const bw_engine_text status = status_of(own, bw_game_snapshot(own->game)->objectives);
    if (*status.chars)
        bw_engine_send(slot, "%s", status.chars);
}

static void show_hit(bw_own *own, const bw_event *event)
{
    bw_shown_objectives *shown = &own->view->objectives;
    const int32_t index = event->objective;
    if (own->time_ms >= shown->hit_until_ms[index]) {
        shown->hit_until_ms[index] = own->time_ms + BW_EVENT_MS;
        bw_effect_at(own, BW_EV_OBELISK_PAIN, event->origin, (bw_engine_entity){ 0 });
    }
    if (own->time_ms >= shown->alarm_until_ms[index]) {
        shown->alarm_until_ms[index] = own->time_ms + ALARM_GAP_MS;
        bw_view_team_sound(own, BASE_ATTACKED + index);
    }
}

static void show_score(bw_own *own, const bw_event *event, bw_objective_role role, const char *name)
{
    if (role == BW_OBJECTIVE_POINT)
        return;
    bw_view_team_sound(own, CAPTURES + (event->team == BW_TEAM_BLUE));
    if (role == BW_OBJECTIVE_TARGET) {
        bw_effect_at(own, BW_EV_OBELISK_FALLS, event->origin, (bw_engine_entity){ 0 });
        bw_engine_send(BW_NONE, "print \"%s^7 destroyed the enemy obelisk!\n\"", name);
    } else if (role == BW_OBJECTIVE_RECEPTACLE) {
        bw_engine_send(BW_NONE, "print \"%s^7 brought in %d skull%s.\n\"", name, event->amount,
                       event->amount == 1 ? "" : "s");
    } else if (role == BW_OBJECTIVE_FLAG) {
        bw_engine_send(BW_NONE, "print \"%s^7 captured the flag!\n\"", name);
    }
}

void bw_objectives_event(bw_own *own, const bw_event *event)
{
    const bw_objective_role role = own->level->objectives[event->objective].role;
    const char *name = event->actor == BW_NONE ? "" : own->clients[event->actor].name;
    if (event->deed == BW_DEED_HIT) {
        show_hit(own, event);
    } else if (event->deed == BW_DEED_SCORE) {
        show_score(own, event, role, name);
    } else if (event->deed == BW_DEED_TAKE && role == BW_OBJECTIVE_FLAG) {
        bw_view_team_sound(own, TAKES_FLAG + (event->team == BW_TEAM_BLUE));
        bw_engine_send(BW_NONE, "print \"%s^7 got the flag!\n\"", name);
    } else if (event->deed == BW_DEED_RETURN && role == BW_OBJECTIVE_FLAG) {
        bw_engine_send(BW_NONE, "print \"The flag has returned!\n\"");
    }
}
