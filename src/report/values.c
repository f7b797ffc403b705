#include "report/values.h"

#include "base/json.h"

json_t *bw_value_json(const bw_field *field, bw_value value)
{
    if (value.text)
        return bw_json_printable(value.text);
    if (field->type == BW_FIELD_FLAG)
        return json_boolean(value.number != 0);
    if (field->type == BW_FIELD_WHOLE)
        return json_integer((json_int_t)value.number);
    return json_real(value.number);
}

const char *bw_json_unit(const bw_field *field)
{
    if (field->type == BW_FIELD_TIME)
        return "s";
    if (field->type == BW_FIELD_SHARE)
        return "share";
    return field->unit ? field->unit : "";
}

json_t *bw_problems_json(const bw_diagnostics *diagnostics)
{
    json_t *problems = json_array();
    for (int32_t i = 0; i < diagnostics->list.count; i++) {
        const bw_diagnostic *problem = &diagnostics->list.items[i];
        json_array_append_new(problems,
                              json_pack("{s:s, s:s, s:i, s:i, s:s, s:s, s:s}", "severity",
                                        problem->is_warning ? "warning" : "error", "file",
                                        problem->file, "line", problem->line, "column",
                                        problem->column, "message", problem->message, "excerpt",
                                        problem->excerpt, "underline", problem->underline));
    }
    return problems;
}

json_t *bw_changes_json(const bw_reload *reload)
{
    json_t *changes = json_array();
    for (int32_t i = 0; i < reload->changes.count; i++) {
        const bw_change *change = &reload->changes.items[i];
        json_array_append_new(changes, json_pack("{s:s, s:o?, s:o?}", "name", change->name, "old",
                                                 bw_json_printable(change->before), "new",
                                                 bw_json_printable(change->after)));
    }
    return changes;
}
