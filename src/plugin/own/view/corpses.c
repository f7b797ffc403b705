/* The dead. To the rules they are gone at once, but people expect to see them fall. */
#include "plugin/own/view/parts.h"

enum { LYING_MS = 5000, SINKING_MS = 1500, DYING_ANIMATIONS = 3 };

static const bw_box corpse_box = { { -15, -15, -24 }, { 15, 15, -8 } };
static const float sinking_speed = 10;

void bw_corpse_begin(bw_own *own, const bw_event *death)
{
    const int32_t slot = death->victim;
    const bw_self *self = bw_game_self(own->game, slot);
    bw_avatar *avatar = bw_avatar_of(own, slot);
    bw_engine_player *record = &own->clients[slot].record;
    const uint32_t manner = (uint32_t)(record->deaths++ + slot) % DYING_ANIMATIONS;
    avatar->corpse = (bw_flight){ self->body.origin, self->body.velocity, false };
    avatar->is_gibbed = self->inventory.health <= -own->tables->rules.health.gibbed ||
                        death->cause == BW_CAUSE_TELEFRAG || death->cause == BW_CAUSE_CRUSHER;
    record->attacker = death->actor == BW_NONE ? BW_ENGINE_WORLD : death->actor;
    const bw_vec3 killer = death->actor == BW_NONE
                               ? self->body.origin
                               : bw_game_self(own->game, death->actor)->body.origin;
    record->stats[BW_STAT_DEAD_YAW] =
        bw_round(bw_distance_squared(killer, self->body.origin) > 0
                     ? bw_angles_of(bw_sub(killer, self->body.origin)).yaw
                     : self->view.yaw);
    bw_animate(&record->legs, BW_ANIM_DYING + 2 * manner, true);
    bw_animate(&record->torso, BW_ANIM_DYING + 2 * manner, true);
    if (avatar->is_gibbed)
        bw_effect_at(own, BW_EV_GIBS, self->body.origin, (bw_engine_entity){ .seat = slot });
    else
        bw_signal_told(own, slot, BW_EV_DEATH + manner, 0);
}

void bw_corpse_fall(const bw_own *own, bw_flight *corpse)
{
    const bw_level *level = own->level;
    const bw_movement *movement = &own->tables->rules.movement;
    const bw_scene scene = { level->map, bw_game_snapshot(own->game)->movers, level->mover_count,
                             BW_NONE };
    /* Below the map there is nothing more to show. */
    if (corpse->origin.z < bw_map_model_bounds(level->map, 0).min.z) {
        corpse->velocity = bw_v3(0, 0, 0);
        return;
    }
    const float seconds = bw_seconds(BW_TICK_MS);
    corpse->velocity.z -= bw_level_gravity(level, movement->gravity) * seconds;
    corpse->resting = false;
    float left = 1;
    for (int32_t slide = 0; slide < 2 && left > 0; slide++) {
        const bw_hit hit = bw_trace_box(
            &scene, corpse->origin, bw_advance(corpse->origin, corpse->velocity, left * seconds),
            corpse_box, BW_SOLID | BW_PLAYER_CLIP);
        corpse->origin = hit.end;
        left *= 1 - hit.fraction;
        corpse->resting |=
            hit.stays_inside || (hit.fraction < 1 && hit.normal.z >= movement->flattest_wall);
        if (hit.fraction < 1)
            corpse->velocity =
                bw_advance(corpse->velocity, hit.normal, -bw_dot(corpse->velocity, hit.normal));
    }
    if (corpse->resting)
        corpse->velocity = bw_scale(bw_flat(corpse->velocity),
                                    bw_length(corpse->velocity) > movement->stop_speed ? 0.5F : 0);
}

void bw_corpse_leave(bw_own *own, int32_t slot)
{
    bw_view *view = own->view;
    const bw_avatar *avatar = bw_avatar_of(own, slot);
    const int32_t place = view->corpse_count % BW_MOST_CORPSES;
    if (avatar->is_gibbed || !(own->entities[slot].flags & BW_EF_DEAD) ||
        !own->entities[slot].linked)
        return;
    bw_entity_release(own, view->corpses[place].entity);
    bw_engine_entity *entity = view->corpses[place].entity = bw_entity_take(own, BW_ET_PLAYER);
    view->corpses[place].flight = avatar->corpse;
    view->corpses[place].left_ms = LYING_MS + SINKING_MS;
    view->corpse_count = place + 1;
    if (!entity)
        return;
    entity->seat = slot;
    entity->flags = BW_EF_DEAD;
    entity->box = corpse_box;
    entity->turning = own->entities[slot].turning;
    entity->legs = entity->torso = own->entities[slot].legs % BW_ANIM_RESTART + 1;
    entity->ground = BW_ENGINE_WORLD;
}

void bw_corpses_frame(bw_own *own)
{
    for (int32_t i = 0; i < BW_MOST_CORPSES; i++) {
        bw_engine_entity *entity = own->view->corpses[i].entity;
        bw_flight *flight = &own->view->corpses[i].flight;
        if (!entity)
            continue;
        const int32_t left_ms = own->view->corpses[i].left_ms -= BW_TICK_MS;
        if (left_ms <= 0 || own->clients[entity->seat].presence != BW_SLOT_ENTERED) {
            bw_entity_release(own, entity);
            own->view->corpses[i].entity = NULL;
            continue;
        }
        if (left_ms > SINKING_MS)
            bw_corpse_fall(own, flight);
        else
            flight->origin.z -= sinking_speed * bw_seconds(BW_TICK_MS);
        bw_entity_place(own, entity, flight->origin, bw_v3(0, 0, 0));
        entity->path.kind = BW_PATH_INTERPOLATED;
    }
}
