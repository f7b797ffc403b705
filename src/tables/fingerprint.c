#include "tables/fingerprint.h"

#include <string.h>

#include "base/hash.h"
#include "base/scalar.h"
#include "tables/schema/setting.h"

static bool is_rule(const bw_setting *setting)
{
    /* By the start of the key. `enabled` and `inherits` show in the other settings. */
    static const char *const not_rules[] = { "enabled",   "inherits", "hit_rate",    "fire_rate",
                                             "measured_", "aim_lag",  "seed_weight", "value",
                                             "zones.",    "levels." };
    if (!bw_starts_with(setting->name, "weapons.") && !bw_starts_with(setting->name, "items.") &&
        !bw_starts_with(setting->name, "rules."))
        return false;
    for (int32_t i = 0; i < BW_COUNT(not_rules); i++)
        if (bw_starts_with(setting->field->key, not_rules[i]))
            return false;
    return true;
}

uint64_t bw_rules_fingerprint(const bw_tables *tables)
{
    bw_text lines = { 0 };
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        if (!is_rule(setting))
            continue;
        bw_text_format(&lines, "\n%s=", setting->name);
        bw_value_write(setting->field, setting->value, &lines);
    }
    const uint64_t fingerprint = bw_hash(0, lines.chars, (size_t)lines.length);
    bw_text_free(&lines);
    return fingerprint;
}

uint64_t bw_values_fingerprint(const bw_tables *tables)
{
    uint64_t hash = 0;
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        const bw_value *value = &setting->value;
        if (bw_starts_with(setting->name, "pack."))
            continue;
        hash = bw_hash(hash, setting->name, strlen(setting->name));
        hash = value->text ? bw_hash(hash, value->text, strlen(value->text))
                           : bw_hash(hash, &value->number, sizeof value->number);
    }
    return hash;
}
