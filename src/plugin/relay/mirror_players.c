/* Players: how they look to others, the noise they make, and what each knows of itself. */
#include "plugin/relay/mirror_state.h"

#define CROUCHED 1U
#define JUMP_HELD 2U
#define LANDING 32U
#define KNOCKED 64U
#define WATER_JUMPING 256U
#define PULLED 2048U
#define TELEPORTED 4U
#define FIRING 256U

enum { RAISING = 1, LOWERING = 2, FROM_THE_WORLD = 255 };

static void hear(bw_mirror *mirror, int32_t seat, const bw_engine_player *player, int32_t event,
                 int32_t detail)
{
    const bw_game_layout *game = mirror->game;
    const int32_t number = bw_event_number(event);
    const int32_t band = detail * BW_PAIN_BANDS / bw_imax(mirror->tables->rules.health.normal, 1);
    if (bw_event_is_in(number, game->events.step))
        bw_mirror_sound(mirror, BW_SOUND_STEP, seat, BW_NONE, player->origin);
    else if (bw_event_is_in(number, game->events.jump))
        bw_mirror_sound(mirror, BW_SOUND_JUMP, seat, BW_NONE, player->origin);
    else if (number == game->events.change)
        bw_mirror_sound(mirror, BW_SOUND_SWITCH, seat, BW_NONE, player->origin);
    else if (number == game->events.fire)
        bw_mirror_sound(mirror, BW_SOUND_SHOT, seat, bw_mirror_weapon(mirror, player->weapon),
                        player->origin);
    else if (number == game->events.pain)
        bw_mirror_sound(mirror, BW_SOUND_PAIN, seat, bw_imax(bw_imin(band, BW_PAIN_BANDS - 1), 0),
                        player->origin);
}

static void listen(bw_mirror *mirror, const bw_engine_data *data, int32_t seat)
{
    const bw_engine_player *player = bw_engine_player_at(data, seat);
    const bw_engine_player *before = &mirror->seats[seat].before;
    const int32_t kept = BW_COUNT(player->events);
    for (int32_t i = bw_imax(bw_imax(before->event_count, player->event_count - kept), 0);
         i < player->event_count; i++) {
        hear(mirror, seat, player, player->events[i % kept], player->event_details[i % kept]);
        /* Only a server's own bots move exactly once a frame, which leaves the reload on the timer,
         * less the rest of the frame if the game moves them in several steps. */
        if (bw_event_number(player->events[i % kept]) == mirror->game->events.fire &&
            before->weapon_timer_ms == 0 && !bw_engine_has_powerup(player) &&
            (bw_engine_entity_at(data, seat)->server_flags & BW_SERVER_BOT))
            bw_audit_reload(&mirror->audit, player->weapon,
                            bw_mirror_weapon(mirror, player->weapon), player->weapon_timer_ms,
                            mirror->step_ms);
    }
    if (player->outside_event != before->outside_event)
        hear(mirror, seat, player, player->outside_event, player->outside_event_detail);
}

static bw_vec3 toward_the_blow(const bw_engine_player *player)
{
    if (player->damage_yaw == FROM_THE_WORLD && player->damage_pitch == FROM_THE_WORLD)
        return bw_v3(0, 0, 0);
    const float degrees = 360.F / 256;
    return bw_scale(bw_forward((bw_angles){ (float)player->damage_pitch * degrees,
                                            (float)player->damage_yaw * degrees }),
                    -1);
}

static void feel(bw_mirror *mirror, int32_t seat, const bw_engine_player *player)
{
    const bw_engine_player *before = &mirror->seats[seat].before;
    const bw_game_layout_stats *stats = &mirror->stats;
    bw_self *self = &mirror->seats[seat].self;
    self->warps +=
        player->spawns != before->spawns || ((player->flags ^ before->flags) & TELEPORTED);
    self->hits += player->hits > before->hits;
    /* The game counts a blow only when it draws a cry, so the others are told by what was lost. */
    const int32_t lost = before->stats[stats->health] + before->stats[stats->armour] -
                         player->stats[stats->health] - player->stats[stats->armour];
    if (player->damage_count != before->damage_count ||
        lost > 2 * mirror->tables->rules.health.ebb) {
        self->damage = player->damage;
        self->damage_from = toward_the_blow(player);
        mirror->seats[seat].mute_until_ms =
            mirror->world.time_ms + mirror->tables->rules.health.pain_interval_ms + BW_TICK_MS;
    }
}

void bw_mirror_show_player(bw_mirror *mirror, const bw_engine_data *data, int32_t seat, bool seated)
{
    const bw_game_layout_stats *stats = &mirror->stats;
    bw_player_view *seen = &mirror->players[seat];
    bw_seat_note *note = &mirror->seats[seat];
    const bw_engine_player *player = seated ? bw_engine_player_at(data, seat) : NULL;
    note->pickups = note->self.damage = 0;
    /* A spectator who follows a player is given a copy of that player's record. */
    if (!player || player->seat != seat || player->team == BW_ENGINE_SPECTATOR ||
        (player->type != BW_PLAYER_ALIVE && player->type != BW_PLAYER_DEAD)) {
        /* So are the eliminated, who keep their side. */
        const bool is_out = mirror->level->mode->has_rounds && seen->playing && player &&
                            player->team != BW_ENGINE_SPECTATOR;
        *seen = (bw_player_view){ .playing = is_out,
                                  .eliminated = is_out,
                                  .team = is_out ? seen->team : BW_TEAM_NONE,
                                  .score = is_out ? seen->score : 0,
                                  .weapon = BW_NONE,
                                  .cluster = BW_NONE };
        note->known = false;
        return;
    }
    *seen = (bw_player_view){
        .playing = true,
        .alive = player->type == BW_PLAYER_ALIVE && player->stats[stats->health] > 0,
        .crouched = player->move_flags & CROUCHED,
        .grounded = player->ground != BW_ENGINE_NOBODY,
        .firing = player->flags & FIRING,
        .team = player->team == 1   ? BW_TEAM_RED
                : player->team == 2 ? BW_TEAM_BLUE
                                    : BW_TEAM_NONE,
        .origin = player->origin,
        .velocity = player->velocity,
        .view = { player->view.x, player->view.y },
        .weapon = bw_mirror_weapon(mirror, player->weapon),
        /* The game sets its end to the present in every frame. */
        .shielded = player->powerup_until_ms[mirror->game->shield] != 0,
        .cluster = bw_map_cluster(mirror->level->map, player->origin),
        .score = player->score,
        .hidden = { player->stats[stats->health], player->stats[stats->armour] },
    };
    for (uint32_t powerup = BW_POWERUP_NONE + 1; powerup < BW_POWERUP_COUNT; powerup++)
        if (player->powerup_until_ms[mirror->game->powerups[powerup]] >
            mirror->start_ms + mirror->world.time_ms)
            seen->powerups |= 1U << powerup;
    if (note->known) {
        listen(mirror, data, seat);
        feel(mirror, seat, player);
    } else {
        note->self.warps++;
    }
}

static void audit_pickup(bw_mirror *mirror, const bw_seat_note *note,
                         const bw_engine_player *player)
{
    const bw_engine_player *before = &note->before;
    const bw_game_layout_stats *stats = &mirror->stats;
    const bw_spot *spot = &mirror->shown_spots[note->spot];
    int32_t number = 1;
    const int32_t item = bw_tables_item_for(mirror->tables, spot->classname);
    while (number < BW_GAME_ITEMS && mirror->items[number] != item)
        number++;
    if (item == BW_NONE || number == BW_GAME_ITEMS || spot->count != 0 ||
        bw_engine_has_powerup(player))
        return;
    const bw_item *row = &mirror->tables->items[item];
    /* A silent blow in the same frame, or a handicap's lower limit, looks like a smaller amount. */
    const bool is_clean =
        mirror->world.time_ms >= note->mute_until_ms &&
        (player->stats[stats->full_health] <= 0 ||
         player->stats[stats->full_health] >= mirror->tables->rules.health.normal);
    if (row->kind == BW_ITEM_HEALTH && is_clean)
        bw_audit_pickup(&mirror->audit, number, item, before->stats[stats->health],
                        player->stats[stats->health]);
    if (row->kind == BW_ITEM_ARMOUR && is_clean)
        bw_audit_pickup(&mirror->audit, number, item, before->stats[stats->armour],
                        player->stats[stats->armour]);
    for (int32_t slot = 1; slot < BW_GAME_WEAPONS && row->weapon != BW_NONE; slot++)
        if (mirror->game->weapons[slot] == row->weapon && player->weapon != slot &&
            (row->kind == BW_ITEM_AMMO || (row->kind == BW_ITEM_WEAPON && before->ammo[slot] == 0)))
            bw_audit_pickup(&mirror->audit, number, item, before->ammo[slot], player->ammo[slot]);
}

void bw_mirror_close_player(bw_mirror *mirror, const bw_engine_data *data, int32_t seat)
{
    bw_seat_note *note = &mirror->seats[seat];
    if (!mirror->players[seat].playing || mirror->players[seat].eliminated)
        return;
    const bw_engine_player *player = bw_engine_player_at(data, seat);
    if (note->known && note->pickups == 1 && note->spot != BW_NONE && note->self.damage == 0 &&
        player->spawns == note->before.spawns)
        audit_pickup(mirror, note, player);
    note->before = *player;
    note->known = true;
}

static int32_t ground_of(const bw_mirror *mirror, const bw_engine_data *data, int32_t number)
{
    if (number == BW_ENGINE_NOBODY)
        return BW_NONE;
    if (number < BW_MAX_PLAYERS || number >= data->entity_count)
        return BW_WORLD;
    const bw_engine_entity *entity = bw_engine_entity_at(data, number);
    const bool known = entity->is_brush_model && entity->model >= 0 &&
                       entity->model < BW_ENGINE_MODELS &&
                       mirror->movers_by_model[entity->model] != BW_NONE;
    return known ? mirror->movers_by_model[entity->model] : BW_WORLD;
}

static bw_stagger stagger_of(uint32_t flags)
{
    if (flags & WATER_JUMPING)
        return BW_WATER_JUMPING;
    if (flags & KNOCKED)
        return BW_KNOCKED;
    return (flags & LANDING) ? BW_LANDING : BW_STEADY;
}

static bw_body body_of(const bw_mirror *mirror, const bw_engine_data *data,
                       const bw_engine_player *player)
{
    bw_body body = { .origin = player->origin,
                     .velocity = player->velocity,
                     .stagger = stagger_of(player->move_flags),
                     .stagger_ms = player->move_timer_ms,
                     .crouched = player->move_flags & CROUCHED,
                     .jump_held = player->move_flags & JUMP_HELD };
    const bw_movement *movement = &mirror->tables->rules.movement;
    const int32_t weapon = bw_mirror_weapon(mirror, player->weapon);
    if ((player->move_flags & PULLED) && weapon != BW_NONE) {
        body.pull = mirror->tables->weapons[weapon].pull;
        body.anchor = player->hook;
    }
    /* The game does not say how deep a player is. */
    if (mirror->has_liquid &&
        bw_contents_at(mirror->level->map, bw_raised(body.origin, 1 - movement->feet), BW_LIQUID))
        bw_body_place(&(bw_physics){ .scene = { .map = mirror->level->map, .ignored = BW_NONE },
                                     .movement = movement },
                      &body);
    body.ground = ground_of(mirror, data, player->ground);
    return body;
}

static int32_t item_held(const bw_mirror *mirror, int32_t number, bw_item_kind kind)
{
    const int32_t item = number > 0 && number < BW_GAME_ITEMS ? mirror->items[number] : BW_NONE;
    return item != BW_NONE && mirror->tables->items[item].kind == kind ? item : BW_NONE;
}

bw_frame bw_mirror_frame(bw_mirror *mirror, const bw_engine_data *data, int32_t seat)
{
    const bw_engine_player *player = bw_engine_player_at(data, seat);
    const bw_game_layout_stats *stats = &mirror->stats;
    const bw_player_view *seen = &mirror->players[seat];
    bw_self *self = &mirror->seats[seat].self;
    self->alive = seen->alive;
    self->body = body_of(mirror, data, player);
    self->view = seen->view;
    self->weapon = seen->weapon;
    self->reload_ms = bw_imax(player->weapon_timer_ms, 0);
    self->switching = player->weapon_state == RAISING || player->weapon_state == LOWERING;
    bw_inventory *inventory = &self->inventory;
    inventory->health = player->stats[stats->health];
    inventory->armour = player->stats[stats->armour];
    const int32_t full = player->stats[stats->full_health];
    inventory->handicap = full > 0 && full < 100 ? full : 0;
    inventory->holdable = item_held(mirror, player->stats[stats->holdable], BW_ITEM_HOLDABLE);
    inventory->has_holdable = inventory->holdable != BW_NONE;
    /* A game without runes keeps its weapons in that stat. */
    inventory->rune = stats->rune == stats->weapons
                          ? BW_NONE
                          : item_held(mirror, player->stats[stats->rune], BW_ITEM_RUNE);
    inventory->has_rune = inventory->rune != BW_NONE;
    for (int32_t powerup = BW_POWERUP_NONE + 1; powerup < BW_POWERUP_COUNT; powerup++)
        inventory->powerup_until_ms[powerup] = bw_imax(
            player->powerup_until_ms[mirror->game->powerups[powerup]] - mirror->start_ms, 0);
    for (int32_t number = 1; number < BW_GAME_WEAPONS; number++) {
        const int32_t weapon = mirror->game->weapons[number];
        if (weapon == BW_NONE)
            continue;
        inventory->holds[weapon] = bw_stats_hold(stats, player, number);
        inventory->ammo[weapon] = player->ammo[number] < 0 ? BW_MAX_AMOUNT : player->ammo[number];
    }
    return (bw_frame){ &mirror->world, self, seat };
}
