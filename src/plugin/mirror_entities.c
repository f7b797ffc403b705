/* Everything that is not a player: items, missiles, movers and events that stand alone. */
#include "base/text.h"
#include "plugin/mirror_state.h"

enum { SPENT, ITEM = 2, MISSILE = 3, MOVER = 4, GONE = -1 };
enum { PATH_STILL = 0, PATH_FALLING = 5 };

static int32_t seat_or_none(const bw_mirror *mirror, int32_t number)
{
    return number >= 0 && number < mirror->world.figure_count ? number : BW_NONE;
}

/* The game and the level set out the same entities, so the nearest of the same class is the one. */
static int32_t claim_spot(bw_mirror *mirror, const bw_engine_entity *entity)
{
    int32_t best = BW_NONE;
    float least = INFINITY;
    for (int32_t i = 0; i < mirror->level->spot_count; i++) {
        const bw_spot *spot = &mirror->level->spots[i];
        const float distance = bw_distance(spot->origin, entity->present_origin);
        const bool near =
            spot->carrier != BW_NONE || distance < mirror->tables->rules.pickups.reach;
        if (!mirror->claimed[i] && !spot->gift && near && distance < least &&
            bw_compare_folded(spot->classname, mirror->game->items[entity->model]) == 0) {
            least = distance;
            best = i;
        }
    }
    if (best != BW_NONE)
        mirror->claimed[best] = true;
    return best;
}

/* The game's own pickup events can be overwritten within a frame; an item going never is. */
static int32_t taker_at(const bw_mirror *mirror, bw_vec3 origin)
{
    int32_t best = BW_NONE;
    float least = 3 * mirror->tables->rules.pickups.reach;
    for (int32_t seat = 0; seat < mirror->world.figure_count; seat++) {
        const float distance = bw_distance(mirror->figures[seat].origin, origin);
        if (mirror->figures[seat].playing && distance < least) {
            least = distance;
            best = seat;
        }
    }
    return best;
}

static bool note_pickup(bw_mirror *mirror, int32_t spot, bw_vec3 origin)
{
    const int32_t seat = taker_at(mirror, origin);
    if (seat == BW_NONE)
        return false;
    bw_mirror_sound(mirror, BW_SOUND_PICKUP, seat, spot, mirror->figures[seat].origin);
    mirror->seats[seat].pickups++;
    mirror->seats[seat].spot = spot;
    return true;
}

static void show_placed_item(bw_mirror *mirror, const bw_engine_entity *entity, int32_t spot,
                             bool fresh)
{
    const bool there = entity->contents & BW_ENGINE_TOUCHABLE;
    const bool changed = there != mirror->stocked[spot] && !fresh;
    mirror->stocked[spot] = there;
    if (changed && !there) {
        const bool seen = note_pickup(mirror, spot, entity->present_origin);
        mirror->taken_ms[spot] = seen ? mirror->world.time_ms : BW_NONE;
    } else if (changed) {
        const bw_spot *row = &mirror->level->spots[spot];
        bw_mirror_sound(mirror, BW_SOUND_RESPAWN, BW_NONE, spot, entity->present_origin);
        if (mirror->taken_ms[spot] != BW_NONE && row->wait_ms == 0 && row->random_ms == 0 &&
            row->group == BW_NONE)
            bw_audit_respawn(&mirror->audit, entity->model, mirror->items[entity->model],
                             mirror->world.time_ms - mirror->taken_ms[spot]);
    }
}

static void show_item(bw_mirror *mirror, const bw_engine_entity *entity, bw_entity_note *note,
                      bool fresh)
{
    if (entity->model <= 0 || entity->model >= BW_GAME_ITEMS || bw_mirror_show_flag(mirror, entity))
        return;
    const bool dropped = entity->second_model != 0;
    if (fresh) {
        note->id = dropped ? ++mirror->next_id : 0;
        note->spot = dropped                 ? BW_NONE
                     : note->spot != BW_NONE ? note->spot
                                             : claim_spot(mirror, entity);
    }
    if (note->spot != BW_NONE) {
        show_placed_item(mirror, entity, note->spot, fresh);
    } else if (dropped && (entity->contents & BW_ENGINE_TOUCHABLE)) {
        if (mirror->items[entity->model] != BW_NONE)
            mirror->drops[mirror->world.drop_count++] =
                (bw_drop){ note->id, mirror->items[entity->model], entity->present_origin };
    } else if (note->id != 0) {
        note_pickup(mirror, BW_NONE, entity->present_origin);
        note->id = 0;
    }
}

static void show_missile(bw_mirror *mirror, const bw_engine_entity *entity, bw_entity_note *note,
                         bool fresh)
{
    const int32_t weapon = bw_mirror_weapon(mirror, entity->weapon);
    if (weapon == BW_NONE)
        return;
    const int32_t flown_ms = mirror->start_ms + mirror->world.time_ms - entity->path.start_ms;
    const bool resting = entity->path.kind == PATH_STILL;
    if (fresh) {
        note->id = ++mirror->next_id;
        note->born_ms = mirror->world.time_ms;
        /* A bounce starts a new path at a lower speed; the first one starts before the shot. */
        if (!resting && flown_ms == mirror->tables->weapons[weapon].head_start_ms)
            bw_audit_speed(&mirror->audit, entity->weapon, weapon, bw_length(entity->path.delta));
    }
    bw_flight flight = { entity->present_origin, resting ? bw_v3(0, 0, 0) : entity->path.delta,
                         resting };
    if (entity->path.kind == PATH_FALLING)
        flight.velocity.z -= mirror->tables->weapons[weapon].gravity * bw_seconds(flown_ms);
    mirror->missiles[mirror->world.missile_count++] =
        (bw_missile){ note->id, weapon, seat_or_none(mirror, entity->owner), note->born_ms,
                      flight };
}

static void show_mover(bw_mirror *mirror, const bw_engine_entity *entity)
{
    if (entity->model < 0 || entity->model >= BW_ENGINE_MODELS ||
        mirror->movers_by_model[entity->model] == BW_NONE)
        return;
    bw_solid *solid = &mirror->movers[mirror->movers_by_model[entity->model]];
    if (bw_distance_squared(solid->origin, entity->present_origin) > 0 ||
        bw_distance_squared(solid->angles, entity->present_angles) > 0)
        *solid = bw_solid_of_model(mirror->level->map, entity->model, entity->present_origin,
                                   entity->present_angles);
}

static void show_lone_event(bw_mirror *mirror, const bw_engine_entity *entity)
{
    const int32_t event = bw_event_number(entity->type - mirror->game->events.first_entity);
    if (event == mirror->game->events.obituary)
        bw_mirror_sound(mirror, BW_SOUND_DEATH, seat_or_none(mirror, entity->other),
                        seat_or_none(mirror, entity->second_other), entity->present_origin);
    else if (event == mirror->game->events.arrival)
        bw_mirror_sound(mirror, BW_SOUND_ARRIVAL, seat_or_none(mirror, entity->seat), BW_NONE,
                        entity->present_origin);
}

void bw_mirror_show_entities(bw_mirror *mirror, const bw_engine_data *data)
{
    mirror->world.missile_count = mirror->world.drop_count = 0;
    for (int32_t number = BW_MAX_PLAYERS; number < bw_imin(data->entity_count, BW_ENGINE_WORLD);
         number++) {
        const bw_engine_entity *entity = bw_engine_entity_at(data, number);
        bw_entity_note *note = &mirror->entities[number];
        /* An item that never comes back is taken out of the world, and is still an item. */
        const int32_t type =
            entity->linked || (entity->type == ITEM && note->type == ITEM) ? entity->type : GONE;
        const bool fresh = type != note->type;
        if (type == ITEM)
            show_item(mirror, entity, note, fresh);
        else if (type == MISSILE)
            show_missile(mirror, entity, note, fresh);
        else if (type == MOVER)
            show_mover(mirror, entity);
        else if (type > mirror->game->events.first_entity && fresh)
            show_lone_event(mirror, entity);
        else if (type == SPENT && fresh &&
                 bw_event_is_in(bw_event_number(entity->event), mirror->game->events.burst))
            bw_mirror_sound(mirror, BW_SOUND_BURST, seat_or_none(mirror, entity->owner),
                            bw_mirror_weapon(mirror, entity->weapon), entity->present_origin);
        if (fresh && note->type == ITEM && note->spot != BW_NONE)
            mirror->stocked[note->spot] = false;
        note->type = type;
    }
}
