#include "studio/pack/pack_writer.h"

#include <string.h>

#include "report/values.h"
#include "studio/pack/settings.h"

typedef struct assignment {
    const char *name;
    const char *typed; /**< NULL resets the setting. */
    const char *text;  /**< As it is written in a file. */
} assignment;

static const char *written(const bw_field *field, bw_value value, bw_pool *pool)
{
    bw_text text = { 0 };
    bw_value_write(field, value, &text);
    const char *kept = bw_pool_string(pool, bw_text_string(&text));
    bw_text_free(&text);
    return kept;
}

static bool has_value(const bw_tables *tables, const assignment *wanted, bw_pool *pool)
{
    const bw_setting *setting = bw_tables_setting(tables, wanted->name);
    return setting &&
           bw_compare_folded(written(setting->field, setting->value, pool), wanted->text) == 0;
}

static bool is_default(const bw_pack *pack, const bw_setting *setting, bw_value value)
{
    json_t *json = bw_value_json(setting->field, value);
    const bool same = json_equal(
        json, json_object_get(json_object_get(pack->settings, setting->name), "default"));
    json_decref(json);
    return same;
}

/* A line that only repeats the default would stop a preset following its parent. But it must stay
 * if it undoes a change that the setting would otherwise inherit. */
static bool drop_line(bw_transaction *work, const bw_write_target *at, const assignment *wanted)
{
    bw_pool *pool = &work->step.pool;
    bw_bytes kept = bw_edit_bytes(work->edit, at->table, at->record);
    if (kept.data)
        kept.data = bw_pool_copy(pool, kept.data, kept.size + 1, 1);
    bw_transaction_spell(work, at, NULL);
    bw_diagnostics unheard = { 0 };
    bw_tables *without = bw_edit_build(work->edit, &unheard);
    const bool is_idle = without && has_value(without, wanted, pool);
    bw_tables_destroy(without);
    bw_diagnostics_free(&unheard);
    if (!is_idle)
        bw_edit_put(work->edit, at->table, at->record, kept);
    return is_idle;
}

static bw_reply check(const bw_pack *pack, const bw_undo_history *history, const assignment *wanted,
                      bw_request *request, int64_t revision)
{
    const bw_setting *setting = bw_tables_setting(pack->newest->tables, wanted->name);
    if (!setting)
        return bw_refuse(BW_NOT_FOUND, "there is no setting \"%.200s\"", wanted->name);
    const char *lock = bw_setting_lock(&pack->def, setting, &request->pool);
    if (lock)
        return bw_refuse(BW_CONFLICT, "%s", lock);
    if (bw_undo_history_has_rival(history, setting->name, request, revision))
        return bw_refuse(BW_CONFLICT,
                         "%s has just been changed in another tab, so nothing was written",
                         setting->name);
    return bw_answer(NULL);
}

static void assign(bw_transaction *work, assignment *wanted, bw_pool *pool, int64_t revision)
{
    const bw_setting *setting = bw_tables_setting(work->pack->newest->tables, wanted->name);
    const bw_write_target at = bw_write_target_of(setting);
    bw_value value = { 0 };
    bw_error err;
    if (wanted->typed && !bw_value_read(setting->field, wanted->typed, pool, &value, &err))
        bw_transaction_refuse(work, bw_refuse(BW_BAD_REQUEST, "%s", err.message));
    if (!bw_transaction_enter(work, &at))
        return;
    bw_transaction_require_seen(work, work->step.parts.count - 1, revision);
    wanted->text = wanted->typed ? written(setting->field, value, pool) : NULL;
    if (!wanted->text || !is_default(work->pack, setting, value) || !drop_line(work, &at, wanted))
        bw_transaction_spell(work, &at, wanted->text);
}

/* Such as the weapon of an item, while another weapon replaces that one. */
static void refuse_if_overruled(bw_transaction *work, const assignment *wanted, bw_pool *pool)
{
    const bw_setting *setting = bw_tables_setting(work->tables, wanted->name);
    const bw_setting *cause = setting ? bw_setting_cause(work->tables, setting, pool) : NULL;
    if (wanted->text && cause && !has_value(work->tables, wanted, pool))
        bw_transaction_refuse(
            work, bw_refuse(BW_CONFLICT, "this would do nothing while %s is %s; change that first",
                            cause->name, written(cause->field, cause->value, pool)));
}

static bw_reply write_all(bw_pack *pack, bw_undo_history *history, bw_request *request,
                          assignment *all, int32_t count)
{
    int64_t revision = pack->revision;
    bw_error err;
    if (!pack->is_valid)
        return bw_pack_refuse_invalid(pack);
    if (!bw_request_whole(request, "revision", 0, INT64_MAX, &revision, &err))
        return bw_refuse(BW_BAD_REQUEST, "%s", err.message);
    for (int32_t i = 0; i < count; i++) {
        const bw_reply verdict = check(pack, history, &all[i], request, revision);
        if (verdict.status != BW_OK)
            return verdict;
    }
    bw_transaction work;
    bw_transaction_begin(
        &work, pack, count > 1 ? bw_pool_format(&request->pool, "%d settings", count) : all->name,
        false);
    for (int32_t i = 0; i < count; i++)
        assign(&work, &all[i], &request->pool, revision);
    if (bw_transaction_build(&work, BW_BAD_REQUEST))
        for (int32_t i = 0; i < count; i++)
            refuse_if_overruled(&work, &all[i], &request->pool);
    const bw_reply reply = bw_undo_history_commit(history, &work, request);
    if (reply.status == BW_OK && all->text)
        json_object_set_new(reply.body, "text", bw_json_printable(all->text));
    return reply;
}

bw_reply bw_pack_write_setting(bw_pack *pack, bw_undo_history *history, bw_request *request)
{
    assignment wanted = { .name = bw_request_text(request, "name"),
                          .typed = bw_request_text(request, "value") };
    return write_all(pack, history, request, &wanted, 1);
}

bw_reply bw_pack_write_settings(bw_pack *pack, bw_undo_history *history, bw_request *request)
{
    const bw_texts changes = bw_request_list(request, "changes");
    assignment *all = BW_POOL_NEW(&request->pool, assignment, changes.count);
    for (int32_t i = 0; i < changes.count; i++) {
        const char *change = changes.items[i], *equals = strchr(change, '=');
        if (!equals)
            return bw_refuse(BW_BAD_REQUEST, "\"%.100s\" is not NAME=VALUE", change);
        all[i].name = bw_pool_substring(&request->pool, change, (size_t)(equals - change));
        all[i].typed = equals + 1;
    }
    return write_all(pack, history, request, all, changes.count);
}
