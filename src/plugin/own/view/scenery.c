/* The fixed entities of a map: movers, pads, teleporters, speakers and windows. */
#include "plugin/own/view/parts.h"

static const struct {
    const char *start, *stop;
} mover_sounds[BW_MOVER_PENDULUM + 1] = {
    [BW_MOVER_DOOR] = { "sound/movers/doors/dr1_strt.wav", "sound/movers/doors/dr1_end.wav" },
    [BW_MOVER_LIFT] = { "sound/movers/plats/pt1_strt.wav", "sound/movers/plats/pt1_end.wav" },
    [BW_MOVER_BUTTON] = { "sound/movers/switches/butn2.wav", NULL },
};

static bw_engine_entity *take_brushes(bw_own *own, bw_entity_type type, const bw_solid *solid,
                                      uint32_t contents)
{
    bw_engine_entity *entity = solid->model > 0 ? bw_entity_take(own, type) : NULL;
    if (!entity)
        return NULL;
    bw_engine_set_brush_model(entity, solid->model);
    bw_engine_unlink(entity);
    entity->contents = contents;
    entity->present_angles = entity->turning.base = solid->angles;
    bw_entity_place(own, entity, solid->origin, bw_v3(0, 0, 0));
    return entity;
}

static void add_movers(bw_own *own)
{
    for (int32_t i = 0; i < own->level->mover_count; i++) {
        const bw_mover_kind kind = own->level->movers[i].kind;
        bw_engine_entity *entity =
            take_brushes(own, BW_ET_MOVER, &bw_game_snapshot(own->game)->movers[i], BW_SOLID);
        own->view->movers[i] = entity;
        if (!entity)
            continue;
        entity->looping_sound = bw_sound_number(own, own->decor.mover_noises[i]);
        /* Named now, or every client would stop to load them in mid-game. */
        if (mover_sounds[kind].start)
            bw_sound_number(own, mover_sounds[kind].start);
        if (mover_sounds[kind].stop)
            bw_sound_number(own, mover_sounds[kind].stop);
        if (kind == BW_MOVER_DOOR)
            bw_engine_open_portal(entity);
    }
}

static void add_speaker(bw_own *own, const bw_speaker *speaker)
{
    const int32_t sound = bw_sound_number(own, speaker->noise);
    bw_engine_entity *entity = sound ? bw_entity_take(own, BW_ET_SPEAKER) : NULL;
    if (!entity)
        return;
    /* The client itself plays one that repeats, by these tenths of a second. */
    entity->event_detail = sound;
    entity->frame = bw_round(bw_clamp(speaker->wait * 10, 0, UINT16_MAX));
    entity->seat = bw_round(bw_clamp(speaker->random * 10, 0, UINT8_MAX));
    entity->looping_sound = speaker->loops ? sound : 0;
    entity->server_flags = speaker->is_everywhere ? BW_SERVER_EVERYWHERE : 0;
    bw_entity_place(own, entity, speaker->origin, bw_v3(0, 0, 0));
}

static void add_window(bw_own *own, const bw_window *window)
{
    bw_engine_entity *entity = bw_entity_take(own, BW_ET_WINDOW);
    if (!entity)
        return;
    entity->origin = window->origin;
    entity->second_origin = window->camera.origin;
    entity->event_detail = bw_wire_direction(bw_forward(window->camera.facing));
    entity->seat = (int32_t)((uint32_t)bw_round(window->roll * 256 / 360) & UINT8_MAX);
    entity->server_flags = BW_SERVER_PORTAL;
    bw_entity_place(own, entity, window->origin, bw_v3(0, 0, 0));
}

void bw_scenery_open(bw_own *own)
{
    add_movers(own);
    for (int32_t i = 0; i < own->level->trigger_count; i++) {
        const bw_trigger *trigger = &own->level->triggers[i];
        if (trigger->kind == BW_TRIGGER_PUSH || trigger->kind == BW_TRIGGER_TELEPORT)
            own->view->triggers[i] =
                take_brushes(own, trigger->kind == BW_TRIGGER_PUSH ? BW_ET_PAD : BW_ET_TELEPORTER,
                             &trigger->volume, BW_ENGINE_TOUCHABLE);
    }
    bw_scenery_aim_pads(own);
    for (int32_t i = 0; i < bw_imin(own->decor.speakers.count, BW_MOST_SHOWN); i++)
        add_speaker(own, &own->decor.speakers.items[i]);
    for (int32_t i = 0; i < bw_imin(own->decor.windows.count, BW_MOST_SHOWN); i++)
        add_window(own, &own->decor.windows.items[i]);
}

void bw_scenery_aim_pads(const bw_own *own)
{
    for (int32_t i = 0; i < own->level->trigger_count; i++)
        if (own->view->triggers[i] && own->level->triggers[i].kind == BW_TRIGGER_PUSH)
            own->view->triggers[i]->second_origin = bw_game_pad_velocity(own->game, i);
}

static void sound_mover(bw_own *own, int32_t mover, bool moves)
{
    const bw_mover *plan = &own->level->movers[mover];
    const char *path = moves ? mover_sounds[plan->kind].start : mover_sounds[plan->kind].stop;
    if (moves != own->view->was_moving[mover] && path && plan->leader == mover)
        bw_effect_at(own, BW_EV_SOUND,
                     bw_box_centre(bw_game_snapshot(own->game)->movers[mover].bounds),
                     (bw_engine_entity){ .event_detail = bw_sound_number(own, path) });
    own->view->was_moving[mover] = moves;
}

static bw_vec3 point_on(const bw_engine_path *path, int32_t time_ms)
{
    return bw_advance(path->base, path->delta,
                      bw_seconds(bw_imin(time_ms - path->start_ms, path->duration_ms)));
}

/* A rider is predicted from the mover's path, a little before and after this frame. So one path is
 * kept for as long as it is true, and is cut short where the mover arrives. */
static bw_engine_path straight_path(bw_engine_path path, int32_t time_ms, bw_vec3 now, bw_vec3 next)
{
    const float near = 0.02F;
    if (path.kind == BW_PATH_LINEAR_THEN_STILL &&
        bw_distance(point_on(&path, time_ms), now) < near) {
        if (bw_distance(point_on(&path, time_ms + BW_TICK_MS), next) < near)
            return path;
        const float seconds = bw_distance(now, next) / bw_max(bw_length(path.delta), 1);
        path.duration_ms = bw_imin(path.duration_ms, time_ms - path.start_ms + bw_ms(seconds));
        if (bw_distance(point_on(&path, time_ms + BW_TICK_MS), next) < near)
            return path;
    }
    return (bw_engine_path){ BW_PATH_LINEAR_THEN_STILL, time_ms, INT32_MAX - time_ms, now,
                             bw_scale(bw_sub(next, now), 1 / bw_seconds(BW_TICK_MS)) };
}

static bw_engine_path bobbing_path(const bw_own *own, const bw_mover *mover)
{
    const bw_vec3 middle = bw_between(mover->stops[0].origin, mover->stops[1].origin, 0.5F);
    return (bw_engine_path){ BW_PATH_SINE,
                             bw_engine_time(own, bw_round(mover->phase * (float)mover->period_ms)),
                             mover->period_ms, middle, bw_sub(mover->stops[1].origin, middle) };
}

void bw_scenery_frame(bw_own *own)
{
    for (int32_t i = 0; i < own->level->mover_count; i++) {
        const bw_mover *mover = &own->level->movers[i];
        bw_engine_entity *entity = own->view->movers[i];
        if (!entity || mover->kind == BW_MOVER_STATIC)
            continue;
        const bw_solid *now = &bw_game_snapshot(own->game)->movers[i];
        const bw_solid next = own->is_intermission ? *now : bw_game_mover_ahead(own->game, i);
        const bw_vec3 turn = bw_sub(next.angles, now->angles);
        const bw_vec3 spin = bw_scale(bw_v3(bw_wrap(turn.x), bw_wrap(turn.y), bw_wrap(turn.z)),
                                      1 / bw_seconds(BW_TICK_MS));
        const bool turns = bw_dot(spin, spin) > 0 || entity->turning.kind != BW_PATH_STILL;
        if (turns)
            entity->turning =
                (bw_engine_path){ BW_PATH_LINEAR, own->time_ms, 0, now->angles, spin };
        entity->path = mover->kind == BW_MOVER_BOBBING && !own->is_intermission
                           ? bobbing_path(own, mover)
                           : straight_path(entity->path, own->time_ms, now->origin, next.origin);
        if (turns || bw_distance_squared(entity->present_origin, now->origin) > 0) {
            entity->present_origin = now->origin;
            entity->present_angles = now->angles;
            bw_engine_link(entity);
        }
        sound_mover(own, i, bw_distance_squared(now->origin, next.origin) > 0);
    }
}
