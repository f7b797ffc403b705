/* Everything that is not a player: missiles, movers, items and events that stand alone. */
#include "plugin/objective_numbers.h"
#include "plugin/relay/mirror_state.h"

enum { SPENT, ITEM = 2, MISSILE = 3, MOVER = 4, GONE = -1 };
enum { PATH_STILL = 0, PATH_FALLING = 5 };

static int32_t seat_or_none(const bw_mirror *mirror, int32_t number)
{
    return number >= 0 && number < mirror->world.player_count ? number : BW_NONE;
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
        /* An item that has yet to appear, or never comes back, is out of the world. */
        const int32_t type = entity->linked || entity->type == ITEM ? entity->type : GONE;
        const bool fresh = type != note->type;
        if (type == ITEM)
            bw_mirror_show_item(mirror, entity, note, fresh);
        else if (type == MISSILE)
            show_missile(mirror, entity, note, fresh);
        else if (type == BW_OBELISK_ENTITY)
            bw_mirror_show_obelisk(mirror, entity);
        else if (type == MOVER)
            show_mover(mirror, entity);
        else if (type > mirror->game->events.first_entity && fresh)
            show_lone_event(mirror, entity);
        else if (type == SPENT && fresh &&
                 bw_event_is_in(bw_event_number(entity->event), mirror->game->events.burst))
            bw_mirror_sound(mirror, BW_SOUND_BURST, seat_or_none(mirror, entity->owner),
                            bw_mirror_weapon(mirror, entity->weapon), entity->present_origin);
        if (fresh && note->type == ITEM)
            bw_mirror_lose_item(mirror, note);
        note->type = type;
    }
}
