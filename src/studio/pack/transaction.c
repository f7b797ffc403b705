#include "studio/pack/transaction.h"

#include <stdlib.h>
#include <string.h>

#include "tables/edit/rewrite.h"
#include "tables/fingerprint.h"

bw_write_target bw_write_target_of(const bw_setting *setting)
{
    const size_t length = strcspn(setting->record, ".");
    const char *record = setting->record + length;
    int table = 0;
    while (strncmp(bw_table_kinds[table].name, setting->record, length) != 0)
        table++;
    return (bw_write_target){ setting->name, record + (*record == '.'), (bw_table_id)table,
                              setting->field };
}

void bw_write_step_free(bw_write_step *step)
{
    free(step->parts.items);
    bw_pool_free(&step->pool);
    *step = (bw_write_step){ 0 };
}

bool bw_write_step_changes_a_file(const bw_write_step *step)
{
    for (int32_t i = 0; i < step->parts.count; i++)
        if (step->parts.items[i].after != bw_content_hash(step->parts.items[i].before))
            return true;
    return false;
}

const char *bw_text_in_file(bw_bytes file, const bw_write_target *at, bw_pool *pool)
{
    if (!file.data || !at->field)
        return NULL;
    return bw_rewrite_find(&file, bw_table_kinds[at->table].is_ini, at->field, pool);
}

void bw_transaction_begin(bw_transaction *work, bw_pack *pack, const char *name,
                          bool checks_every_map)
{
    *work = (bw_transaction){ .pack = pack, .reply = bw_answer(NULL) };
    work->step.name = bw_pool_string(&work->step.pool, name);
    bw_tables_def def = pack->def;
    def.checks_every_map = checks_every_map;
    work->edit = bw_edit_begin(&def, bw_pack_folder(pack), &work->problems);
    if (!work->edit)
        work->reply = bw_refuse_for(BW_CONFLICT, &work->problems);
}

void bw_transaction_refuse(bw_transaction *work, bw_reply refusal)
{
    if (bw_transaction_is_sound(work))
        work->reply = refusal;
    else
        json_decref(refusal.body);
}

/** The file as it was before this transaction changed anything in it. */
static bw_bytes as_found(bw_transaction *work, const bw_written *part)
{
    for (int32_t i = 0; i < work->step.parts.count; i++)
        if (strcmp(work->step.parts.items[i].path, part->path) == 0)
            return work->step.parts.items[i].before;
    const bw_bytes found = bw_edit_bytes(work->edit, part->at.table, part->at.record);
    if (!found.data)
        return found;
    return (bw_bytes){ bw_pool_copy(&work->step.pool, found.data, found.size + 1, 1), found.size };
}

bool bw_transaction_enter(bw_transaction *work, const bw_write_target *at)
{
    if (!bw_transaction_is_sound(work))
        return false;
    bw_pool *pool = &work->step.pool;
    bw_written part = { .at = { bw_pool_string(pool, at->name), bw_pool_string(pool, at->record),
                                at->table, at->field },
                        .path =
                            bw_pool_string(pool, bw_edit_path(work->edit, at->table, at->record)) };
    if (!bw_edit_is_confined(work->edit, at->table, at->record)) {
        work->reply = bw_refuse(BW_FORBIDDEN,
                                "%s leads out of the pack by a link, and the studio writes nowhere "
                                "else; put a copy in the link's place, or edit that file by hand",
                                part.path);
        return false;
    }
    part.before = as_found(work, &part);
    BW_PUSH(work->step.parts, part);
    return true;
}

void bw_transaction_require_seen(bw_transaction *work, int32_t part, int64_t revision)
{
    if (!bw_transaction_is_sound(work))
        return;
    const bw_written *found = &work->step.parts.items[part];
    const bw_file_revisions *known = &work->pack->file_revisions;
    if (bw_file_revisions_knows(known, found->path, found->before, revision))
        return;
    /* A save that was taken back before it settled is never reported, and leaves the file
     * revisions behind. */
    bw_pack_refresh_revisions(work->pack);
    if (!bw_file_revisions_knows(known, found->path, found->before, revision))
        work->reply = bw_refuse(BW_CONFLICT,
                                "%s has just been changed by something else, so nothing was "
                                "written; look at its new values and try again",
                                found->path);
}

void bw_transaction_spell(bw_transaction *work, const bw_write_target *at, const char *text)
{
    if (!bw_transaction_is_sound(work) ||
        (!text &&
         !bw_text_in_file(bw_edit_bytes(work->edit, at->table, at->record), at, &work->step.pool)))
        return;
    if (!bw_edit_set_text(work->edit, at->table, at->record, at->field, text, &work->problems))
        work->reply = bw_refuse_for(BW_BAD_REQUEST, &work->problems);
}

bool bw_transaction_build(bw_transaction *work, bw_status unsound)
{
    if (!bw_transaction_is_sound(work))
        return false;
    work->tables = bw_edit_build(work->edit, &work->problems);
    if (!work->tables)
        work->reply = bw_refuse_for(unsound, &work->problems);
    return work->tables != NULL;
}

bool bw_transaction_save(bw_transaction *work)
{
    if (!bw_transaction_is_sound(work))
        return false;
    bw_write_step *step = &work->step;
    for (int32_t i = 0; i < step->parts.count; i++) {
        bw_written *part = &step->parts.items[i];
        const bw_bytes left = bw_edit_bytes(work->edit, part->at.table, part->at.record);
        part->after = bw_content_hash(left);
        part->after_text = bw_text_in_file(left, &part->at, &step->pool);
    }
    if (bw_write_step_changes_a_file(step) && !bw_edit_save(work->edit, &work->problems)) {
        work->reply = bw_refuse_for(BW_CONFLICT, &work->problems);
        return false;
    }
    if (work->tables && bw_write_step_changes_a_file(step))
        work->pack->just_saved = bw_values_fingerprint(work->tables);
    for (int32_t i = 0; i < step->parts.count; i++) {
        const bw_written *part = &step->parts.items[i];
        bw_file_revisions_note_write(&work->pack->file_revisions, part->path,
                                     bw_edit_bytes(work->edit, part->at.table, part->at.record));
    }
    work->reply.body = json_pack("{s:s, s:o*, s:o}", "name", step->name, "text",
                                 bw_json_printable(step->parts.items->after_text), "file",
                                 bw_json_printable(step->parts.items->path));
    return true;
}

bw_reply bw_transaction_end(bw_transaction *work)
{
    bw_tables_destroy(work->tables);
    bw_edit_destroy(work->edit);
    bw_write_step_free(&work->step);
    bw_diagnostics_free(&work->problems);
    return work->reply;
}
