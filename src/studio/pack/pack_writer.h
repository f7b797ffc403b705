/* Everything that the studio writes to the pack, and taking it back. A write touches one file, and
 * only if the tables would then be valid. It reaches the match as any other save does. */
#ifndef BW_STUDIO_PACK_PACK_WRITER_H
#define BW_STUDIO_PACK_PACK_WRITER_H

#include "studio/http/request.h"
#include "studio/pack/pack.h"

typedef struct bw_pack_writer bw_pack_writer;

bw_pack_writer *bw_pack_writer_create(bw_pack *pack);
void bw_pack_writer_destroy(bw_pack_writer *pack_writer); /**< Accepts NULL. */

/** With no `value` in the request, resets the setting. */
bw_reply bw_pack_writer_set(bw_pack_writer *pack_writer, bw_request *request);
bw_reply bw_pack_writer_new(bw_pack_writer *pack_writer, bw_request *request);
bw_reply bw_pack_writer_undo(bw_pack_writer *pack_writer);
bw_reply bw_pack_writer_redo(bw_pack_writer *pack_writer);

#endif
