/* Writing settings to the pack, if the tables would then be valid. A write reaches the match as any
 * other save does. */
#ifndef BW_STUDIO_PACK_PACK_WRITER_H
#define BW_STUDIO_PACK_PACK_WRITER_H

#include "studio/pack/history.h"

/** With no `value` in the request, resets the setting. */
bw_reply bw_pack_write_setting(bw_pack *pack, bw_undo_history *history, bw_request *request);
/** Writes each of the request's `changes`, NAME=VALUE, as one step of undo. */
bw_reply bw_pack_write_settings(bw_pack *pack, bw_undo_history *history, bw_request *request);

#endif
