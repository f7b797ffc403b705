/* Sweeping points and boxes through a map and what stands in it. Nothing here allocates. */
#ifndef BW_WORLD_COLLISION_TRACE_H
#define BW_WORLD_COLLISION_TRACE_H

#include "world/map/map.h"

/* What a volume is made of, as the map format numbers it. */
#define BW_SOLID 0x1U
#define BW_LAVA 0x8U
#define BW_SLIME 0x10U
#define BW_WATER 0x20U
#define BW_FOG 0x40U
#define BW_PLAYER_CLIP 0x10000U
#define BW_DO_NOT_ENTER 0x200000U /**< The map asks bots to keep out. */
#define BW_BOT_CLIP 0x400000U
#define BW_BODY 0x2000000U
#define BW_NO_DROP 0x80000000U

#define BW_LIQUID (BW_LAVA | BW_SLIME | BW_WATER)
#define BW_STOPS_PEOPLE (BW_SOLID | BW_PLAYER_CLIP | BW_BODY)
#define BW_STOPS_BOTS (BW_STOPS_PEOPLE | BW_BOT_CLIP)
#define BW_STOPS_SHOTS (BW_SOLID | BW_BODY)

/* What a face is like. */
#define BW_SURFACE_SOFT 0x1U /**< Landing on it never hurts. */
#define BW_SURFACE_SLICK 0x2U
#define BW_SURFACE_SKY 0x4U
#define BW_SURFACE_NO_IMPACT 0x10U
#define BW_SURFACE_METAL 0x1000U
#define BW_SURFACE_SILENT 0x2000U

/** Stands where the index of a mover or player would, for the map itself. */
enum { BW_WORLD = -2 };

/** Something placed in the map: a mover's brush model, or a player's box. */
typedef struct bw_solid {
    int32_t model;     /**< BW_NONE makes it the box `bounds`. */
    uint32_t contents; /**< Of a box; a model's brushes have their own. 0 takes either away. */
    bw_vec3 origin;
    bw_vec3 angles; /**< Pitch, yaw and roll of a model. */
    bw_box bounds;  /**< In map coordinates. */
} bw_solid;

bw_solid bw_solid_of_model(const bw_map *map, int32_t model, bw_vec3 origin, bw_vec3 angles);

/** By convention the level's movers come first among the solids, in their own order. */
typedef struct bw_scene {
    const bw_map *map;
    const bw_solid *solids;
    int32_t solid_count;
    int32_t ignored; /**< The solid that is doing the moving or shooting, or BW_NONE. */
} bw_scene;

enum { BW_MAX_PIECE_CACHE = 48 };

/** The map's pieces round something that moves, kept from one step to the next to save looking them
 * up. Starts zeroed, and serves one map. */
typedef struct bw_piece_cache {
    bw_box region;
    int32_t count; /**< BW_NONE where there are too many. */
    const struct bw_piece *pieces[BW_MAX_PIECE_CACHE];
} bw_piece_cache;

typedef struct bw_hit {
    float fraction; /**< 1 when nothing was in the way. */
    bw_vec3 end, normal;
    uint32_t surface;
    int32_t solid; /**< Its index in the scene, BW_WORLD, or BW_NONE for a miss. */
    bool starts_inside, stays_inside;
} bw_hit;

/** Sweeps `box`, which is given about its origin, against what matches `mask`. */
bw_hit bw_trace_box(const bw_scene *scene, bw_vec3 from, bw_vec3 to, bw_box box, uint32_t mask);
/** Looks up the pieces in `region` that match `mask`. */
void bw_piece_cache_fill(bw_piece_cache *piece_cache, const bw_map *map, bw_box region,
                         uint32_t mask);
/** As bw_trace_box, and sooner for a sweep that stays within environs filled for the same mask. */
bw_hit bw_trace_box_in(const bw_scene *scene, const bw_piece_cache *piece_cache, bw_vec3 from,
                       bw_vec3 to, bw_box box, uint32_t mask);
bw_hit bw_trace_ray(const bw_scene *scene, bw_vec3 from, bw_vec3 to, uint32_t mask);
/** Whether the ray would meet one of the scene's solids, were the map itself not there. */
bool bw_ray_meets_solid(const bw_scene *scene, bw_vec3 from, bw_vec3 to, uint32_t mask);
/** The same for a player's box and one brush model. */
bool bw_box_meets_solid(const bw_map *map, const bw_solid *solid, bw_vec3 from, bw_vec3 to,
                        bw_box box);
/** Whether no BW_SOLID lies between. Quicker than a ray, because any hit will do. */
bool bw_line_is_clear(const bw_scene *scene, bw_vec3 from, bw_vec3 to);

/** What last blocked a line that is asked about again and again. Starts zeroed, and serves one map.
 */
typedef struct bw_occluder {
    const struct bw_piece *piece;
} bw_occluder;

/** The same answer, and much sooner while the same wall is in the way. */
bool bw_line_is_still_clear(const bw_scene *scene, bw_vec3 from, bw_vec3 to, bw_occluder *occluder);
/** Which of the contents in `mask` the map itself has at `point`. */
uint32_t bw_contents_at(const bw_map *map, bw_vec3 point, uint32_t mask);
/** Whether `box`, in map coordinates, overlaps the solid's brushes, whatever they are made of. */
bool bw_solid_touches(const bw_map *map, const bw_solid *solid, bw_box box);

#endif
