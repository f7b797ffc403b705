#include "studio/pack/pack_writer.h"

#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "studio/pack/settings.h"
#include "tables/edit/rewrite.h"
#include "tables/edit/scaffold.h"
#include "tables/schema/name.h"

enum { MOST_STEPS = 200 };

/** A setting, or with no field a whole record. */
typedef struct target {
    const char *name, *record;
    bw_table_id table;
    const bw_field *field;
} target;

/** A write that was made, and what it takes to reverse it. */
typedef struct step {
    target at;
    const char *gesture; /**< May be NULL. */
    bw_bytes before;     /**< The whole file. */
    uint64_t after;      /**< The hash of what was left there. */
    char *after_text;    /**< The value that was left there, or NULL. */
    bw_pool pool;
} step;

typedef BW_LIST(step) steps;

struct bw_pack_writer {
    bw_pack *pack;
    steps undo, redo;
};

/** A write under way. */
typedef struct job {
    bw_pack *pack;
    bw_edit *edit;
    const char *path;
    step step;
    bw_diagnostics problems;
} job;

static void step_free(step *made)
{
    free(made->after_text);
    bw_pool_free(&made->pool);
    *made = (step){ 0 };
}

static void drop_last(steps *list)
{
    step_free(&list->items[--list->count]);
}

static void clear(steps *list)
{
    while (list->count > 0)
        drop_last(list);
}

/** Takes the step. */
static void push(steps *list, step *made)
{
    if (list->count == MOST_STEPS) {
        step_free(list->items);
        memmove(list->items, list->items + 1, (size_t)--list->count * sizeof *list->items);
    }
    BW_PUSH(*list, *made);
    *made = (step){ 0 };
}

static const char *last_name(const steps *list)
{
    return list->count > 0 ? list->items[list->count - 1].at.name : NULL;
}

static void tell(const bw_pack_writer *pack_writer)
{
    bw_feed_publish(pack_writer->pack->feed, BW_FEED_HISTORY,
                    json_pack("{s:s?, s:s?}", "undo", last_name(&pack_writer->undo), "redo",
                              last_name(&pack_writer->redo)));
}

bw_pack_writer *bw_pack_writer_create(bw_pack *pack)
{
    bw_pack_writer *pack_writer = BW_NEW(bw_pack_writer, 1);
    pack_writer->pack = pack;
    tell(pack_writer);
    return pack_writer;
}

void bw_pack_writer_destroy(bw_pack_writer *pack_writer)
{
    if (!pack_writer)
        return;
    clear(&pack_writer->undo);
    clear(&pack_writer->redo);
    free(pack_writer->undo.items);
    free(pack_writer->redo.items);
    free(pack_writer);
}

/** The setting's value as the file has it; NULL if it has none. */
static const char *text_in(bw_bytes file, const target *at, bw_pool *pool)
{
    if (!file.data || !at->field)
        return NULL;
    return bw_rewrite_find(&file, bw_table_kinds[at->table].is_ini, at->field, pool);
}

static bool same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

/** Reads the pack afresh. Call `end` whatever the result, which has no body if all is well. */
static bw_reply begin(job *work, bw_pack *pack, const target *at)
{
    *work = (job){ .pack = pack, .step.at = *at };
    bw_pool *pool = &work->step.pool;
    work->step.at.name = bw_pool_string(pool, at->name);
    work->step.at.record = bw_pool_string(pool, at->record);
    work->edit = bw_edit_begin(&pack->def, bw_pack_folder(pack), &work->problems);
    if (!work->edit)
        return bw_refuse_for(BW_CONFLICT, &work->problems);
    work->path = bw_edit_path(work->edit, at->table, at->record);
    if (!bw_edit_is_confined(work->edit, at->table, at->record))
        return bw_refuse(BW_FORBIDDEN,
                         "%s leads out of the pack by a link, and the studio writes nowhere else; "
                         "put a copy in the link's place, or edit that file by hand",
                         work->path);
    const bw_bytes found = bw_edit_bytes(work->edit, at->table, at->record);
    if (found.data)
        work->step.before =
            (bw_bytes){ bw_pool_copy(pool, found.data, found.size + 1, 1), found.size };
    return bw_answer(NULL);
}

static void end(job *work)
{
    bw_edit_destroy(work->edit);
    step_free(&work->step);
    bw_diagnostics_free(&work->problems);
}

/** `unsound` is the status for tables that would have mistakes. */
static bw_reply commit(job *work, bw_status unsound)
{
    step *made = &work->step;
    const bw_bytes left = bw_edit_bytes(work->edit, made->at.table, made->at.record);
    made->after = bw_content_hash(left);
    bw_tables *tables = work->problems.errors ? NULL : bw_edit_build(work->edit, &work->problems);
    if (!tables)
        return bw_refuse_for(unsound, &work->problems);
    bw_tables_destroy(tables);
    if (made->after != bw_content_hash(made->before) && !bw_edit_save(work->edit, &work->problems))
        return bw_refuse_for(BW_CONFLICT, &work->problems);
    bw_file_revisions_note_write(&work->pack->file_revisions, work->path, left);
    const char *text = text_in(left, &made->at, &made->pool);
    made->after_text = text ? bw_copy_string(text) : NULL;
    return bw_answer(json_pack("{s:s, s:o*, s:o}", "name", made->at.name, "text",
                               bw_json_printable(text), "file", bw_json_printable(work->path)));
}

static bool has_seen_file(const job *work, int64_t revision)
{
    bw_pack *pack = work->pack;
    if (bw_file_revisions_knows(&pack->file_revisions, work->path, work->step.before, revision))
        return true;
    /* A save that was taken back before it settled is never reported, and leaves the file revisions
     * behind.
     */
    bw_pack_refresh_revisions(pack);
    return bw_file_revisions_knows(&pack->file_revisions, work->path, work->step.before, revision);
}

static bw_reply refuse_unseen(const job *work)
{
    return bw_refuse(BW_CONFLICT,
                     "%s has just been changed by something else, so nothing was written; look at "
                     "its new values and try again",
                     work->path);
}

static bw_reply refuse_invalid(const bw_pack *pack)
{
    const bw_reply reply =
        bw_refuse(BW_CONFLICT, "the files have mistakes; fix those first, in a text editor");
    json_object_set(reply.body, "problems",
                    json_object_get(pack->feed->latest[BW_FEED_TABLES], "problems"));
    return reply;
}

static bool continues(const step *last, const step *made)
{
    return made->gesture && same_text(last->gesture, made->gesture) &&
           strcmp(last->at.name, made->at.name) == 0 &&
           last->after == bw_content_hash(made->before);
}

/* A drag's later writes only move the end of its first. */
static void remember(bw_pack_writer *pack_writer, step *made)
{
    if (made->after == bw_content_hash(made->before))
        return;
    if (pack_writer->undo.count > 0 &&
        continues(&pack_writer->undo.items[pack_writer->undo.count - 1], made)) {
        step *last = &pack_writer->undo.items[pack_writer->undo.count - 1];
        last->after = made->after;
        free(last->after_text);
        last->after_text = made->after_text;
        made->after_text = NULL;
    } else {
        push(&pack_writer->undo, made);
    }
    clear(&pack_writer->redo);
    tell(pack_writer);
}

static target target_of(const bw_setting *setting)
{
    const size_t length = strcspn(setting->record, ".");
    const char *record = setting->record + length;
    int table = 0;
    while (strncmp(bw_table_kinds[table].name, setting->record, length) != 0)
        table++;
    return (target){ setting->name, record + (*record == '.'), (bw_table_id)table, setting->field };
}

static void spell(job *work, const char *text)
{
    const target *at = &work->step.at;
    const bool spelt =
        bw_edit_set_text(work->edit, at->table, at->record, at->field, text, &work->problems);
    (void)spelt; /* A failure is among the problems, which `commit` looks at. */
}

static bw_reply write_setting(bw_pack_writer *pack_writer, const bw_setting *setting,
                              const char *text, const char *gesture, int64_t revision)
{
    const target at = target_of(setting);
    job work;
    bw_reply reply = begin(&work, pack_writer->pack, &at);
    if (reply.status == BW_OK && !has_seen_file(&work, revision))
        reply = refuse_unseen(&work);
    if (reply.status == BW_OK) {
        if (text || text_in(work.step.before, &at, &work.step.pool))
            spell(&work, text);
        reply = commit(&work, BW_BAD_REQUEST);
    }
    if (reply.status == BW_OK) {
        work.step.gesture = gesture ? bw_pool_string(&work.step.pool, gesture) : NULL;
        remember(pack_writer, &work.step);
    }
    end(&work);
    return reply;
}

bw_reply bw_pack_writer_set(bw_pack_writer *pack_writer, bw_request *request)
{
    const bw_pack *pack = pack_writer->pack;
    const char *name = bw_request_text(request, "name");
    const char *typed = bw_request_text(request, "value");
    const bw_setting *setting = bw_tables_setting(pack->newest->tables, name);
    if (!pack->is_valid)
        return refuse_invalid(pack);
    if (!setting)
        return bw_refuse(BW_NOT_FOUND, "there is no setting \"%.200s\"", name);
    const char *lock = bw_setting_lock(&pack->def, setting, &request->pool);
    if (lock)
        return bw_refuse(BW_CONFLICT, "%s", lock);
    int64_t revision = pack->revision;
    bw_value value;
    bw_error err;
    if (!bw_request_whole(request, "revision", 0, INT64_MAX, &revision, &err) ||
        (typed && !bw_value_read(setting->field, typed, &request->pool, &value, &err)))
        return bw_refuse(BW_BAD_REQUEST, "%s", err.message);
    bw_text text = { 0 };
    if (typed)
        bw_value_write(setting->field, value, &text);
    const bw_reply reply = write_setting(pack_writer, setting, typed ? bw_text_string(&text) : NULL,
                                         bw_request_text(request, "gesture"), revision);
    bw_text_free(&text);
    return reply;
}

bw_reply bw_pack_writer_new(bw_pack_writer *pack_writer, bw_request *request)
{
    static const char *const kinds[] = { "skill", "weapon", "character", NULL };
    static const bw_scaffold_kind scaffolds[] = { BW_NEW_SKILL, BW_NEW_WEAPON, BW_NEW_CHARACTER };
    if (!pack_writer->pack->is_valid)
        return refuse_invalid(pack_writer->pack);
    int32_t kind = 0;
    bw_error err;
    if (!bw_word_read(bw_request_text(request, "kind"), kinds, &kind, &err))
        return bw_refuse(BW_BAD_REQUEST, "kind: %s", err.message);
    bw_scaffold def = { .what = scaffolds[kind] };
    if (!bw_scaffold_name(&def, bw_request_text(request, "name"), bw_request_text(request, "like"),
                          &request->pool, &err))
        return bw_refuse(BW_BAD_REQUEST, "%s", err.message);
    const bw_table_id table = bw_scaffold_table(def.what);
    const target at = { bw_pool_format(&request->pool, "%s.%s", bw_table_kinds[table].name,
                                       def.name),
                        def.name, table, NULL };
    job work;
    bw_names files = { 0 };
    bw_reply reply = begin(&work, pack_writer->pack, &at);
    if (reply.status == BW_OK)
        reply = bw_scaffold_add(work.edit, &def, &files, &work.problems)
                    ? commit(&work, BW_BAD_REQUEST)
                    : bw_refuse_for(BW_BAD_REQUEST, &work.problems);
    if (reply.status == BW_OK)
        remember(pack_writer, &work.step);
    free((void *)files.items);
    end(&work);
    return reply;
}

/* A file that is as the step left it gets its old bytes back. In one that was edited since, only
 * the value goes back, and only if that is still the step's. */
static bool put_back(job *work, const step *made)
{
    const target *at = &made->at;
    bw_pool *pool = &work->step.pool;
    if (bw_content_hash(work->step.before) == made->after)
        bw_edit_put(work->edit, at->table, at->record, made->before);
    else if (at->field && same_text(text_in(work->step.before, at, pool), made->after_text))
        spell(work, text_in(made->before, at, pool));
    else
        return false;
    return true;
}

static bw_reply reverse(bw_pack_writer *pack_writer, steps *from, steps *to, const char *verb)
{
    if (from->count == 0)
        return bw_refuse(BW_CONFLICT, "there is nothing to %s", verb);
    const step *made = &from->items[from->count - 1];
    job work;
    bw_reply reply = begin(&work, pack_writer->pack, &made->at);
    if (reply.status != BW_OK) {
        end(&work);
        return reply;
    }
    const bool is_untouched = bw_content_hash(work.step.before) == made->after;
    if (!is_untouched && !pack_writer->pack->is_valid) {
        reply = refuse_invalid(pack_writer->pack);
    } else if (!is_untouched && !has_seen_file(&work, pack_writer->pack->revision)) {
        reply = refuse_unseen(&work);
    } else if (put_back(&work, made)) {
        reply = commit(&work, BW_CONFLICT);
    } else {
        reply = bw_refuse(BW_CONFLICT, "%s has been edited by hand since, so it is left as it is",
                          made->at.name);
        drop_last(from);
    }
    if (reply.status == BW_OK) {
        drop_last(from);
        push(to, &work.step);
    }
    end(&work);
    tell(pack_writer);
    return reply;
}

bw_reply bw_pack_writer_undo(bw_pack_writer *pack_writer)
{
    return reverse(pack_writer, &pack_writer->undo, &pack_writer->redo, "undo");
}

bw_reply bw_pack_writer_redo(bw_pack_writer *pack_writer)
{
    return reverse(pack_writer, &pack_writer->redo, &pack_writer->undo, "redo");
}
