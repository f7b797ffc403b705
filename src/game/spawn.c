/* Arriving somewhere: at the start of a life, or through a teleporter. */
#include "game/state.h"

/** The game draws a team's point from only this many free ones. */
enum { TEAM_POINTS_DRAWN = 32 };

/** The first point of the best class that the map has for the purpose. */
static const bw_spawn *class_for(const bw_game *game, const bw_player *player, bool is_new_life)
{
    const bw_level *level = game->level;
    const bool is_first = player->died_ms == BW_NEVER;
    const bw_spawn *best = level->spawns;
    int32_t best_rank = 0;
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const bw_spawn *spawn = &level->spawns[i];
        int32_t rank = spawn->team == BW_TEAM_NONE ? 2 : 0;
        if (spawn->team != BW_TEAM_NONE && spawn->team == game->views[player->seat].team)
            rank = is_new_life && spawn->first_only == is_first ? 3 : 1;
        if (rank > best_rank) {
            best_rank = rank;
            best = spawn;
        }
    }
    return best;
}

static bool is_free(const bw_game *game, const bw_player *comer, const bw_spawn *class,
                    const bw_spawn *spawn)
{
    if (spawn->team != class->team || spawn->first_only != class->first_only)
        return false;
    const bw_box box = bw_box_at(bw_player_box(&game->rules->movement, false), spawn->pose.origin);
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        const bw_player *other = &game->players[seat];
        if (other != comer && other->self.alive && bw_boxes_meet(box, bw_bounds_of(game, other)))
            return false;
    }
    return true;
}

bool bw_spawn_has_room(const bw_game *game, const bw_player *player)
{
    const bw_spawn *class = class_for(game, player, true);
    for (int32_t i = 0; i < game->level->spawn_count; i++)
        if (is_free(game, player, class, &game->level->spawns[i]))
            return true;
    return false;
}

/** Any free point of the class, or its first when all are taken. */
static const bw_spawn *draw_point(bw_game *game, const bw_player *player, const bw_spawn *class)
{
    const bw_level *level = game->level;
    const bw_spawn *drawn = class;
    int32_t seen = 0;
    const int32_t most = class->team == BW_TEAM_NONE ? level->spawn_count : TEAM_POINTS_DRAWN;
    for (int32_t i = 0; i < level->spawn_count && seen < most; i++)
        if (is_free(game, player, class, &level->spawns[i]) &&
            bw_random_below(&game->random, ++seen) == 0)
            drawn = &level->spawns[i];
    return drawn;
}

static const bw_spawn *nearest_deathmatch_point(const bw_level *level, bw_vec3 place)
{
    const bw_spawn *nearest = NULL;
    for (const bw_spawn *point = level->spawns; point < level->spawns + level->spawn_count; point++)
        if (point->team == BW_TEAM_NONE &&
            (!nearest || bw_distance_squared(point->pose.origin, place) <
                             bw_distance_squared(nearest->pose.origin, place)))
            nearest = point;
    return nearest;
}

static const bw_spawn *choose_point(bw_game *game, const bw_player *player)
{
    const bw_spawn *class = class_for(game, player, true);
    for (int32_t i = 0; i < game->level->spawn_count && player->died_ms == BW_NEVER; i++) {
        const bw_spawn *point = &game->level->spawns[i];
        if (point->initial && is_free(game, player, class, point))
            return point;
    }
    const bw_spawn *shunned = player->died_ms == BW_NEVER || class->team != BW_TEAM_NONE
                                  ? NULL
                                  : nearest_deathmatch_point(game->level, player->self.body.origin);
    const bw_spawn *point = draw_point(game, player, class);
    for (int32_t i = 0; i < game->rules->spawning.redraws && point == shunned; i++)
        point = draw_point(game, player, class);
    return point;
}

/** Follows a change of the body's origin. Whoever is in the way dies. */
static void arrive(bw_game *game, bw_player *player, bw_angles facing, bw_event_kind how)
{
    player->self.view = facing;
    player->self.warps++;
    bw_player_link(game, player);
    const bw_event event = bw_event_of(game, how, player->seat, player->self.body.origin);
    bw_emit(game, &event);
    bw_player_sound(game, player, BW_SOUND_ARRIVAL, BW_NONE);

    const bw_damage telefrag = { .cause = BW_CAUSE_TELEFRAG,
                                 .attacker = player->seat,
                                 .lethal = true };
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        bw_player *other = &game->players[seat];
        if (other != player && bw_boxes_meet(bw_bounds_of(game, player), bw_bounds_of(game, other)))
            bw_damage_player(game, other, &telefrag);
    }
    bw_player_settle(game, player);
}

static void issue_kit(const bw_tables *tables, bw_inventory *inventory)
{
    inventory->health = tables->rules.spawning.health;
    inventory->armour = tables->rules.spawning.armour;
    for (int32_t i = 0; i < tables->weapon_count; i++) {
        const bw_weapon *weapon = &tables->weapons[i];
        inventory->holds[i] = weapon->starting;
        inventory->ammo[i] = bw_supplied_ammo(weapon, false);
    }
}

void bw_spawn_player(bw_game *game, bw_player *player)
{
    const bw_rules *rules = game->rules;
    const int32_t now = bw_now(game);
    const bw_spawn *point = choose_point(game, player);
    const bw_body body = { .origin = point->pose.origin,
                           .stagger = rules->spawning.stagger_ms > 0 ? BW_KNOCKED : BW_STEADY,
                           .stagger_ms = rules->spawning.stagger_ms };
    const bw_player reborn = {
        .self = { .alive = true,
                  .body = body,
                  .warps = player->self.warps,
                  .hits = player->self.hits },
        .seat = player->seat,
        .score = player->score,
        .latched = true,
        .died_ms = player->died_ms,
        .protected_until_ms = now + rules->spawning.protection_ms,
        .pulse_due_ms = now + rules->health.pulse_ms,
        .air_until_ms = now + rules->hazards.air_ms,
        .last_push = { .by = BW_NONE, .weapon = BW_NONE },
    };
    *player = reborn;
    issue_kit(game->tables, &player->self.inventory);
    bw_weapon_raise_best(game, player);
    arrive(game, player, point->pose.facing, BW_EVENT_SPAWN);

    /* The point may hand out a better weapon. */
    bw_signal_all(game, point->targets, player->seat);
    bw_signals_deliver(game);
    bw_weapon_raise_best(game, player);
}

void bw_teleport_player(bw_game *game, bw_player *player, bw_pose exit)
{
    bw_body_teleport(&game->rules->movement, exit.origin, exit.facing, &player->self.body);
    arrive(game, player, exit.facing, BW_EVENT_TELEPORT);
}

void bw_move_to_spawn(bw_game *game, bw_player *player)
{
    const bw_spawn *point = draw_point(game, player, class_for(game, player, true));
    player->self.body = (bw_body){ .origin = point->pose.origin };
    arrive(game, player, point->pose.facing, BW_EVENT_TELEPORT);
}

void bw_teleport_to_spawn(bw_game *game, bw_player *player)
{
    bw_teleport_player(game, player,
                       draw_point(game, player, class_for(game, player, false))->pose);
}
