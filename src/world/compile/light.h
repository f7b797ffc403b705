/* How much light reaches a point. Private to this folder. */
#ifndef BW_WORLD_COMPILE_LIGHT_H
#define BW_WORLD_COMPILE_LIGHT_H

#include "world/compile/stages.h"

/* Neighbouring points of a lightmap look in different directions, and are then averaged in squares
 * of three by three. That gives the smoothness of many rays for the price of few. */
enum { BW_PATTERN_SIDE = 3, BW_PATTERNS = BW_PATTERN_SIDE * BW_PATTERN_SIDE, BW_RAYS = 8 };

typedef struct bw_lighting {
    const bw_compilation *work;
    bool has_sky;
    bw_vec3 to_sun;
    bw_vec3 rays[BW_PATTERNS][BW_RAYS]; /**< About +z, denser where light counts for more. */
    BW_LIST(bw_light) near;             /**< The only lights that count; release with free(). */
} bw_lighting;

typedef struct bw_direct_light {
    bw_vec3 colour;
    bw_vec3 toward; /**< Where most of it comes from; not of unit length. */
} bw_direct_light;

bw_lighting bw_lighting_of(const bw_compilation *work);
/** Picks the lights that reach into the box. */
void bw_lighting_focus(bw_lighting *lighting, bw_box box);
/** From the sun and the lights. A zero `normal` faces them all. */
bw_direct_light bw_light_direct(const bw_lighting *lighting, bw_vec3 point, bw_vec3 normal);
/** From the sky and the surroundings, which give less in corners. */
bw_vec3 bw_light_ambient(const bw_lighting *lighting, bw_vec3 point, bw_vec3 normal, int pattern);
/** As the three bytes that the engine reads. */
void bw_light_store(bw_vec3 colour, uint8_t *bytes);

#endif
