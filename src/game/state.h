/* The inside of an arena, shared by the files that each hold one part of the rules. */
#ifndef BW_GAME_STATE_H
#define BW_GAME_STATE_H

#include "base/random.h"
#include "game/box_grid.h"
#include "game/game.h"
#include "world/physics/guidance.h"

/** A time that does not come. */
#define BW_NEVER INT32_MAX

typedef enum bw_weapon_state {
    BW_WEAPON_READY,
    BW_WEAPON_FIRING,
    BW_WEAPON_LOWERING,
    BW_WEAPON_RAISING
} bw_weapon_state;

/** The last push from an enemy, who is credited if it proves fatal. */
typedef struct bw_last_push {
    int32_t by, weapon, time_ms;
} bw_last_push;

typedef struct bw_player {
    bw_self self;
    int32_t seat, score;
    bw_weapon_state hand;
    int32_t wanted; /**< The last weapon asked for that the player has. */
    bool firing;
    bool latched; /**< The button that asked for this life has not been let go yet. */
    bool on_pad;
    bool landed_a_hit;   /**< In this tick. */
    int32_t fall_damage; /**< The part of this tick's damage that had a cry of its own. */
    int32_t died_ms;     /**< BW_NEVER before the first death. */
    int32_t protected_until_ms, pulse_due_ms, pain_until_ms, air_until_ms;
    int32_t gulp;      /**< The damage of the last one, while drowning. */
    int32_t stride_ms; /**< Spent on the move since the last footstep. */
    bw_last_push last_push;
    bool use_held;
    int32_t shielded_until_ms;
    int32_t breach_ms; /**< Of that shield: see bw_item. */
    bw_piece_cache piece_cache;
} bw_player;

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
    int32_t next_cargo; /**< The next spot on the same mover, or BW_NONE. */
    bool lying;         /**< It would be there, if the tables had such an item. */
    bool fresh;         /**< Its first appearance is to come, in silence and whatever its team. */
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

/** Until when a player's deeds in capture the flag still count toward a bonus. */
typedef struct bw_assist_timers {
    int32_t hurt_carrier_until_ms, killed_carrier_until_ms, recovered_until_ms;
} bw_assist_timers;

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
    int32_t seat_count;
    int32_t next_id;
    float bottom; /**< Nothing of the map is lower. */

    bw_player *players;
    bw_player_view *views;
    bw_solid *solids; /**< The movers, then the seats. */
    bw_missile *missiles;
    bw_missile_state *missile_states;
    bw_drop *drops;
    bw_drop_state *drop_state;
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

    bw_flag flags[2]; /**< These three are red and then blue. */
    bw_drop_state fallen[2];
    int32_t captures[2];
    bw_assist_timers assists[BW_MAX_PLAYERS];
    bw_order orders[BW_MAX_PLAYERS];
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

/* arena.c */
bw_event bw_event_of(const bw_game *game, bw_event_kind kind, int32_t actor, bw_vec3 origin);
void bw_emit(const bw_game *game, const bw_event *event);
void bw_sound_at(bw_game *game, bw_sound sound);
void bw_publish(bw_game *game);

/* capacity.c */
/** Sizes the lists for the present tables, and keeps what is in them. Not for use in a tick. */
void bw_capacity_reserve(bw_game *game);
void bw_capacity_free(bw_game *game);

/* player.c */
void bw_player_act(bw_game *game, bw_player *player, const bw_command *command);
/** Makes the player's solid agree with its body. */
void bw_player_link(bw_game *game, const bw_player *player);
/** Finds the ground and the liquid of a body that was just put somewhere, and links it. */
void bw_player_settle(bw_game *game, bw_player *player);
bool bw_player_fits(const bw_game *game, const bw_player *player, bw_vec3 origin);

/* vitals.c */
void bw_vitals_pulse(const bw_game *game, bw_player *player);
void bw_vitals_land(bw_game *game, bw_player *player, float speed);
/** Falling off the map, drowning, burning and the cry of pain. */
void bw_vitals_end_tick(bw_game *game, bw_player *player);

/* spawn.c */
/** Whether the player could spawn without killing anyone. */
bool bw_spawn_has_room(const bw_game *game, const bw_player *player);
void bw_spawn_player(bw_game *game, bw_player *player);
void bw_teleport_player(bw_game *game, bw_player *player, bw_pose exit);
/** Moves a living player to a spawn point, with all that it has. */
void bw_move_to_spawn(bw_game *game, bw_player *player);
/** As a personal teleporter does. */
void bw_teleport_to_spawn(bw_game *game, bw_player *player);

/* firing.c */
void bw_weapon_step(bw_game *game, bw_player *player, int32_t wanted, bool attack);
/** Puts the likeliest of the player's weapons in hand, at once. */
void bw_weapon_raise_best(const bw_game *game, bw_player *player);
/** Fires all the pellets of one shot, for a seat or for the map. */
void bw_fire(bw_game *game, bw_shot shot, bw_vec3 muzzle, bw_angles view);

/* missile.c */
void bw_missile_launch(bw_game *game, const bw_shot *shot, bw_vec3 muzzle, bw_vec3 aim);
void bw_missiles_step(bw_game *game);
/** Closes the gaps that spent missiles have left. */
void bw_missiles_sweep(bw_game *game);
/** The blast, if the weapon has one, of `stack` shots as one. It spares the solid `struck`. */
void bw_splash(bw_game *game, bw_shot *shot, bw_vec3 origin, int32_t struck, int32_t stack);

/* guidance.c */
/** Locks on in the tick of its launch, and steers in each one after. */
void bw_missile_guide(bw_game *game, int32_t index);

/* damage.c */
void bw_damage_player(bw_game *game, bw_player *victim, const bw_damage *damage);
/** A direct hit on any solid of the scene. */
void bw_strike(bw_game *game, bw_shot *shot, int32_t solid, bw_vec3 point, bw_vec3 direction);
/** What multiplies the damage of a shot that lands at `point`. */
float bw_power_at(const bw_game *game, const bw_shot *shot, bw_vec3 point);

/* death.c */
void bw_kill(bw_game *game, bw_player *victim, const bw_damage *damage);

/* score.c */
void bw_award(bw_game *game, int32_t seat, int32_t points);
/** `killer` may be the victim, or BW_NONE. */
void bw_score_death(bw_game *game, const bw_player *victim, int32_t killer);

/* flag.c; each does nothing outside capture the flag. */
void bw_flags_start(bw_game *game);
void bw_flags_step(bw_game *game);
void bw_flags_touch(bw_game *game, bw_player *player);
/** These two act on the flag that the player carries, if any. */
void bw_flag_drop(bw_game *game, const bw_player *player);
void bw_flag_confiscate(bw_game *game, const bw_player *player);
/** For harm done by an enemy. */
void bw_flags_note_hurt(bw_game *game, int32_t attacker, int32_t victim);
void bw_flags_reward_kill(bw_game *game, int32_t killer, int32_t victim);
/** Whether `origin` is within `distance` of the base of the flag of this seat's team. */
bool bw_is_near_base(const bw_game *game, int32_t seat, bw_vec3 origin, float distance);

/* holdable.c */
void bw_holdable_step(bw_game *game, bw_player *player, bool use);
/** What becomes of a dying player's. */
void bw_holdable_lose(bw_game *game, bw_player *player, bool gibbed);

/* blast.c */
void bw_explosion_start(bw_game *game, const bw_player *owner, const bw_item *item,
                        int32_t wait_ms);
void bw_explosions_step(bw_game *game);

/* pickup.c */
/** False if the player has no use for it. `count` is as a spot's. */
bool bw_item_give(const bw_game *game, bw_player *player, int32_t item, int32_t count,
                  bool dropped);
/** Gives it and tells everyone. `spot` is BW_NONE for a drop. */
bool bw_item_collect(bw_game *game, bw_player *player, int32_t item, int32_t count, int32_t spot);
/** The origins from which a player takes an item at `origin`. */
bw_box bw_item_reach(const bw_rules *rules, bw_vec3 origin);

/* spot.c */
void bw_spots_start(bw_game *game);
/** Looks up what the tables put on each spot. */
void bw_spots_bind(bw_game *game);
void bw_spots_step(bw_game *game);
void bw_spot_restock(bw_game *game, int32_t spot);
void bw_spot_touch(bw_game *game, int32_t spot, bw_player *player);

/* drop.c */
void bw_drops_scatter(bw_game *game, const bw_player *player);
/** How something leaves a player's hands, `turn` degrees from straight ahead. */
bw_drop_state bw_drop_state_toss(bw_game *game, const bw_player *player, float turn,
                                 int32_t life_ms);
/** One tick of its fall, if it is in the air. Where nothing may lie, it is due to be gone. */
void bw_drop_state_fall(const bw_game *game, bw_vec3 *origin, bw_drop_state *drop_state);
void bw_drops_step(bw_game *game);
void bw_drops_touch(bw_game *game, bw_player *player);
void bw_drop_remove(bw_game *game, int32_t drop);

/* trigger.c */
void bw_triggers_start(bw_game *game);
/** Fills the box grid, for the present size and reach of a player. */
void bw_surroundings_index(bw_game *game);
/** Items, triggers and movers' zones, where the player now stands. */
void bw_surroundings_touch(bw_game *game, bw_player *player);
void bw_trigger_activate(bw_game *game, int32_t trigger, int32_t activator);

/* relay.c */
void bw_relays_start(bw_game *game);
void bw_relays_step(bw_game *game);
/** Queues the activations, so that none happens in the middle of a shot or a push. */
void bw_signal_all(bw_game *game, bw_targets targets, int32_t activator);
void bw_signals_deliver(bw_game *game);

/* mover.c */
void bw_movers_start(bw_game *game);
void bw_movers_step(bw_game *game);
void bw_mover_activate(bw_game *game, int32_t mover, int32_t activator);
void bw_mover_approach(bw_game *game, int32_t mover, int32_t seat);
void bw_mover_touch(bw_game *game, int32_t mover, int32_t seat);
void bw_mover_shoot(bw_game *game, int32_t mover, int32_t attacker);

/* carry.c */
/** Moves the players on and in the way of a team that has just moved. If one cannot give way, all
 * of them stay where they were and that seat is returned; otherwise BW_NONE. */
int32_t bw_carry_players(bw_game *game, int32_t leader);
/** Moves the items and mines on a mover that has just moved. */
void bw_carry_things(bw_game *game, int32_t mover);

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

static inline bool bw_has_powerup(const bw_game *game, const bw_player *player, bw_powerup powerup)
{
    return player->self.inventory.powerup_until_ms[powerup] > bw_now(game);
}

/** `attacker` may be BW_NONE. */
static inline bool bw_is_enemy(const bw_game *game, int32_t attacker, int32_t victim)
{
    if (attacker == BW_NONE || attacker == victim)
        return false;
    const bw_team team = game->views[attacker].team;
    return team == BW_TEAM_NONE || team != game->views[victim].team;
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
    return team == BW_TEAM_NONE || activator == BW_NONE || game->views[activator].team == team;
}

static inline int32_t bw_solid_of_seat(const bw_game *game, int32_t seat)
{
    return seat == BW_NONE ? BW_NONE : game->level->mover_count + seat;
}

static inline bool bw_is_player(const bw_game *game, int32_t solid)
{
    return solid >= game->level->mover_count;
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
    return bw_is_player(game, solid) || (solid >= 0 && game->level->movers[solid].shootable);
}

static inline bw_box bw_bounds_of(const bw_game *game, const bw_player *player)
{
    return game->solids[game->level->mover_count + player->seat].bounds;
}

/** Everything but `seat`, which may be BW_NONE. */
static inline bw_scene bw_scene_without(const bw_game *game, int32_t seat)
{
    return (bw_scene){ game->level->map, game->solids, game->level->mover_count + game->seat_count,
                       bw_solid_of_seat(game, seat) };
}

static inline void bw_player_sound(bw_game *game, const bw_player *player, bw_sound_kind kind,
                                   int32_t what)
{
    bw_sound_at(game, (bw_sound){ kind, player->seat, what, player->self.body.origin });
}

#endif
