/* The engine's numbered entities, and the client's numbered sounds. */
#include <string.h>

#include "plugin/own/view/parts.h"

/** A number rests when it is given up, or a client
 * would take the next thing to have it for the same one. */
enum { REST_MS = 400 };

bw_engine_entity *bw_entity_take(bw_own *own, bw_entity_type type)
{
    for (int32_t number = BW_MAX_PLAYERS; number < BW_ENGINE_WORLD; number++) {
        if (own->view->free_ms[number] > own->time_ms)
            continue;
        own->view->free_ms[number] = INT32_MAX;
        own->entities[number] = (bw_engine_entity){ .number = number,
                                                    .type = (int32_t)type,
                                                    .owner = BW_ENGINE_NOBODY };
        if (number >= own->data.entity_count) {
            own->data.entity_count = number + 1;
            bw_engine_locate(&own->data);
        }
        return &own->entities[number];
    }
    return NULL;
}

void bw_entity_release(bw_own *own, bw_engine_entity *entity)
{
    if (!entity)
        return;
    bw_engine_unlink(entity);
    own->view->free_ms[entity->number] = own->time_ms + REST_MS;
    own->view->expiry_ms[entity->number] = 0;
}

void bw_entity_place(const bw_own *own, bw_engine_entity *entity, bw_vec3 origin, bw_vec3 velocity)
{
    const bool moves = bw_dot(velocity, velocity) > 0;
    const bool is_there =
        entity->linked && bw_distance_squared(entity->present_origin, origin) == 0;
    entity->path = (bw_engine_path){ moves ? BW_PATH_LINEAR : BW_PATH_STILL,
                                     moves ? own->time_ms : 0, 0, origin, velocity };
    entity->present_origin = origin;
    if (!is_there)
        bw_engine_link(entity);
}

void bw_entity_set_event(bw_engine_entity *entity, bw_client_event event, int32_t detail)
{
    const uint32_t count = ((uint32_t)entity->event + BW_EVENT_COUNT_STEP) & BW_EVENT_COUNT_BITS;
    entity->event = (int32_t)((uint32_t)event | count);
    entity->event_detail = detail;
}

void bw_effect_at(bw_own *own, bw_client_event event, bw_vec3 origin, bw_engine_entity fields)
{
    bw_engine_entity *entity = bw_entity_take(own, BW_ET_EVENT);
    if (!entity)
        return;
    fields.number = entity->number;
    fields.owner = entity->owner;
    fields.type = BW_ET_EVENT + (int32_t)event;
    *entity = fields;
    own->view->expiry_ms[entity->number] = own->time_ms + BW_EVENT_MS;
    bw_entity_place(own, entity, origin, bw_v3(0, 0, 0));
}

void bw_effects_expire(bw_own *own)
{
    for (int32_t number = BW_MAX_PLAYERS; number < own->data.entity_count; number++)
        if (own->view->expiry_ms[number] != 0 && own->view->expiry_ms[number] < own->time_ms)
            bw_entity_release(own, &own->entities[number]);
}

int32_t bw_sound_number(const bw_own *own, const char *path)
{
    /* The client refuses a longer path by leaving the game. */
    enum { LONGEST_PATH = 58 };
    bw_view *view = own->view;
    for (int32_t i = 0; i < view->sound_count; i++)
        if (strcmp(view->sounds[i], path) == 0)
            return i + 1;
    if (view->sound_count == BW_MOST_SOUNDS || !*path || *path == '*' ||
        strlen(path) > LONGEST_PATH || strchr(path, '"'))
        return 0;
    view->sounds[view->sound_count++] = path;
    bw_engine_set_configstring(BW_CS_SOUNDS + view->sound_count, "%s%s", path,
                               strchr(path, '.') ? "" : ".wav");
    return view->sound_count;
}
