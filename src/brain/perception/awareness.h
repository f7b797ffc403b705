/* Awareness: what the bot knows of other players, and from when it can act on it. */
#ifndef BW_BRAIN_PERCEPTION_AWARENESS_H
#define BW_BRAIN_PERCEPTION_AWARENESS_H

#include "base/history.h"
#include "brain/bot.h"

/** The eye never lags by more ticks than this. */
enum { BW_SIGHTINGS = 12 };

typedef struct bw_sighting {
    int32_t time_ms;
    bw_vec3 origin, velocity;
    bool grounded, crouched;
} bw_sighting;

/** One other player. */
typedef struct bw_track {
    bool friendly;
    int32_t noticed_ms;         /**< When the bot came to know of it. */
    int32_t sighted_ms;         /**< When it came into view, blinks aside. */
    int32_t seen_ms, sensed_ms; /**< The last time by sight, and by any sense. */
    bw_vec3 origin;             /**< Where it was last sensed. */
    bw_habit course;            /**< Of its velocity, in this sighting. */
    int32_t weapon;             /**< As last seen or heard; or BW_NONE. */
    uint32_t powerups;
    bool shielded;
    bool facing;   /**< It was looking the bot's way. */
    float exposed; /**< The height above its origin of the part that shows. */
    bw_sighting sightings[BW_SIGHTINGS];
    int32_t sighting_count; /**< In this sighting; the newest is last, modulo BW_SIGHTINGS. */
} bw_track;

typedef struct bw_awareness {
    uint64_t known; /**< A bit for each seat whose track means anything. */
    bw_track tracks[BW_MAX_PLAYERS];
    float edge;   /**< The cosine of half the field of view. */
    bool was_hit; /**< It has been hit, from `hit_from` and at `hit_ms`. */
    bw_vec3 hit_from;
    int32_t hit_ms, first_hit_ms;
    int32_t glanced_ms; /**< When it last looked at everybody ahead. */
} bw_awareness;

/** Takes the lowest seat out of a set that is not empty. */
static inline int32_t bw_take_seat(uint64_t *seats)
{
    const int32_t seat = __builtin_ctzll(*seats);
    *seats &= *seats - 1;
    return seat;
}

void bw_awareness_clear(bw_awareness *awareness);
void bw_awareness_forget(bw_awareness *awareness, int32_t seat);
void bw_awareness_see(bw_bot *bot, int32_t seat, const bw_player_view *player, float exposed,
                      bool friendly);
/** Heard or felt. */
void bw_awareness_sense(bw_bot *bot, int32_t seat, bw_vec3 origin, bool friendly);
void bw_awareness_feel_hit(bw_bot *bot, bw_vec3 from);
/** Lets go of what is too long ago. */
void bw_awareness_age(bw_bot *bot);

/** Hit lately, and it has had time to react. */
bool bw_awareness_is_under_fire(const bw_bot *bot);
/** The newest sighting that is at least that old, or else the oldest of this sighting. */
const bw_sighting *bw_track_sighting(const bw_track *track, int32_t before_ms);

#endif
