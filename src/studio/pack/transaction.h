/* One write to the pack, of any number of files: all of it is saved, or none. Once a call has
 * refused, the later ones do nothing, so a caller need only look at what bw_transaction_end gives.
 */
#ifndef BW_STUDIO_PACK_TRANSACTION_H
#define BW_STUDIO_PACK_TRANSACTION_H

#include "studio/pack/pack.h"
#include "tables/edit/edit.h"

/** A setting, or with no field a whole record. */
typedef struct bw_write_target {
    const char *name, *record;
    bw_table_id table;
    const bw_field *field;
} bw_write_target;

bw_write_target bw_write_target_of(const bw_setting *setting);

/** What was done to one target, and what it takes to reverse that. */
typedef struct bw_written {
    bw_write_target at;
    const char *path;
    bw_bytes before;        /**< The whole file. */
    uint64_t after;         /**< The hash of what was left there. */
    const char *after_text; /**< The value that was left there, or NULL. */
} bw_written;

/** A step of undo. */
typedef struct bw_write_step {
    const char *name;
    const char *gesture; /**< May be NULL. */
    BW_LIST(bw_written) parts;
    bw_pool pool;
} bw_write_step;

void bw_write_step_free(bw_write_step *step);
bool bw_write_step_changes_a_file(const bw_write_step *step);

typedef struct bw_transaction {
    bw_pack *pack;
    bw_edit *edit;
    bw_write_step step;
    bw_tables *tables; /**< As they would be, once they are built. */
    bw_diagnostics problems;
    bw_reply reply;
} bw_transaction;

static inline bool bw_transaction_is_sound(const bw_transaction *work)
{
    return work->reply.status == BW_OK;
}

/** Reads the pack afresh. Checking every map and mode is slow, and is for when a record goes. */
void bw_transaction_begin(bw_transaction *work, bw_pack *pack, const char *name,
                          bool checks_every_map);
/** Takes the refusal. */
void bw_transaction_refuse(bw_transaction *work, bw_reply refusal);
/** Call it before changing a target. Returns whether to go on. */
bool bw_transaction_enter(bw_transaction *work, const bw_write_target *at);
/** Refuses if something else has changed that part's file since `revision` showed it. */
void bw_transaction_require_seen(bw_transaction *work, int32_t part, int64_t revision);
/** With `text` NULL, takes the setting out of its file. */
void bw_transaction_spell(bw_transaction *work, const bw_write_target *at, const char *text);
/** `unsound` is the status for tables that would have mistakes. Returns whether they have none. */
bool bw_transaction_build(bw_transaction *work, bw_status unsound);
/** After a build. Returns whether it is on the disk. */
bool bw_transaction_save(bw_transaction *work);
/** The refusal, or else the first part's `text` and `file` and the step's `name`. */
bw_reply bw_transaction_end(bw_transaction *work);

/** The setting's value as the file has it; NULL if it has none. */
const char *bw_text_in_file(bw_bytes file, const bw_write_target *at, bw_pool *pool);

#endif
