#include "plugin/relay/audit.h"

#include "world/physics/move.h"

/* One odd observation may be two things happening in the same frame. */
enum { WITNESSES = 2 };

typedef struct claim {
    const char *table, *record, *key, *unit;
    float value;
    float tolerance; /**< Of the value; */
    float scatter;   /**< and between two observations of the same thing. */
} claim;

static void weigh(const bw_audit *audit, bw_mismatch *mismatch, const claim *said, float observed)
{
    if (fabsf(observed - said->value) <= said->tolerance) {
        mismatch->count = 0;
        return;
    }
    const bool again = fabsf(observed - mismatch->observed) <= said->scatter;
    mismatch->count = again ? bw_imin(mismatch->count + 1, WITNESSES) : 1;
    mismatch->observed = observed;
    if (mismatch->count < WITNESSES || (mismatch->told && mismatch->told_of == said->value))
        return;
    mismatch->told = true;
    mismatch->told_of = said->value;
    bw_error warning;
    bw_error_set(&warning,
                 "%s.%s.%s is %d%s in the tables, but about %d%s in this game. The game's rule "
                 "stands, and the bots plan by the wrong figure.",
                 said->table, said->record, said->key, bw_round(said->value), said->unit,
                 bw_round(observed), said->unit);
    audit->warn(audit->context, warning.message);
}

void bw_audit_reload(bw_audit *audit, int32_t number, int32_t weapon, int32_t left_ms,
                     int32_t frame_ms)
{
    if (weapon == BW_NONE)
        return;
    const bw_weapon *row = &audit->tables->weapons[weapon];
    const bool agrees = left_ms <= row->reload_ms && left_ms > row->reload_ms - frame_ms;
    weigh(
        audit, &audit->reloads[number],
        &(claim){ "weapons", row->name, "reload", "ms", (float)row->reload_ms, 0, (float)frame_ms },
        (float)(agrees ? row->reload_ms : left_ms));
}

void bw_audit_speed(bw_audit *audit, int32_t number, int32_t weapon, float speed)
{
    /* The game cuts each axis to a whole number. */
    const float rounding = 2;
    const bw_weapon *row = &audit->tables->weapons[weapon];
    const float slack = row->speed_spread + rounding;
    weigh(audit, &audit->speeds[number],
          &(claim){ "weapons", row->name, "speed", "", row->speed, slack, 2 * slack }, speed);
}

void bw_audit_pickup(bw_audit *audit, int32_t number, int32_t item, int32_t before, int32_t after)
{
    const bw_item *row = &audit->tables->items[item];
    const bw_rules *rules = &audit->tables->rules;
    const bool ammo = row->kind == BW_ITEM_AMMO || row->kind == BW_ITEM_WEAPON;
    const int32_t limit = ammo ? audit->tables->weapons[row->weapon].max_ammo : row->limit;
    const int32_t ebb = !ammo && after >= rules->health.normal ? rules->health.ebb : 0;
    /* A pickup that reaches the limit says only that the amount is at least that. */
    if (after <= before || (after + ebb >= limit && after - before <= row->amount))
        return;
    weigh(audit, &audit->amounts[number],
          &(claim){ "items", row->name, "amount", "", (float)row->amount, (float)ebb, (float)ebb },
          (float)(after - before));
}

void bw_audit_respawn(bw_audit *audit, int32_t number, int32_t item, int32_t wait_ms)
{
    if (item == BW_NONE)
        return;
    const bw_item *row = &audit->tables->items[item];
    weigh(audit, &audit->respawns[number],
          &(claim){ "items", row->name, "respawn", "ms", (float)row->respawn_ms, 2 * BW_TICK_MS,
                    2 * BW_TICK_MS },
          (float)wait_ms);
}
