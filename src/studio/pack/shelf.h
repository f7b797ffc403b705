/* The packs that the studio may turn to, and bundles on their way in and out. */
#ifndef BW_STUDIO_PACK_SHELF_H
#define BW_STUDIO_PACK_SHELF_H

#include "studio/pack/pack.h"

/** The folders of the pack that the studio began with, and of those in the user's own folder. */
json_t *bw_shelf_json(const bw_pack *pack);
/** Turns to one of those, unless it has mistakes. */
bw_reply bw_shelf_turn_to(bw_pack *pack, const char *folder);
/** Checks a bundle, and copies it to a new folder among the user's packs, which is called after
 * `name`. The answer's `pack` is that folder. */
bw_reply bw_shelf_unpack(const bw_pack *pack, const char *name, const bw_text *zip);
/** The names of the shipped packs. */
json_t *bw_shelf_examples(const bw_pack *pack);
/** Bundles one of those, or the pack itself if `example` is NULL. On success the reply has no body,
 * and `zip` is the caller's. */
bw_reply bw_shelf_bundle(const bw_pack *pack, const char *example, bw_bytes *zip);

#endif
