#include "world/map/decor.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "world/map/map_parts.h"
#include "world/map/spawn_entities.h"

#define SPEAKER_LOOPS 1U
#define SPEAKER_IS_EVERYWHERE 4U

static const char *text_of(const bw_entity *entity, const char *key)
{
    const char *text = bw_entity_text(entity, key);
    return text ? text : "";
}

static const bw_spawn_entity *target_of(const bw_spawn_entities *all, const bw_spawn_entity *source)
{
    for (int32_t i = 0; source->target && i < all->list.count; i++)
        if (all->list.items[i].name &&
            bw_compare_folded(all->list.items[i].name, source->target) == 0)
            return &all->list.items[i];
    return NULL;
}

static bw_pose aimed_pose(const bw_spawn_entities *all, const bw_spawn_entity *camera)
{
    const bw_spawn_entity *mark = target_of(all, camera);
    return mark ? (bw_pose){ camera->pose.origin,
                             bw_angles_of(bw_sub(mark->pose.origin, camera->pose.origin)) }
                : camera->pose;
}

static void add_speaker(const bw_spawn_entity *placed, bw_decor *out)
{
    const bw_speaker speaker = { placed->pose.origin,
                                 text_of(placed->entity, "noise"),
                                 placed->flags & SPEAKER_LOOPS,
                                 placed->flags & SPEAKER_IS_EVERYWHERE,
                                 bw_entity_number(placed->entity, "wait", 0),
                                 bw_entity_number(placed->entity, "random", 0) };
    if (*speaker.noise && (speaker.loops || speaker.wait > 0))
        BW_PUSH(out->speakers, speaker);
}

static void add_window(const bw_spawn_entities *all, const bw_spawn_entity *surface, bw_decor *out)
{
    const bw_spawn_entity *camera = target_of(all, surface);
    BW_PUSH(out->windows,
            (bw_window){ surface->pose.origin, camera ? aimed_pose(all, camera) : surface->pose,
                         camera ? bw_entity_number(camera->entity, "roll", 0) : 0 });
}

static void add_mover_noise(const bw_level *level, const bw_spawn_entity *placed, bw_decor *out)
{
    const char *model = text_of(placed->entity, "model");
    for (int32_t i = 0; i < level->mover_count && *model == '*'; i++)
        if (level->movers[i].model == strtol(model + 1, NULL, 10))
            out->mover_noises[i] = text_of(placed->entity, "noise");
}

void bw_decor_read(const bw_level *level, bw_decor *out)
{
    const bw_entity *world = &level->map->entities.items[0];
    *out = (bw_decor){ .title = text_of(world, "message"),
                       .music = text_of(world, "music"),
                       .overview = level->spawns[0].pose };
    for (int32_t i = 0; i < level->mover_count; i++)
        out->mover_noises[i] = "";
    bw_level scratch = *level;
    bw_pool pool = { 0 };
    bw_spawn_entities all = { .level = &scratch, .pool = &pool };
    bw_error never; /* The level was made from these same entities. */
    const bool chosen = bw_spawn_entities_choose(&all, &never);
    bool has_overview = false;
    for (int32_t i = 0; chosen && i < all.list.count; i++) {
        const bw_spawn_entity *placed = &all.list.items[i];
        const char *classname = placed->class->name;
        if (placed->class->role == BW_ROLE_LOCATION) {
            BW_PUSH(out->location_names, text_of(placed->entity, "message"));
        } else if (placed->class->role == BW_ROLE_MOVER) {
            add_mover_noise(level, placed, out);
        } else if (strcmp(classname, "target_speaker") == 0) {
            add_speaker(placed, out);
        } else if (strcmp(classname, "misc_portal_surface") == 0) {
            add_window(&all, placed, out);
        } else if (strcmp(classname, "info_player_intermission") == 0 && !has_overview) {
            out->overview = aimed_pose(&all, placed);
            has_overview = true;
        }
    }
    bw_spawn_entities_free(&all);
    bw_pool_free(&pool);
}

void bw_decor_free(bw_decor *decor)
{
    free(decor->speakers.items);
    free(decor->windows.items);
    free((void *)decor->location_names.items);
}
