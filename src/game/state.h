/* The data of a game, shared by the files that each hold one part of the rules. */
#ifndef BW_GAME_STATE_H
#define BW_GAME_STATE_H

#include "base/random.h"
#include "game/box_grid.h"
#include "game/game.h"
#include "game/inspect.h"
#include "game/modes/rules.h"
#include "world/physics/guidance.h"

/** A time that does not come. */
#define BW_NEVER INT32_MAX

/** The last push from an enemy, who is credited if it proves fatal. */
typedef struct bw_last_push {
    int32_t by, weapon, time_ms;
} bw_last_push;

typedef enum bw_role_in_game { BW_ABSENT, BW_SPECTATING, BW_PLAYING } bw_role_in_game;

typedef struct bw_player {
    bw_self self;
    int32_t seat, score;
    int32_t lives; /**< Left in this round, with the present one. */
    bw_role_in_game role;
    bw_team team;
    bool is_bot;
    uint32_t clip_mask; /**< What stops it. */
    bw_weapon_state hand;
    int32_t wanted; /**< The last weapon asked for that the player has. */
    bool firing;
    bool latched; /**< The button that asked for this life has not been let go yet. */
    bool on_pad;
    int32_t pad; /**< The last one that it was on. */
    bw_move_result last_move;
    bool landed_a_hit;   /**< In this tick. */
    int32_t fall_damage; /**< The part of this tick's damage that had a cry of its own. */
    int32_t died_ms;     /**< BW_NEVER before the first death. */
    int32_t protected_until_ms, pulse_due_ms, pain_until_ms, air_until_ms;
    int32_t gulp;      /**< The damage of the last one, while drowning. */
    int32_t stride_ms; /**< Spent on the move since the last footstep. */
    bw_last_push last_push;
    bool use_held;
    int32_t cubes;
    int32_t shielded_until_ms;
    int32_t breach_ms; /**< Of that shield: see bw_item. */
    int32_t rune_ms;   /**< When it took its rune. */
    bool holds_hook;   /**< It has thrown one, and the trigger is still down. */
    int32_t hook_shot; /**< The id of that throw. */
    bool has_exit;     /**< Its holdable has placed the exit of its seat's portal. */
    bw_piece_cache piece_cache;
} bw_player;

/** One seat's. An end is there while it has health, until `closes_ms`. */
typedef struct bw_portal {
    struct {
        bw_vec3 origin;
        int32_t health;
    } ends[BW_PORTAL_ENDS];
    bw_angles facing; /**< On coming out. */
    int32_t opens_ms, closes_ms;
} bw_portal;

/** One pull of a trigger. */
typedef struct bw_shot {
    int32_t id, owner, weapon;
    float power; /**< Multiplies damage; fixed at firing. */
    bool landed; /**< It has damaged an enemy. */
    bw_vec3 muzzle;
} bw_shot;

/** What players are not told about a missile. */
typedef struct bw_missile_state {
    bw_shot shot;
    int32_t burst_ms;
    int32_t armed_ms; /**< BW_NEVER unless it is a mine on a wall that nothing has set off. */
    int32_t stuck_to; /**< A solid of the scene, BW_WORLD, or BW_NONE. */
    int32_t stack;    /**< Mines that have become this one. */
    bool spent;
    bw_seeker seeking;
} bw_missile_state;

/** What players are not told about a drop. */
typedef struct bw_drop_state {
    bw_vec3 velocity;
    int32_t ground; /**< As a body's. */
    int32_t count;  /**< As a spot's. */
    int32_t gone_ms;
} bw_drop_state;

typedef struct bw_spot_state {
    int32_t item; /**< What the tables make of the spot, or BW_NONE. */
    int32_t due_ms;
    int32_t holder;     /**< The seat that has its rune, or BW_NONE. */
    int32_t next_cargo; /**< The next spot on the same mover, or BW_NONE. */
    bool lying;         /**< It would be there, if the tables had such an item. */
    bool wearing_off;   /**< The wait for it starts when `taker` is down to normal health. */
    int32_t taker;
    bool fresh; /**< Its first appearance is to come, in silence and whatever its team. */
    bw_vec3 origin;
} bw_spot_state;

typedef struct bw_trigger_state {
    bool on;
    int32_t ready_ms;
    int32_t exit; /**< A pad's, drawn once. */
} bw_trigger_state;

typedef struct bw_relay_state {
    int32_t due_ms, activator;
} bw_relay_state;

typedef struct bw_mover_state {
    int32_t leg;       /**< It is between this stop and the next. */
    int32_t travel_ms; /**< Along that leg; for those that only follow a clock, the clock. */
    int32_t heading;   /**< 1 onward, -1 back, 0 standing. */
    int32_t starts_ms; /**< It does not move until after this. */
    int32_t leaves_ms; /**< When it sets off again unasked. */
    int32_t activator;
    int32_t follower; /**< The next mover of its team, or BW_NONE. */
    int32_t cargo;    /**< The first spot that lies on it, or BW_NONE. */
    bw_solid before;  /**< Where it stood when the tick began. */
} bw_mover_state;

/** A holdable's blast, which keeps the figures that it was set off with. */
typedef struct bw_explosion {
    bw_item item; /**< Its names are not to be read: they may have outlived their tables. */
    int32_t owner, starts_ms;
    bw_vec3 origin;
    uint64_t thrown, burnt; /**< A bit for each seat. */
} bw_explosion;

typedef struct bw_signal {
    bw_target target;
    int32_t activator; /**< A seat, or BW_NONE. */
} bw_signal;

/** Arrays that the snapshot shows have their counts there, and a private twin where one is needed.
 */
struct bw_game {
    const bw_tables *tables;
    const bw_rules *rules;
    const bw_level *level;
    bw_sink sink;
    bw_random random;
    bw_pool pool;
    bw_snapshot world;
    int32_t seat_count, playing_count;
    bw_period period;
    bool is_in_frame; /**< A command has come since the world last advanced. */
    int32_t next_id;
    float bottom; /**< Nothing of the map is lower. */

    bw_player *players;
    struct bw_past_body *past; /**< A ring of frames, each with every seat; see rewind.c. */
    bool has_had_people;
    bw_player_view *views;
    bw_solid *solids; /**< The movers, then the seats, then the objectives. */
    bw_missile *missiles;
    bw_missile_state *missile_states;
    bw_drop *drops;
    bw_drop_state *drop_states;
    bw_sound *sounds;
    int32_t missile_capacity, drop_capacity, sound_capacity;
    int32_t map_missile_count; /**< Those that the map's shooters fired. */
    int32_t wall_mine_count;   /**< As of the last sweep, and any that have stuck since. */

    bool *stocked;
    bw_spot_state *spots;
    bw_trigger_state *triggers;
    bw_relay_state *relays;
    bw_mover_state *movers;
    int32_t restock_ms, relay_ms; /**< No spot, and no relay, is due before these. */
    bw_box_grid box_grid;         /**< Of the spots, then the triggers, then the movers' zones. */
    bw_signal *signals;
    int32_t signal_count, signal_capacity;

    const bw_mode_rules *mode_rules;
    void *mode_state;
    struct {
        int32_t wins[BW_TEAM_BLUE + 1], starters[BW_TEAM_BLUE + 1]; /**< By team. */
        uint64_t contenders; /**< A bit for each seat that was still in at the last frame. */
        int32_t capturer;    /**< The seat that has captured a flag in this round, or BW_NONE. */
    } rounds;
    bw_objective_view objectives[BW_MAX_OBJECTIVES];
    int32_t objective_scores[BW_TEAM_BLUE + 1];
    bw_order orders[BW_MAX_PLAYERS];
    int32_t held_rune_count; /**< Spots that have a holder. */
    bw_portal portals[BW_MAX_PLAYERS];
    int32_t portals_close_ms; /**< None is open after this. */
    bw_explosion *explosions;
    int32_t explosion_count, explosion_capacity;
};

/** Harm on its way to a player. */
typedef struct bw_damage {
    bw_cause cause;
    int32_t amount;
    int32_t attacker;  /**< A seat, or BW_NONE. */
    bw_shot *shot;     /**< For a weapon's blow, else NULL. */
    bw_vec3 direction; /**< The unit vector along which a weapon pushes. */
    bool splash;
    bool lethal; /**< Whatever the amount and the victim's defences. */
} bw_damage;

static inline int32_t bw_now(const bw_game *game)
{
    return game->world.time_ms;
}

/** Long before these come round again, whatever had the earlier one is gone. */
static inline int32_t bw_next_id(bw_game *game)
{
    const int32_t id = game->next_id;
    game->next_id = id == INT32_MAX ? 0 : id + 1;
    return id;
}

/** A map can ask for any wait, so the sum stops at BW_NEVER. */
static inline int32_t bw_after(int32_t time_ms, int32_t wait_ms)
{
    return wait_ms > BW_NEVER - time_ms ? BW_NEVER : time_ms + wait_ms;
}

/** Truncated as the game does it, and kept small enough to add to any other amount. */
static inline int32_t bw_amount(float amount)
{
    const float most = 1e9F;
    return (int32_t)bw_clamp(amount, 0, most);
}

/** `wait_ms`, off by up to `random_ms` either way. */
static inline int32_t bw_vary(bw_game *game, int32_t wait_ms, int32_t random_ms)
{
    const float offset = bw_random_between(&game->random, -1, 1) * (float)random_ms;
    return bw_amount((float)wait_ms + offset);
}

/** About the item's origin. */
static inline bw_box bw_item_box(void)
{
    const float half_size = 15;
    return bw_box_grown((bw_box){ { 0, 0, 0 }, { 0, 0, 0 } }, half_size);
}

static inline float bw_game_gravity(const bw_game *game)
{
    return bw_level_gravity(game->level, game->rules->movement.gravity);
}

static inline bool bw_is_playing(const bw_player *player)
{
    return player->role == BW_PLAYING;
}

static inline bool bw_is_eliminated(const bw_game *game, const bw_player *player)
{
    return game->world.round.phase != BW_ROUND_NONE && bw_is_playing(player) && player->lives == 0;
}

static inline bool bw_has_powerup(const bw_game *game, const bw_player *player, bw_powerup powerup)
{
    return player->self.inventory.powerup_until_ms[powerup] > bw_now(game);
}

static inline const bw_rune *bw_rune_of(const bw_game *game, const bw_player *player)
{
    return bw_rune_held(game->tables, &player->self.inventory);
}

/** `attacker` may be BW_NONE. */
static inline bool bw_is_enemy(const bw_game *game, int32_t attacker, int32_t victim)
{
    if (attacker == BW_NONE || attacker == victim)
        return false;
    const bw_team team = game->players[attacker].team;
    return team == BW_TEAM_NONE || team != game->players[victim].team;
}

static inline bool bw_is_mate(const bw_game *game, int32_t attacker, int32_t victim)
{
    return attacker != BW_NONE && attacker != victim && !bw_is_enemy(game, attacker, victim);
}

static inline bool bw_is_shielded(const bw_game *game, const bw_player *player)
{
    return player->shielded_until_ms > bw_now(game);
}

/** Whether something meant for one team, or for anyone, works for `activator`. */
static inline bool bw_admits(const bw_game *game, bw_team team, int32_t activator)
{
    return team == BW_TEAM_NONE || activator == BW_NONE || game->players[activator].team == team;
}

static inline int32_t bw_solid_of_seat(const bw_game *game, int32_t seat)
{
    return seat == BW_NONE ? BW_NONE : game->level->mover_count + seat;
}

static inline bool bw_is_player(const bw_game *game, int32_t solid)
{
    return solid >= game->level->mover_count && solid < game->level->mover_count + game->seat_count;
}

static inline int32_t bw_solid_of_objective(const bw_game *game, int32_t objective)
{
    return game->level->mover_count + game->seat_count + objective;
}

static inline bool bw_is_objective(const bw_game *game, int32_t solid)
{
    return solid >= bw_solid_of_objective(game, 0);
}

static inline bool bw_is_mover(const bw_game *game, int32_t solid)
{
    return solid >= 0 && solid < game->level->mover_count;
}

static inline bw_player *bw_player_of_solid(bw_game *game, int32_t solid)
{
    return &game->players[solid - game->level->mover_count];
}

static inline bool bw_takes_damage(const bw_game *game, int32_t solid)
{
    return solid >= game->level->mover_count ||
           (solid >= 0 && game->level->movers[solid].shootable);
}

static inline bw_box bw_bounds_of(const bw_game *game, const bw_player *player)
{
    return game->solids[game->level->mover_count + player->seat].bounds;
}

/** Everything but `seat`, which may be BW_NONE. */
static inline bw_scene bw_scene_without(const bw_game *game, int32_t seat)
{
    return (bw_scene){ game->level->map, game->solids,
                       bw_solid_of_objective(game, game->level->objective_count),
                       bw_solid_of_seat(game, seat) };
}

#endif
