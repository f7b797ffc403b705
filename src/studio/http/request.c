#include "studio/http/request.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/number.h"
#include "base/unicode.h"
#include "report/values.h"

void bw_request_add(bw_request *request, const char *key, const char *value)
{
    BW_PUSH(request->parameters, (bw_query_field){ bw_pool_string(&request->pool, key),
                                                   bw_pool_string(&request->pool, value) });
}

static bool add_member(bw_request *request, const char *key, const json_t *value, bw_error *err)
{
    if (json_is_string(value))
        bw_request_add(request, key, json_string_value(value));
    else if (json_is_integer(value))
        bw_request_add(
            request, key,
            bw_pool_format(&request->pool, "%" JSON_INTEGER_FORMAT, json_integer_value(value)));
    else if (json_is_real(value))
        bw_request_add(request, key, bw_number(json_real_value(value)).chars);
    else if (json_is_boolean(value))
        bw_request_add(request, key, json_is_true(value) ? "true" : "false");
    else if (!json_is_null(value))
        return BW_FAIL(err, "%.60s must be a number, a boolean or a text", key);
    return true;
}

static bool is_list_key(const char *key)
{
    return strcmp(key, "changes") == 0 || strcmp(key, "goals") == 0 || strcmp(key, "maps") == 0;
}

static bool add_members(bw_request *request, const char *key, const json_t *value, bw_error *err)
{
    if (!json_is_array(value) || !is_list_key(key))
        return add_member(request, key, value, err);
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!add_member(request, key, json_array_get(value, i), err))
            return false;
    return true;
}

bool bw_request_read(bw_request *request, const bw_text *json, bw_error *err)
{
    if (json->length == 0)
        return true;
    json_error_t fault;
    json_t *object = json_loadb(json->chars, (size_t)json->length, JSON_REJECT_DUPLICATES, &fault);
    bool ok = json_is_object(object) ||
              BW_FAIL(err, "expected a JSON object: %s", object ? "this is a list" : fault.text);
    for (void *member = json_object_iter(object); member && ok;
         member = json_object_iter_next(object, member))
        ok =
            add_members(request, json_object_iter_key(member), json_object_iter_value(member), err);
    json_decref(object);
    return ok;
}

const char *bw_request_text(const bw_request *request, const char *key)
{
    for (int32_t i = 0; i < request->parameters.count; i++)
        if (strcmp(request->parameters.items[i].key, key) == 0)
            return request->parameters.items[i].value;
    return NULL;
}

bw_texts bw_request_list(bw_request *request, const char *key)
{
    bw_texts list = { BW_POOL_NEW(&request->pool, const char *, request->parameters.count), 0 };
    for (int32_t i = 0; i < request->parameters.count; i++)
        if (strcmp(request->parameters.items[i].key, key) == 0)
            list.items[list.count++] = request->parameters.items[i].value;
    return list;
}

bool bw_request_is_true(const bw_request *request, const char *key)
{
    const char *text = bw_request_text(request, key);
    return text && strcmp(text, "true") == 0;
}

bool bw_request_number(const bw_request *request, const char *key, double min, double max,
                       double *out, bw_error *err)
{
    const char *text = bw_request_text(request, key);
    double number = *out;
    if (text && (!bw_number_read(text, &number, err) || number < min || number > max))
        return BW_FAIL(err, "%s is \"%.60s\"; expected a number from %s to %s", key, text,
                       bw_number(min).chars, bw_number(max).chars);
    *out = number;
    return true;
}

bool bw_request_whole(const bw_request *request, const char *key, int64_t min, int64_t max,
                      int64_t *out, bw_error *err)
{
    const char *text = bw_request_text(request, key);
    if (!text)
        return true;
    char *end = NULL;
    errno = 0;
    const long long number = strtoll(text, &end, 10);
    if (errno || end == text || *end || number < min || number > max)
        return BW_FAIL(err, "%s is \"%.60s\"; expected a whole number from %" PRId64 " to %" PRId64,
                       key, text, min, max);
    *out = number;
    return true;
}

void bw_request_free(bw_request *request)
{
    free(request->parameters.items);
    bw_pool_free(&request->pool);
    *request = (bw_request){ 0 };
}

bw_reply bw_refuse(bw_status status, const char *format, ...)
{
    bw_error err;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(err.message, sizeof err.message, format, arguments);
    va_end(arguments);
    return (bw_reply){ status, json_pack("{s:o, s:[]}", "error", bw_json_printable(err.message),
                                         "problems") };
}

bw_reply bw_refuse_for(bw_status status, const bw_diagnostics *problems)
{
    const char *message = "the tables have mistakes";
    for (int32_t i = problems->list.count - 1; i >= 0; i--)
        if (!problems->list.items[i].is_warning)
            message = problems->list.items[i].message;
    const bw_reply reply = bw_refuse(status, "%s", message);
    json_object_set_new(reply.body, "problems", bw_problems_json(problems));
    return reply;
}
