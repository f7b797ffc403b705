/* What the parts of a bot's mind share. Each keeps its own state and reads that of those before it;
 * think.c runs them in order. Other folders include it only to show what a bot thinks. */
#ifndef BW_BRAIN_MIND_H
#define BW_BRAIN_MIND_H

#include "brain/bot.h"
#include "brain/combat/accuracy.h"
#include "brain/combat/approach.h"
#include "brain/combat/attention.h"
#include "brain/combat/dodge.h"
#include "brain/combat/footwork.h"
#include "brain/combat/mortar.h"
#include "brain/combat/position.h"
#include "brain/combat/prefire.h"
#include "brain/combat/trigger.h"
#include "brain/combat/view.h"
#include "brain/combat/weapon_choice.h"
#include "brain/debug/journal.h"
#include "brain/debug/overrides.h"
#include "brain/momentum.h"
#include "brain/perception/awareness.h"
#include "brain/perception/beliefs.h"
#include "brain/perception/enemy_aim.h"
#include "brain/perception/enemy_health.h"
#include "brain/perception/threats.h"
#include "brain/perception/traffic.h"
#include "brain/planning/goal.h"
#include "brain/planning/grapple.h"
#include "brain/planning/pickup.h"
#include "brain/planning/portal.h"
#include "brain/planning/stall.h"
#include "brain/planning/team.h"
#include "brain/style/adapt.h"
#include "brain/style/camp.h"
#include "brain/style/grudge.h"
#include "brain/style/pace.h"
#include "brain/style/taste.h"
#include "brain/style/temper.h"
#include "nav/follow/traveller.h"

/** The part of a frame that needs no perceiving: the clock, the bot's own body, and the movers.
 * Only scanning is shown the rest. */
typedef struct bw_moment {
    int32_t time_ms;
    float seconds;  /**< Since the moment before. */
    bw_fading step; /**< The same, for histories. */
    int32_t seat;
    const bw_self *self;
    bw_stage stage;
    bw_vec3 eye;
} bw_moment;

/** When each conscious thought is next due. */
typedef struct bw_clock {
    int32_t fight_ms, plan_ms;
} bw_clock;

/** What was true at the last think, for noticing changes. */
typedef struct bw_life {
    bool alive;
    bool is_on_firm_ground; /**< Dry, and not on a mover. */
    int32_t changed_ms;     /**< When it last spawned or died. */
    int32_t warps;
    int32_t breathed_ms;
    bw_trail trail; /**< Where it has been since it last had reason to keep still. */
    int32_t trail_ms;
} bw_life;

struct bw_bot {
    const bw_tables *tables;
    const bw_level *level;
    const bw_nav *nav;
    bw_skill skill;
    bw_random random;

    bw_moment now;
    bw_clock clock;
    bw_life life;
    bw_awareness awareness;
    bw_occluder occluders[BW_MAX_PLAYERS][2]; /**< Of each body and head. They only save time. */
    bw_health_estimate health_estimates[BW_MAX_PLAYERS];
    bw_enemy_aim enemy_aims[BW_MAX_PLAYERS];
    bw_threats threats;
    bw_beliefs beliefs;
    bw_experience experience;
    int32_t enemy;  /**< The seat it is fighting, or BW_NONE. */
    int32_t weapon; /**< The one it wants in hand, or BW_NONE. */
    bw_readiness readiness;
    bw_approach approach;
    bw_prefire prefire;
    struct {
        bw_momentum enemy, weapon, item, goal;
    } momentum;
    bw_traffic traffic;
    bw_teamwork team;
    bw_goal goal;
    bw_pickup_plan plan;
    bw_gaze gaze;
    bw_hand hand;
    bw_trigger_finger trigger;
    bw_footwork footwork;
    bw_position position;
    bw_dodging dodging;
    bw_stall stall;
    bw_grapple grapple;
    bw_portal_plan portal;
    bw_taste taste;
    bw_camp camp;
    bw_grudge grudge;
    bool rocket_jump_is_near; /**< A rocket jump is near. */
    bw_command command;       /**< The last one given. */
    bw_overrides overrides;
    bw_traveller traveller;
    bw_journal journal;
    bw_adaptation adaptation;
    bool has_mortar;
    /** By seat; NULL until the tables have had a mortar. */
    bw_position_history *position_histories;
};

/** Brings up to date what follows from the skill, when that alone has changed. */
void bw_bot_take_skill(bw_bot *bot);

static inline bool bw_is_off(const bw_bot *bot, bw_switch part)
{
    return bot->overrides.off >> part & 1U;
}

static inline const bw_scene *bw_scene_of(const bw_bot *bot)
{
    return &bot->now.stage.physics.scene;
}

/* Every part asks these of its awareness, many times a frame, so they are here to be inlined. */

static inline bool bw_was_seen_within(const bw_bot *bot, int32_t seat, int32_t span_ms)
{
    const bw_track *track = &bot->awareness.tracks[seat];
    return (bot->awareness.known >> (uint32_t)seat & 1U) && track->sighting_count > 0 &&
           bot->now.time_ms - track->seen_ms <= span_ms;
}

/** The longest time between two looks at a player who is ahead. */
static inline int32_t bw_glance_ms(const bw_bot *bot)
{
    return bw_imin(bot->skill.perception.glance_interval_ms, bot->skill.aim.delay_ms);
}

/** Whether an enemy at `origin` is left alone between glances, because the bot is aiming at someone
 * else. Whoever is near is looked at every frame. */
static inline bool bw_is_only_glanced_at(const bw_bot *bot, int32_t seat, bw_vec3 origin)
{
    const bw_skill *skill = &bot->skill;
    return bot->gaze.reason == BW_LOOK_ENEMY && seat != bot->enemy &&
           bw_distance_squared(origin, bot->now.eye) >
               bw_squared(skill->perception.watch_distance * skill->footwork.personal_space);
}

/** In view as of its latest look, whether or not the bot has had time to react. */
static inline bool bw_awareness_sees(const bw_bot *bot, int32_t seat)
{
    const bw_track *track = &bot->awareness.tracks[seat];
    return bw_was_seen_within(bot, seat, 0) ||
           (bw_was_seen_within(bot, seat, bw_glance_ms(bot) - 1) && !track->friendly &&
            bw_is_only_glanced_at(bot, seat, track->origin));
}

/** Known of for a reaction time. */
static inline bool bw_awareness_knows(const bw_bot *bot, int32_t seat)
{
    return (bot->awareness.known >> (uint32_t)seat & 1U) &&
           bot->now.time_ms - bot->awareness.tracks[seat].noticed_ms >=
               bot->skill.perception.reaction_time_ms;
}

/** In view for a reaction time, and no longer ago than the eye lags: something to aim at. */
static inline bool bw_awareness_has_target(const bw_bot *bot, int32_t seat)
{
    return bw_was_seen_within(bot, seat, bot->skill.aim.delay_ms) &&
           bot->now.time_ms - bot->awareness.tracks[seat].sighted_ms >=
               bot->skill.perception.reaction_time_ms;
}

/** The damage that it takes to kill someone with that much, whose armour takes the share
 * `absorbed`. */
static inline float bw_toughness(float health, float armour, float absorbed)
{
    const float useful = absorbed < 1 ? health * absorbed / (1 - absorbed) : INFINITY;
    return health + bw_min(armour, useful);
}

static inline float bw_own_toughness(const bw_bot *bot)
{
    const bw_inventory *inventory = &bot->now.self->inventory;
    return bw_toughness((float)inventory->health, (float)inventory->armour,
                        bw_absorption(&bot->tables->rules, inventory));
}

/** How much of a hit counts against the bot, with the armour that it has. */
static inline float bw_felt_share(const bw_bot *bot, bw_damage_shares shares)
{
    const bw_inventory *inventory = &bot->now.self->inventory;
    const float absorbed =
        inventory->armour > 0 ? bw_absorption(&bot->tables->rules, inventory) : 0;
    return shares.health + (shares.armour - shares.health) * absorbed;
}

/** The share of its own shots' damage that the bot takes. */
static inline float bw_self_damage(const bw_bot *bot, const bw_weapon *weapon)
{
    return weapon->self_damage * bw_felt_share(bot, bot->tables->rules.damage.self);
}

static inline bool bw_has_friendly_fire(const bw_rules *rules)
{
    return rules->damage.friendly.health > 0 || rules->damage.friendly.armour > 0;
}

/** The time to change from the weapon in hand to `weapon`. */
static inline int32_t bw_switch_ms(const bw_bot *bot, int32_t weapon)
{
    const bw_tables *tables = bot->tables;
    const int32_t held = bot->now.self->weapon;
    return bw_lower_ms(held == BW_NONE ? NULL : &tables->weapons[held], &tables->rules) +
           bw_raise_ms(&tables->weapons[weapon], &tables->rules);
}

static inline bw_journey bw_journey_of(bw_bot *bot)
{
    const bw_self *self = bot->now.self;
    return (bw_journey){ .nav = bot->nav,
                         .settings = &bot->tables->navigation,
                         .stage = &bot->now.stage,
                         .body = &self->body,
                         .time_ms = bot->now.time_ms,
                         .toughness = bw_own_toughness(bot),
                         .random = &bot->random };
}

static inline bool bw_is_powered(const bw_bot *bot, bw_powerup powerup)
{
    return bot->now.self->inventory.powerup_until_ms[powerup] > bot->now.time_ms;
}

static inline const bw_rune *bw_own_rune(const bw_bot *bot)
{
    return bw_rune_held(bot->tables, &bot->now.self->inventory);
}

/** The factor on its damage from a powerup and a rune. */
static inline float bw_own_power(const bw_bot *bot)
{
    return bw_own_rune(bot)->damage *
           (bw_is_powered(bot, BW_POWERUP_QUAD) ? bot->tables->rules.powerups.quad_damage : 1);
}

static inline bool bw_is_loaded(const bw_bot *bot, const bw_inventory *inventory, int32_t weapon)
{
    return inventory->holds[weapon] &&
           inventory->ammo[weapon] >= bot->tables->weapons[weapon].ammo_per_shot;
}

#endif
