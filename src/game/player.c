#include "game/player.h"

#include "game/body.h"
#include "game/damage.h"
#include "game/events.h"
#include "game/holdable.h"
#include "game/mover_control.h"
#include "game/portal.h"
#include "game/spawn.h"
#include "game/spawn_point.h"
#include "game/trigger.h"
#include "game/vitals.h"
#include "game/weapon.h"

enum { UNDER_WATER = 3 };

static bool strides_aloud(const bw_body *body, const bw_move_input *input, uint32_t floor)
{
    if (input->forward == 0 && input->right == 0)
        return false;
    if (body->depth > 0)
        return body->depth < UNDER_WATER;
    return body->ground != BW_NONE && !body->crouched && !(floor & BW_SURFACE_SILENT);
}

static void make_noise(bw_game *game, bw_player *player, const bw_command *command,
                       const bw_move_result *result, int32_t depth_before)
{
    const bw_body *body = &player->self.body;
    const bool splashed = (depth_before == 0) != (body->depth == 0) ||
                          (depth_before == UNDER_WATER) != (body->depth == UNDER_WATER);
    bool stepped = result->landing_speed > game->rules->sounds.landing_speed &&
                   !(result->floor & BW_SURFACE_SILENT);
    if (!command->walks && strides_aloud(body, &command->move, result->floor)) {
        player->stride_ms += command->duration_ms;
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

static void look(const bw_game *game, bw_player *player, bw_move_input *input)
{
    const float limit = game->rules->movement.pitch_limit;
    input->view.pitch = bw_clamp(bw_wrap(input->view.pitch), -limit, limit);
    input->view.yaw = bw_wrap(input->view.yaw);
    player->self.view = input->view;
}

static void spectate(const bw_game *game, bw_player *player, bw_move_input input, int32_t step_ms)
{
    bw_movement movement = game->rules->movement;
    movement.run_speed = game->rules->spectating.speed;
    movement.flight_friction = game->rules->spectating.friction;
    movement.ground_friction = movement.water_friction = 0;
    bw_physics physics = bw_player_physics(game, player);
    physics.movement = &movement;
    physics.flying = true;
    look(game, player, &input);
    bw_move(&physics, &input, step_ms, &player->self.body);
}

static bw_move_result move(bw_game *game, bw_player *player, const bw_command *command)
{
    bw_move_input input = command->move;
    look(game, player, &input);
    if (player->latched && input.up > 0)
        input.up = 0;
    if (bw_is_shielded(game, player)) {
        player->self.body.velocity = bw_v3(0, 0, 0);
        return (bw_move_result){ 0 };
    }

    const int32_t depth_before = player->self.body.depth;
    const bw_physics physics = bw_player_physics(game, player);
    const bw_move_result result =
        bw_move(&physics, &input, command->duration_ms, &player->self.body);
    bw_player_rest(game, player);
    make_noise(game, player, command, &result, depth_before);
    forget_harmless_last_push(game, player);
    return result;
}

static bool is_due_back(const bw_game *game, const bw_player *player, bool asks)
{
    /* Between rounds, new lives are handed out unasked. */
    if (bw_is_eliminated(game, player) || bw_is_between_rounds(&game->world.round))
        return false;
    /* With more seats than spawn points, the last seats would start with a telefrag each. */
    if (player->died_ms == BW_NEVER)
        return bw_spawn_has_room(game, player) || bw_now(game) >= game->rules->spawning.forced_ms;
    const int32_t overdue_ms = bw_now(game) - player->died_ms - game->rules->spawning.delay_ms;
    return overdue_ms >= (asks ? 0 : game->rules->spawning.forced_ms);
}

void bw_player_act(bw_game *game, bw_player *player, const bw_command *command)
{
    if (player->role == BW_SPECTATING) {
        spectate(game, player, command->move, command->duration_ms);
        return;
    }
    if (!player->self.alive) {
        if (is_due_back(game, player, command->attack || command->use))
            bw_spawn_player(game, player);
        return;
    }
    if (command->suicide) {
        /* The flag goes home, so that nobody can hide it where others cannot follow. */
        BW_MODE_HOOK(let_go, game, player, true);
        bw_damage_player(
            game, player,
            &(bw_damage){ .cause = BW_CAUSE_SUICIDE, .attacker = player->seat, .lethal = true });
        return;
    }
    player->latched = player->latched && command->attack;
    const bw_move_result result = move(game, player, command);
    player->last_move = result;
    bw_vitals_land(game, player, result.landing_speed);
    if (player->self.alive)
        bw_holdable_step(game, player, command->use);
    if (!player->self.alive)
        return;

    bw_weapon_step(game, player, command);
    /* An instant shot's blast can kill whoever fired it. */
    if (!player->self.alive)
        return;
    bw_surroundings_touch(game, player);
    for (int32_t i = 0; i < result.touched_count; i++)
        if (bw_is_mover(game, result.touched[i]))
            bw_mover_touch(game, result.touched[i], player->seat);
    if (player->self.alive)
        bw_portals_touch(game, player);
    if (player->self.alive)
        bw_vitals_pulse(game, player);
}
