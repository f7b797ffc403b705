#include "studio/pack/history.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 200 };

typedef BW_LIST(bw_write_step) steps;

struct bw_undo_history {
    bw_pack *pack;
    steps undo, redo;
    json_t *writers; /**< By setting: the `tab`, and the last `revision` that lacks its write. */
};

static void drop_last(steps *list)
{
    bw_write_step_free(&list->items[--list->count]);
}

static void clear(steps *list)
{
    while (list->count > 0)
        drop_last(list);
}

/** Takes the step. */
static void push(steps *list, bw_write_step *made)
{
    if (list->count == MOST_STEPS) {
        bw_write_step_free(list->items);
        memmove(list->items, list->items + 1, (size_t)--list->count * sizeof *list->items);
    }
    BW_PUSH(*list, *made);
    *made = (bw_write_step){ 0 };
}

static const char *last_name(const steps *list)
{
    return list->count > 0 ? list->items[list->count - 1].name : NULL;
}

static void tell(const bw_undo_history *history)
{
    bw_feed_publish(history->pack->feed, BW_FEED_HISTORY,
                    json_pack("{s:s?, s:s?}", "undo", last_name(&history->undo), "redo",
                              last_name(&history->redo)));
}

bw_undo_history *bw_undo_history_create(bw_pack *pack)
{
    bw_undo_history *history = BW_NEW(bw_undo_history, 1);
    *history = (bw_undo_history){ .pack = pack, .writers = json_object() };
    tell(history);
    return history;
}

void bw_undo_history_clear(bw_undo_history *history)
{
    clear(&history->undo);
    clear(&history->redo);
    json_object_clear(history->writers);
    tell(history);
}

void bw_undo_history_destroy(bw_undo_history *history)
{
    if (!history)
        return;
    bw_undo_history_clear(history);
    free(history->undo.items);
    free(history->redo.items);
    json_decref(history->writers);
    free(history);
}

static bool same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static void note_writer(bw_undo_history *history, const bw_write_step *made,
                        const bw_request *request)
{
    for (int32_t i = 0; i < made->parts.count; i++)
        json_object_set_new(history->writers, made->parts.items[i].at.name,
                            json_pack("{s:s?, s:I}", "tab", bw_request_text(request, "tab"),
                                      "revision", (json_int_t)history->pack->revision));
}

bool bw_undo_history_has_rival(const bw_undo_history *history, const char *name,
                               const bw_request *request, int64_t revision)
{
    const char *tab = bw_request_text(request, "tab");
    const json_t *writer = json_object_get(history->writers, name);
    return tab && writer && bw_request_text(request, "revision") &&
           strcmp(bw_json_string_at(writer, "tab"), tab) != 0 &&
           json_integer_value(json_object_get(writer, "revision")) >= revision;
}

static bool continues(const bw_write_step *last, const bw_write_step *made)
{
    return made->gesture && same_text(last->gesture, made->gesture) &&
           strcmp(last->name, made->name) == 0 &&
           last->parts.items->after == bw_content_hash(made->parts.items->before);
}

/* A drag's later writes only move the end of its first. */
static void remember(bw_undo_history *history, bw_write_step *made)
{
    const int32_t count = history->undo.count;
    if (count > 0 && continues(&history->undo.items[count - 1], made)) {
        bw_write_step *last = &history->undo.items[count - 1];
        const char *text = made->parts.items->after_text;
        last->parts.items->after = made->parts.items->after;
        last->parts.items->after_text = text ? bw_pool_string(&last->pool, text) : NULL;
    } else {
        push(&history->undo, made);
    }
    clear(&history->redo);
    tell(history);
}

bw_reply bw_undo_history_commit(bw_undo_history *history, bw_transaction *work,
                                const bw_request *request)
{
    const char *gesture = bw_request_text(request, "gesture");
    if (bw_transaction_save(work) && bw_write_step_changes_a_file(&work->step)) {
        work->step.gesture = gesture ? bw_pool_string(&work->step.pool, gesture) : NULL;
        note_writer(history, &work->step, request);
        remember(history, &work->step);
    }
    return bw_transaction_end(work);
}

/* A file that is as the step left it gets its old bytes back. In one that was edited since, only
 * the value goes back, and only if that is still the step's. Returns false if it is not. */
static bool put_back(bw_transaction *work, const bw_written *made)
{
    const bw_write_target *at = &made->at;
    bw_pool *pool = &work->step.pool;
    if (!bw_transaction_enter(work, at))
        return true;
    const int32_t part = work->step.parts.count - 1;
    const bw_bytes found = work->step.parts.items[part].before;
    if (bw_content_hash(found) == made->after) {
        bw_edit_put(work->edit, at->table, at->record, made->before);
        return true;
    }
    if (!work->pack->is_valid)
        bw_transaction_refuse(work, bw_pack_refuse_invalid(work->pack));
    bw_transaction_require_seen(work, part, work->pack->revision);
    if (!bw_transaction_is_sound(work))
        return true;
    if (!at->field || !same_text(bw_text_in_file(found, at, pool), made->after_text))
        return false;
    bw_transaction_spell(work, at, bw_text_in_file(made->before, at, pool));
    return true;
}

static bw_reply reverse(bw_undo_history *history, steps *from, steps *to, const bw_request *request)
{
    const bw_write_step *made = &from->items[from->count - 1];
    bw_transaction work;
    bw_transaction_begin(&work, history->pack, made->name, false);
    bool is_spent = false;
    for (int32_t i = 0; i < made->parts.count && !is_spent; i++) {
        is_spent = !put_back(&work, &made->parts.items[i]);
        if (is_spent)
            bw_transaction_refuse(
                &work,
                bw_refuse(BW_CONFLICT, "%s has been edited by hand since, so it is left as it is",
                          made->parts.items[i].at.name));
    }
    if (bw_transaction_build(&work, BW_CONFLICT) && bw_transaction_save(&work)) {
        note_writer(history, &work.step, request);
        push(to, &work.step);
        is_spent = true;
    }
    if (is_spent)
        drop_last(from);
    tell(history);
    return bw_transaction_end(&work);
}

bw_reply bw_undo_history_undo(bw_undo_history *history, const bw_request *request)
{
    return history->undo.count > 0 ? reverse(history, &history->undo, &history->redo, request)
                                   : bw_refuse(BW_CONFLICT, "there is nothing to undo");
}

bw_reply bw_undo_history_redo(bw_undo_history *history, const bw_request *request)
{
    return history->redo.count > 0 ? reverse(history, &history->redo, &history->undo, request)
                                   : bw_refuse(BW_CONFLICT, "there is nothing to redo");
}
