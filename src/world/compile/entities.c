/* The map's entities as the text that a .bsp holds. */
#include <string.h>

#include "base/number.h"
#include "world/compile/stages.h"

/** Well within the engine's limits on a word and on an entity. */
enum { MAX_VALUE_BYTES = 255 };
enum { MAX_LIGHTS = 1024 };

static void add_vector(bw_text *text, const char *key, bw_vec3 v)
{
    bw_text_format(text, "\"%s\" \"%s %s %s\"\n", key, bw_number(v.x).chars, bw_number(v.y).chars,
                   bw_number(v.z).chars);
}

static void add_world(bw_compilation *work)
{
    const bw_entity *world = &work->map->entities.items[0];
    bw_text *text = &work->entity_text;
    bw_text_format(text, "{\n\"classname\" \"worldspawn\"\n\"message\" \"%s\"\n", work->name);
    /* To us 0 means the usual gravity, but the game would take it at its word. */
    if (bw_entity_number(world, "gravity", 0) > 0)
        bw_text_format(text, "\"gravity\" \"%s\"\n", bw_entity_text(world, "gravity"));
    add_vector(text, "gridsize", work->grid_step);
    bw_text_format(text, "}\n");
}

static bool add_entity(bw_text *text, const bw_entity *entity, bw_error *err)
{
    bw_text_format(text, "{\n");
    for (const bw_pair *pair = entity->pairs; pair < entity->pairs + entity->pair_count; pair++) {
        if (strpbrk(pair->value, "\"\\\n") || strlen(pair->value) > MAX_VALUE_BYTES)
            return BW_FAIL(err,
                           "the game cannot read the %s %.60s; use at most %d letters, with no "
                           "double quote, backslash or line break",
                           pair->key, pair->value, MAX_VALUE_BYTES);
        bw_text_format(text, "\"%s\" \"%s\"\n", pair->key, pair->value);
    }
    bw_text_format(text, "}\n");
    return true;
}

const bw_entity *bw_entity_of_class(const bw_compilation *work, const char *classname)
{
    for (int32_t i = 0; i < work->map->entities.count; i++)
        if (bw_is_a(&work->map->entities.items[i], classname))
            return &work->map->entities.items[i];
    return NULL;
}

static void add_overview(bw_compilation *work)
{
    const bw_pose camera = bw_choose_overview(work);
    bw_text_format(&work->entity_text, "{\n\"classname\" \"info_player_intermission\"\n");
    add_vector(&work->entity_text, "origin", camera.origin);
    add_vector(&work->entity_text, "angles", bw_v3(camera.facing.pitch, camera.facing.yaw, 0));
    bw_text_format(&work->entity_text, "}\n");
}

bool bw_write_entities(bw_compilation *work, bw_error *err)
{
    const bw_entities *all = &work->map->entities;
    int32_t lights = 0;
    for (int32_t i = 0; i < all->count; i++)
        lights += bw_is_a(&all->items[i], "light") ? 1 : 0;
    if (lights > MAX_LIGHTS)
        return BW_FAIL(err, "it has %d lights, and the limit is %d", lights, MAX_LIGHTS);
    add_world(work);
    for (int32_t i = 1; i < all->count; i++)
        if (!add_entity(&work->entity_text, &all->items[i], err))
            return false;
    if (all->count < BW_MAX_ENTITIES && !bw_entity_of_class(work, "info_player_intermission"))
        add_overview(work);
    return work->entity_text.length < BW_MAX_ENTITY_BYTES ||
           BW_FAIL(err, "its entities take more than %d bytes to write down", BW_MAX_ENTITY_BYTES);
}
