/* What the user has been shown of each file in the pack, so that a write can be refused when
 * something else has changed the file since. */
#ifndef BW_STUDIO_PACK_FILE_REVISIONS_H
#define BW_STUDIO_PACK_FILE_REVISIONS_H

#include "base/file.h"
#include "tables/load/load.h"

typedef struct bw_file_revision {
    char *path;
    uint64_t hash;
    int64_t revision; /**< The first that showed the last change by something else. */
} bw_file_revision;

/** Starts zeroed. */
typedef BW_LIST(bw_file_revision) bw_file_revisions;

/** Tells any two contents apart, and both from a file that is not there. */
uint64_t bw_content_hash(bw_bytes bytes);

/** Enters the files of the last pack as what `revision` shows, if they are still those that
 * `tables` was loaded from. */
void bw_file_revisions_refresh(bw_file_revisions *file_revisions, const bw_tables_def *def,
                               const bw_tables *tables, int64_t revision);
void bw_file_revisions_note_write(bw_file_revisions *file_revisions, const char *path,
                                  bw_bytes bytes);
/** Whether these bytes are what `revision` showed, but for the studio's own writes. */
bool bw_file_revisions_knows(const bw_file_revisions *file_revisions, const char *path,
                             bw_bytes bytes, int64_t revision);
void bw_file_revisions_free(bw_file_revisions *file_revisions);

#endif
