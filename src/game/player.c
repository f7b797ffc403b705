/* One seat's turn: moving, the noise that makes, and then the weapon and whatever is underfoot. */
#include "game/state.h"

enum { UNDER_WATER = 3 };

static bw_physics physics_of(const bw_game *game, bw_player *player)
{
    const bool hasty = bw_has_powerup(game, player, BW_POWERUP_HASTE);
    return (bw_physics){ .scene = bw_scene_without(game, player->seat),
                         .movement = &game->rules->movement,
                         .gravity = bw_game_gravity(game),
                         .speed_factor = hasty ? game->rules->powerups.haste_speed : 1,
                         .flying = bw_has_powerup(game, player, BW_POWERUP_FLIGHT),
                         .piece_cache = &player->piece_cache };
}

void bw_player_link(bw_game *game, const bw_player *player)
{
    const bw_body *body = &player->self.body;
    const bw_box box = bw_player_box(&game->rules->movement, body->crouched);
    game->solids[bw_solid_of_seat(game, player->seat)] =
        (bw_solid){ .model = BW_NONE,
                    .contents = player->self.alive ? BW_BODY : 0,
                    .origin = body->origin,
                    .bounds = bw_box_at(box, body->origin) };
}

static void come_to_rest(bw_game *game, bw_player *player)
{
    if (bw_is_player(game, player->self.body.ground))
        player->self.body.ground = BW_WORLD;
    bw_player_link(game, player);
}

void bw_player_settle(bw_game *game, bw_player *player)
{
    const bw_physics physics = physics_of(game, player);
    bw_body_place(&physics, &player->self.body);
    come_to_rest(game, player);
}

bool bw_player_fits(const bw_game *game, const bw_player *player, bw_vec3 origin)
{
    const bw_scene scene = bw_scene_without(game, player->seat);
    const bw_box box = bw_player_box(&game->rules->movement, player->self.body.crouched);
    return !bw_trace_box(&scene, origin, origin, box, BW_STOPS_BOTS).starts_inside;
}

static bool strides_aloud(const bw_body *body, const bw_move_input *input, uint32_t floor)
{
    if (input->forward == 0 && input->right == 0)
        return false;
    if (body->depth > 0)
        return body->depth < UNDER_WATER;
    return body->ground != BW_NONE && !body->crouched && !(floor & BW_SURFACE_SILENT);
}

static void make_noise(bw_game *game, bw_player *player, const bw_move_input *input,
                       const bw_move_result *result, int32_t depth_before)
{
    const bw_body *body = &player->self.body;
    const bool splashed = (depth_before == 0) != (body->depth == 0) ||
                          (depth_before == UNDER_WATER) != (body->depth == UNDER_WATER);
    bool stepped = result->landing_speed > game->rules->sounds.landing_speed &&
                   !(result->floor & BW_SURFACE_SILENT);
    if (strides_aloud(body, input, result->floor)) {
        player->stride_ms += BW_TICK_MS;
        stepped = stepped || player->stride_ms >= game->rules->sounds.step_interval_ms;
        player->stride_ms %= game->rules->sounds.step_interval_ms;
    }
    if (result->jumped || splashed || result->landing_speed > game->rules->sounds.thud_speed)
        bw_player_sound(game, player, BW_SOUND_JUMP, BW_NONE);
    else if (stepped)
        bw_player_sound(game, player, BW_SOUND_STEP, BW_NONE);
}

static void forget_harmless_last_push(const bw_game *game, bw_player *player)
{
    const bw_body *body = &player->self.body;
    if (body->ground != BW_NONE && body->stagger != BW_KNOCKED &&
        bw_now(game) - player->last_push.time_ms <= game->rules->scoring.push_recovery_ms)
        player->last_push.by = BW_NONE;
}

static bw_move_result move(bw_game *game, bw_player *player, bw_move_input input)
{
    const float limit = game->rules->movement.pitch_limit;
    input.view.pitch = bw_clamp(bw_wrap(input.view.pitch), -limit, limit);
    input.view.yaw = bw_wrap(input.view.yaw);
    if (player->latched && input.up > 0)
        input.up = 0;
    player->self.view = input.view;
    if (bw_is_shielded(game, player)) {
        player->self.body.velocity = bw_v3(0, 0, 0);
        return (bw_move_result){ 0 };
    }

    const int32_t depth_before = player->self.body.depth;
    const bw_physics physics = physics_of(game, player);
    const bw_move_result result = bw_move(&physics, &input, BW_TICK_MS, &player->self.body);
    come_to_rest(game, player);
    make_noise(game, player, &input, &result, depth_before);
    forget_harmless_last_push(game, player);
    return result;
}

static bool is_due_back(const bw_game *game, const bw_player *player, bool asks)
{
    /* With more seats than spawn points, the last seats would start with a telefrag each. */
    if (player->died_ms == BW_NEVER)
        return bw_spawn_has_room(game, player) || bw_now(game) >= game->rules->spawning.forced_ms;
    const int32_t overdue_ms = bw_now(game) - player->died_ms - game->rules->spawning.delay_ms;
    return overdue_ms >= (asks ? 0 : game->rules->spawning.forced_ms);
}

void bw_player_act(bw_game *game, bw_player *player, const bw_command *command)
{
    if (!player->self.alive) {
        if (is_due_back(game, player, command->attack || command->use))
            bw_spawn_player(game, player);
        return;
    }
    if (command->suicide) {
        /* The flag goes home, so that nobody can hide it where others cannot follow. */
        bw_flag_confiscate(game, player);
        bw_damage_player(
            game, player,
            &(bw_damage){ .cause = BW_CAUSE_SUICIDE, .attacker = player->seat, .lethal = true });
        return;
    }
    player->latched = player->latched && command->attack;
    const bw_move_result result = move(game, player, command->move);
    bw_vitals_land(game, player, result.landing_speed);
    if (player->self.alive)
        bw_holdable_step(game, player, command->use);
    if (!player->self.alive)
        return;

    bw_weapon_step(game, player, command->weapon, command->attack && !player->latched);
    /* An instant shot's blast can kill whoever fired it. */
    if (!player->self.alive)
        return;
    bw_surroundings_touch(game, player);
    for (int32_t i = 0; i < result.touched_count; i++)
        if (bw_is_mover(game, result.touched[i]))
            bw_mover_touch(game, result.touched[i], player->seat);
    if (player->self.alive)
        bw_vitals_pulse(game, player);
}
