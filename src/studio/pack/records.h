/* Making, renaming and deleting the pack's own weapons, presets and characters. */
#ifndef BW_STUDIO_PACK_RECORDS_H
#define BW_STUDIO_PACK_RECORDS_H

#include "studio/pack/history.h"

bw_reply bw_record_create(bw_pack *pack, bw_undo_history *history, bw_request *request);
/** Whatever names it in the pack follows. */
bw_reply bw_record_rename(bw_pack *pack, bw_undo_history *history, bw_request *request);
/** Refused while something in the pack names it. */
bw_reply bw_record_delete(bw_pack *pack, bw_undo_history *history, bw_request *request);

#endif
