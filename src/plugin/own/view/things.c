/* Items, on their spots or dropped, missiles and portals. */
#include "plugin/objective_numbers.h"
#include "plugin/own/view/parts.h"

static const bw_box item_box = { { -15, -15, -15 }, { 15, 15, 15 } };

void bw_item_show(const bw_own *own, bw_engine_entity *entity, int32_t number, bw_vec3 origin)
{
    entity->model = number;
    entity->box = item_box;
    /* Interpolated, for it may be falling, or ride a mover. */
    bw_entity_place(own, entity, origin, bw_v3(0, 0, 0));
    entity->path.kind = BW_PATH_INTERPOLATED;
}

static void show_spots(bw_own *own)
{
    const bw_snapshot *world = bw_game_snapshot(own->game);
    for (int32_t spot = 0; spot < own->level->spot_count; spot++) {
        bw_engine_entity **entity = &own->view->spots[spot];
        if (!world->stocked[spot]) {
            bw_entity_release(own, *entity);
            *entity = NULL;
            continue;
        }
        bw_vec3 origin;
        const int32_t item = bw_game_spot_item(own->game, spot, &origin);
        *entity = *entity ? *entity : bw_entity_take(own, BW_ET_ITEM);
        if (!*entity)
            continue;
        bw_item_show(own, *entity, own->looks.items[item], origin);
        /* So that the client predicts who can take a rune: 2 is red only, and 4 blue only. */
        (*entity)->cubes = 2 * (int32_t)own->level->spots[spot].team;
        /* Or whoever came into view would hear it again. */
        if (own->time_ms - (*entity)->time_ms > BW_EVENT_MS)
            (*entity)->event = 0;
    }
    for (int32_t i = 0; i < world->sound_count && !own->is_intermission; i++) {
        const bw_sound *sound = &world->sounds[i];
        bw_engine_entity *entity =
            sound->kind == BW_SOUND_RESPAWN ? own->view->spots[sound->what] : NULL;
        if (entity) {
            bw_entity_set_event(entity, BW_EV_ITEM_BACK, 0);
            entity->time_ms = own->time_ms;
        }
    }
}

/** Goes along a list of the game's beside the entities that showed it in the last frame. */
typedef struct pass {
    bw_shown before;
    int32_t at;
    bw_shown *now;
} pass;

static pass begin_pass(bw_shown *shown)
{
    const pass walk = { *shown, 0, shown };
    shown->count = 0;
    return walk;
}

static bw_engine_entity *entity_for(bw_own *own, pass *walk, int32_t id, bw_entity_type type)
{
    for (; walk->at < walk->before.count && walk->before.items[walk->at].id < id; walk->at++)
        bw_entity_release(own, walk->before.items[walk->at].entity);
    const bool is_known = walk->at < walk->before.count && walk->before.items[walk->at].id == id;
    const bool has_room = walk->now->count + walk->before.count - walk->at < BW_MOST_SHOWN;
    bw_engine_entity *entity = is_known   ? walk->before.items[walk->at++].entity
                               : has_room ? bw_entity_take(own, type)
                                          : NULL;
    if (entity) {
        walk->now->items[walk->now->count].id = id;
        walk->now->items[walk->now->count++].entity = entity;
    }
    return entity;
}

static void end_pass(bw_own *own, pass *walk)
{
    for (; walk->at < walk->before.count; walk->at++)
        bw_entity_release(own, walk->before.items[walk->at].entity);
}

static void show_drops(bw_own *own)
{
    const bw_snapshot *world = bw_game_snapshot(own->game);
    pass walk = begin_pass(&own->view->drops);
    for (int32_t i = 0; i < world->drop_count; i++) {
        bw_engine_entity *entity = entity_for(own, &walk, world->drops[i].id, BW_ET_ITEM);
        if (!entity)
            continue;
        entity->second_model = 1;
        bw_item_show(own, entity, own->looks.items[world->drops[i].item], world->drops[i].origin);
    }
    end_pass(own, &walk);
}

static void show_cubes(bw_own *own)
{
    const bw_snapshot *world = bw_game_snapshot(own->game);
    pass walk = begin_pass(&own->view->objectives.cubes);
    for (int32_t i = 0; i < world->cube_count; i++) {
        const bw_cube *cube = &world->cubes[i];
        bw_engine_entity *entity = entity_for(own, &walk, cube->id, BW_ET_ITEM);
        if (!entity)
            continue;
        entity->second_model = 1;
        bw_item_show(own, entity, BW_CUBE_ITEM + (cube->team == BW_TEAM_BLUE), cube->origin);
    }
    end_pass(own, &walk);
}

static void show_missiles(bw_own *own)
{
    const bw_snapshot *world = bw_game_snapshot(own->game);
    pass walk = begin_pass(&own->view->missiles);
    for (int32_t i = 0; i < world->missile_count && !own->is_intermission; i++) {
        const bw_missile *missile = &world->missiles[i];
        const int32_t host = bw_game_missile_host(own->game, i);
        const bool pulls = bw_game_missile_pulls(own->game, i);
        if (host != BW_NONE && !pulls) {
            own->clients[host].record.flags |= BW_EF_TICKING;
            continue;
        }
        bw_engine_entity *entity = entity_for(own, &walk, missile->id, BW_ET_MISSILE);
        if (!entity)
            continue;
        entity->type = pulls ? BW_ET_HOOK : BW_ET_MISSILE;
        entity->weapon = (int32_t)own->looks.weapons[missile->weapon].shot;
        entity->other = missile->owner == BW_NONE ? BW_ENGINE_WORLD : missile->owner;
        entity->cubes =
            missile->owner == BW_NONE ? 0 : (int32_t)world->players[missile->owner].team;
        bw_entity_place(own, entity, missile->flight.origin, missile->flight.velocity);
    }
    end_pass(own, &walk);
}

/* OpenArena lacks the models that its own game asks for, so these stand in. */
static void name_portal_models(bw_view *view)
{
    enum { MODEL_STRINGS = 32 };
    static const char *const models[BW_PORTAL_ENDS] = {
        [BW_PORTAL_EXIT] = "models/powerups/holdable/teleporter.md3",
        [BW_PORTAL_ENTRANCE] = "models/mapobjects/teleporter/teleporter.md3"
    };
    for (int32_t end = 0; end < BW_PORTAL_ENDS && !view->has_portal_models; end++)
        bw_engine_set_configstring(MODEL_STRINGS + 1 + end, "%s", models[end]);
    view->has_portal_models = true;
}

static void show_portals(bw_own *own)
{
    pass walk = begin_pass(&own->view->portals);
    for (int32_t id = 0; id < BW_PORTAL_ENDS * own->slot_count; id++) {
        const bw_portal_end end = (bw_portal_end)(id % BW_PORTAL_ENDS);
        bw_vec3 origin;
        bw_engine_entity *entity = bw_game_portal_end(own->game, id / BW_PORTAL_ENDS, end, &origin)
                                       ? entity_for(own, &walk, id, BW_ET_MODEL)
                                       : NULL;
        if (!entity)
            continue;
        name_portal_models(own->view);
        entity->model = 1 + (int32_t)end;
        bw_entity_place(own, entity, origin, bw_v3(0, 0, 0));
    }
    end_pass(own, &walk);
}

void bw_things_frame(bw_own *own)
{
    for (int32_t slot = 0; slot < own->slot_count; slot++)
        own->clients[slot].record.flags &= ~BW_EF_TICKING;
    show_spots(own);
    show_drops(own);
    show_cubes(own);
    show_missiles(own);
    show_portals(own);
}
