/* The dead. To the rules they are gone at once, but people expect to see them fall. */
#include "plugin/own/view/parts.h"

enum { LYING_MS = 5000, SINKING_MS = 1500, DYING_ANIMATIONS = 3 };

static const bw_box corpse_box = { { -15, -15, -24 }, { 15, 15, -8 } };
static const float sinking_speed = 10;
/** The speed that a body on the ground loses at each step, besides friction. */
static const float drag = 20;

void bw_corpse_begin(bw_own *own, const bw_event *death)
{
    const int32_t slot = death->victim;
    const bw_self *self = bw_game_self(own->game, slot);
    bw_avatar *avatar = bw_avatar_of(own, slot);
    bw_engine_player *record = &own->clients[slot].record;
    const uint32_t manner = (uint32_t)(record->deaths++ + slot) % DYING_ANIMATIONS;
    avatar->corpse = self->body;
    avatar->corpse.floor_cache.is_known = false;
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

/* A dead person's client predicts this too. */
void bw_corpse_fall(const bw_own *own, bw_body *corpse, int32_t step_ms)
{
    const bw_level *level = own->level;
    /* Below the map there is nothing more to show. */
    if (corpse->origin.z < bw_map_model_bounds(level->map, 0).min.z) {
        corpse->velocity = bw_v3(0, 0, 0);
        return;
    }
    bw_movement lying = own->tables->rules.movement;
    lying.head = lying.crouched_head = corpse_box.max.z;
    lying.eye = lying.crouched_eye = BW_DEAD_EYE;
    const bw_physics physics = { .scene = { level->map, bw_game_snapshot(own->game)->movers,
                                            level->mover_count, BW_NONE },
                                 .movement = &lying,
                                 .gravity = bw_level_gravity(level, lying.gravity),
                                 .speed_factor = 1,
                                 .clip_mask = BW_STOPS_PEOPLE };
    if (corpse->ground != BW_NONE)
        corpse->velocity =
            bw_scale(bw_unit(corpse->velocity), bw_max(bw_length(corpse->velocity) - drag, 0));
    bw_move(&physics, &(bw_move_input){ 0 }, step_ms, corpse);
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
    view->corpses[place].body = avatar->corpse;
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
        bw_body *body = &own->view->corpses[i].body;
        if (!entity)
            continue;
        const int32_t left_ms = own->view->corpses[i].left_ms -= BW_TICK_MS;
        if (left_ms <= 0 || own->clients[entity->seat].presence != BW_SLOT_ENTERED) {
            bw_entity_release(own, entity);
            own->view->corpses[i].entity = NULL;
            continue;
        }
        if (left_ms > SINKING_MS)
            bw_corpse_fall(own, body, BW_TICK_MS);
        else
            body->origin.z -= sinking_speed * bw_seconds(BW_TICK_MS);
        bw_entity_place(own, entity, body->origin, bw_v3(0, 0, 0));
        entity->path.kind = BW_PATH_INTERPOLATED;
    }
}
