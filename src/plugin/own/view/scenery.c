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

/* A rider is predicted from the mover's path, which must therefore lead to where the next frame
 * puts it. */
void bw_scenery_frame(bw_own *own)
{
    const float rate = own->is_intermission ? 0 : 1 / bw_seconds(BW_TICK_MS);
    for (int32_t i = 0; i < own->level->mover_count; i++) {
        bw_engine_entity *entity = own->view->movers[i];
        if (!entity || own->level->movers[i].kind == BW_MOVER_STATIC)
            continue;
        const bw_solid *now = &bw_game_snapshot(own->game)->movers[i];
        const bw_solid next = bw_game_mover_ahead(own->game, i);
        const bw_vec3 velocity = bw_scale(bw_sub(next.origin, now->origin), rate);
        const bw_vec3 turn = bw_sub(next.angles, now->angles);
        const bw_vec3 spin =
            bw_scale(bw_v3(bw_wrap(turn.x), bw_wrap(turn.y), bw_wrap(turn.z)), rate);
        if (bw_dot(spin, spin) > 0 || entity->turning.kind != BW_PATH_STILL) {
            entity->turning =
                (bw_engine_path){ BW_PATH_LINEAR, own->time_ms, 0, now->angles, spin };
            entity->present_angles = now->angles;
            bw_engine_unlink(entity);
        }
        bw_entity_place(own, entity, now->origin, velocity);
        sound_mover(own, i, bw_dot(velocity, velocity) > 0);
    }
}
