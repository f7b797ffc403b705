#include "report/packed.h"

void bw_pack_number(bw_text *out, int32_t number)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    uint32_t rest = number < 0 ? ~((uint32_t)number << 1U) : (uint32_t)number << 1U;
    for (; rest >= 32; rest >>= 5U)
        bw_text_append(out, &digits[32U | (rest & 31U)], 1);
    bw_text_append(out, &digits[rest], 1);
}

json_t *bw_pack_runs(const int32_t *values, int32_t count)
{
    bw_text text = { 0 };
    for (int32_t start = 0, end = 0; start < count; start = end) {
        while (end < count && values[end] == values[start])
            end++;
        bw_pack_number(&text, end - start);
        bw_pack_number(&text, values[start] - (start > 0 ? values[start - 1] : 0));
    }
    json_t *json = json_string(bw_text_string(&text));
    bw_text_free(&text);
    return json;
}
