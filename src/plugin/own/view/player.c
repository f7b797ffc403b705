/* A player's record, from which its own client draws and predicts, and its entity, for the others.
 */
#include <string.h>

#include "plugin/objective_numbers.h"
#include "plugin/own/view/parts.h"

enum { NO_DIRECTION = 255 };

void bw_player_follow_warp(bw_own *own, int32_t slot)
{
    const bw_self *self = bw_game_self(own->game, slot);
    bw_avatar *avatar = bw_avatar_of(own, slot);
    bw_client *client = &own->clients[slot];
    if (self->warps == avatar->warps)
        return;
    avatar->warps = self->warps;
    avatar->depth = self->body.depth;
    client->record.flags ^= BW_EF_WARPED;
    const float angles[] = { self->view.pitch, self->view.yaw, 0 };
    for (int32_t i = 0; i < BW_COUNT(angles); i++)
        client->record.angle_offsets[i] = bw_wire_sum(
            bw_angle_to_wire(angles[i]), -bw_wire_sum(client->last_command.angles[i], 0));
}

static uint32_t move_flags_of(const bw_body *body, const bw_player_details *details)
{
    static const uint32_t timers[] = { [BW_LANDING] = BW_MF_LANDING,
                                       [BW_KNOCKED] = BW_MF_KNOCKED,
                                       [BW_WATER_JUMPING] = BW_MF_WATER_JUMP };
    return BW_MF_WEAPON_UNPREDICTED | timers[body->stagger] |
           (body->crouched ? BW_MF_CROUCHED : 0) | (body->jump_held ? BW_MF_JUMP_HELD : 0) |
           (body->pull > 0 ? BW_MF_PULLED : 0) | (details->latched ? BW_MF_JUST_SPAWNED : 0);
}

static int32_t ground_of(const bw_own *own, int32_t ground)
{
    if (ground == BW_NONE)
        return BW_ENGINE_NOBODY;
    return ground >= 0 && ground < own->level->mover_count && own->view->movers[ground]
               ? own->view->movers[ground]->number
               : BW_ENGINE_WORLD;
}

static void show_body(const bw_own *own, int32_t slot, const bw_player_details *details,
                      bw_engine_player *record)
{
    const bw_self *self = bw_game_self(own->game, slot);
    const bw_body *body = &self->body;
    const bw_movement *movement = &own->tables->rules.movement;
    record->origin = body->origin;
    record->velocity = body->velocity;
    record->hook = body->anchor;
    record->view = bw_v3(self->view.pitch, self->view.yaw, 0);
    record->ground = ground_of(own, body->ground);
    record->move_flags = move_flags_of(body, details);
    record->move_timer_ms = bw_wire_amount(body->stagger_ms);
    record->speed = bw_wire_amount((int32_t)details->speed);
    record->gravity = bw_wire_amount((int32_t)details->gravity);
    record->eye = bw_round(
        bw_clamp(body->crouched ? movement->crouched_eye : movement->eye, INT8_MIN, INT8_MAX));
}

static void show_powerups(const bw_own *own, int32_t slot, bool is_shielded,
                          bw_engine_player *record)
{
    const bw_snapshot *world = bw_game_snapshot(own->game);
    const bw_inventory *inventory = &bw_game_self(own->game, slot)->inventory;
    memset(record->powerup_until_ms, 0, sizeof record->powerup_until_ms);
    for (int32_t i = BW_POWERUP_NONE + 1; i < BW_POWERUP_COUNT; i++)
        if (inventory->powerup_until_ms[i] > world->time_ms)
            record->powerup_until_ms[i] = bw_engine_time(own, inventory->powerup_until_ms[i]);
    for (int32_t side = 0; side < 2 && world->flags; side++)
        if (world->flags[side].state == BW_FLAG_CARRIED && world->flags[side].carrier == slot)
            record->powerup_until_ms[BW_CARRIES_RED_FLAG + side] = INT32_MAX;
    if (inventory->has_rune)
        record->powerup_until_ms[BW_CARRIES_FIRST_RUNE + own->looks.items[inventory->rune] -
                                 BW_FIRST_RUNE_ITEM] = own->time_ms;
    for (int32_t i = 0; i < own->level->objective_count; i++)
        if (world->objectives[i].place.carrier == slot)
            record->powerup_until_ms[BW_CARRIES_NEUTRAL_FLAG] = INT32_MAX;
    record->cubes = bw_imin(world->players[slot].cubes, UINT8_MAX);
    record->powerup_until_ms[BW_CARRIES_SHIELD] = is_shielded ? own->time_ms : 0;
}

static void show_damage(bw_own *own, int32_t slot, bw_engine_player *record)
{
    const bw_self *self = bw_game_self(own->game, slot);
    if (self->damage == 0 || !self->alive)
        return;
    const bool has_direction = bw_dot(self->damage_from, self->damage_from) > 0;
    const bw_angles push = bw_angles_of(bw_scale(self->damage_from, -1));
    record->damage_count = (record->damage_count + 1) % 256;
    record->damage = bw_imin(self->damage, UINT8_MAX);
    record->damage_yaw =
        has_direction ? bw_round((push.yaw + 360) * 256 / 360) % 256 : NO_DIRECTION;
    record->damage_pitch =
        has_direction ? bw_round((push.pitch + 360) * 256 / 360) % 256 : NO_DIRECTION;
}

static void set_flag(uint32_t *flags, uint32_t flag, bool is_on)
{
    *flags = is_on ? *flags | flag : *flags & ~flag;
}

static void show_kit(bw_own *own, int32_t slot, const bw_player_details *details,
                     bw_engine_player *record)
{
    static const int32_t hands[] = {
        [BW_WEAPON_RAISING] = 1, [BW_WEAPON_LOWERING] = 2, [BW_WEAPON_FIRING] = 3
    };
    const bw_self *self = bw_game_self(own->game, slot);
    const bw_inventory *inventory = &self->inventory;
    const bool is_dead = record->type == BW_PLAYER_DEAD;
    const int32_t health = bw_wire_amount(inventory->health);
    if (self->alive && health > record->stats[BW_STAT_HEALTH] &&
        bw_avatar_of(own, slot)->was_alive && record->powerup_until_ms[BW_POWERUP_REGENERATION])
        bw_signal_told(own, slot, BW_EV_REGENERATION, 0);
    /* The client takes anyone without health for dead, a spectator too. */
    record->stats[BW_STAT_HEALTH] = self->alive ? health : is_dead ? bw_imin(health, 0) : 1;
    record->stats[BW_STAT_ARMOUR] = bw_wire_amount(inventory->armour);
    record->stats[BW_STAT_FULL_HEALTH] =
        bw_wire_amount(bw_handicapped(inventory, own->tables->rules.health.normal));
    record->stats[BW_STAT_HOLDABLE] =
        inventory->has_holdable ? own->looks.items[inventory->holdable] : 0;
    record->stats[BW_STAT_RUNE] = inventory->has_rune ? own->looks.items[inventory->rune] : 0;
    record->weapon_state = hands[details->hand];
    set_flag(&record->flags, BW_EF_DEAD, is_dead);
    set_flag(&record->flags, BW_EF_FIRING, details->firing && !self->switching);
    set_flag(&record->flags, BW_EF_TALKING,
             own->clients[slot].is_bot
                 ? own->clients[slot].bot_command.talks
                 : (own->clients[slot].last_command.buttons & BW_BUTTON_TALK) != 0);
    set_flag(&record->flags, BW_EF_KAMIKAZE,
             inventory->has_holdable &&
                 own->tables->items[inventory->holdable].effect == BW_EFFECT_BLAST);
    bw_weapons_frame(own, slot);
    show_powerups(own, slot, details->shielded, record);
}

static int32_t type_of(const bw_own *own, int32_t slot)
{
    if (own->is_intermission)
        return BW_PLAYER_INTERMISSION;
    if (bw_game_self(own->game, slot)->alive)
        return BW_PLAYER_ALIVE;
    /* Until a spawn point is free, a new player has no body. */
    return bw_avatar_of(own, slot)->was_alive || own->clients[slot].record.type == BW_PLAYER_DEAD
               ? BW_PLAYER_DEAD
               : BW_PLAYER_SPECTATOR;
}

static void show_entity(bw_own *own, int32_t slot)
{
    const bw_client *client = &own->clients[slot];
    const bw_engine_player *record = &client->record;
    const bw_self *self = bw_game_self(own->game, slot);
    bw_engine_entity *entity = &own->entities[slot];
    entity->present_origin = bw_avatar_of(own, slot)->seen_at = record->origin;
    entity->flags = record->flags | client->award_flags;
    if (record->type != BW_PLAYER_ALIVE &&
        (record->type != BW_PLAYER_DEAD || bw_avatar_of(own, slot)->is_gibbed)) {
        bw_engine_unlink(entity);
        return;
    }
    entity->type = BW_ET_PLAYER;
    entity->path = (bw_engine_path){ BW_PATH_INTERPOLATED, 0, 0, record->origin, record->velocity };
    entity->turning = (bw_engine_path){ .kind = BW_PATH_INTERPOLATED, .base = record->view };
    entity->second_angles.y = (float)record->heading;
    entity->legs = record->legs;
    entity->torso = record->torso;
    entity->weapon = record->weapon;
    entity->ground = record->ground;
    entity->cubes = record->cubes;
    entity->powerups = 0;
    for (uint32_t i = 0; i < BW_ENGINE_SLOTS; i++)
        entity->powerups |= record->powerup_until_ms[i] ? 1U << i : 0;
    entity->box = bw_player_box(&own->tables->rules.movement, self->body.crouched);
    entity->contents = self->alive ? BW_BODY : 0;
    bw_engine_link(entity);
}

void bw_player_frame(bw_own *own, int32_t slot)
{
    const bw_self *self = bw_game_self(own->game, slot);
    const bw_player_details details = bw_game_details(own->game, slot);
    bw_avatar *avatar = bw_avatar_of(own, slot);
    bw_engine_player *record = &own->clients[slot].record;
    bw_player_follow_warp(own, slot);
    record->seat = slot;
    record->team = own->clients[slot].team;
    record->type = type_of(own, slot);
    record->score =
        bw_imin(bw_imax(bw_game_snapshot(own->game)->players[slot].score, INT16_MIN), INT16_MAX);
    record->hits = self->hits % (INT16_MAX + 1);
    show_body(own, slot, &details, record);
    show_kit(own, slot, &details, record);
    if (record->type == BW_PLAYER_DEAD) {
        record->ground = ground_of(own, avatar->corpse.ground);
        record->move_timer_ms = bw_wire_amount(avatar->corpse.stagger_ms);
        record->move_flags = move_flags_of(&avatar->corpse, &details);
        record->origin = avatar->corpse.origin;
        record->velocity = avatar->corpse.velocity;
        record->view.x = 0;
        record->eye = BW_DEAD_EYE;
    } else if (record->type == BW_PLAYER_INTERMISSION) {
        const bw_pose *overview = &own->decor.overview;
        record->origin = overview->origin;
        record->view = bw_v3(overview->facing.pitch, overview->facing.yaw, 0);
        record->flags = 0;
        memset(record->powerup_until_ms, 0, sizeof record->powerup_until_ms);
    } else {
        show_damage(own, slot, record);
    }
    avatar->was_alive = self->alive;
    show_entity(own, slot);
    bw_signals_frame(own, slot);
}

void bw_player_send(bw_own *own, int32_t slot)
{
    const bw_client *client = &own->clients[slot];
    const bool follows = client->followed != BW_NONE && !own->is_intermission &&
                         bw_client_plays(&own->clients[client->followed]);
    bw_engine_player *sent = &own->players[slot];
    const int32_t ping = sent->ping;
    *sent = own->clients[follows ? client->followed : slot].record;
    sent->flags |= own->clients[sent->seat].award_flags;
    sent->move_flags |= follows ? BW_MF_FOLLOWING : 0;
    sent->ping = ping;
}

void bw_view_enter(bw_own *own, int32_t slot)
{
    bw_engine_player *record = &own->clients[slot].record;
    if (!bw_game_self(own->game, slot)->alive) {
        if (record->spawns == 0 && own->clients[slot].team == BW_ENGINE_SPECTATOR)
            bw_game_place(own->game, slot, own->decor.overview);
        record->spawns++;
    }
    bw_player_frame(own, slot);
    bw_player_send(own, slot);
    bw_objectives_greet(own, slot);
}

void bw_view_leave(bw_own *own, int32_t slot)
{
    bw_avatar *avatar = bw_avatar_of(own, slot);
    if (bw_game_self(own->game, slot)->alive && !own->is_intermission)
        bw_effect_at(own, BW_EV_DEPARTURE, avatar->seen_at, (bw_engine_entity){ .seat = slot });
    bw_engine_unlink(&own->entities[slot]);
    *avatar = (bw_avatar){ .warps = BW_NONE, .selected = BW_NONE, .spawn_look = BW_NONE };
    own->clients[slot].record.type = BW_PLAYER_SPECTATOR;
}
