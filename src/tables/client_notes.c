#include "tables/client_notes.h"

#include <math.h>
#include <string.h>

#include "base/scalar.h"
#include "base/units.h"
#include "tables/client.h"
#include "tables/game_text.h"
#include "tables/schema/setting.h"

/* Built into the client. */
enum { LARGEST_COUNTER = 999, BEAM_LENGTH = 768, KAMIKAZE_RADIUS = 720, MOST_THINGS_SENT = 256 };
enum { PLAYER_HALF_WIDTH = 15, PLAYER_HEIGHT = 56 };
static const float steepest_pitch = 87.9F;

typedef struct reviewer {
    const bw_tables *tables;
    bw_looks looks;
    bw_pool *pool;
    bw_client_notes notes;
    /* What the next note is about. */
    const char *first;
    int32_t count;
} reviewer;

/** `record` is NULL for a rule. */
static void suspect(reviewer *review, bool is_affected, const char *table, const char *record,
                    const char *key)
{
    if (is_affected && review->count++ == 0)
        review->first = bw_pool_format(review->pool, "%s.%s%s%s", table, record ? record : "",
                                       record ? "." : "", key);
}

/** Adds a note on the settings named since the last, if there are any. */
static void conclude(reviewer *review, const char *text)
{
    if (review->count > 1)
        text = bw_pool_format(review->pool, "%s The same goes for %d more setting%s.", text,
                              review->count - 1, review->count == 2 ? "" : "s");
    if (review->count > 0)
        BW_PUSH(review->notes, ((bw_client_note){ review->first, text }));
    review->count = 0;
}

static void review_movement(reviewer *review)
{
    const bw_movement *movement = &review->tables->rules.movement;
    const char *rule = bw_client_unpredictable_rule(review->tables);
    suspect(review, rule != NULL, "rules", "movement", rule);
    conclude(review, "The client cannot predict this movement, so players move only when the "
                     "server answers. Over a slow connection that feels late.");
    suspect(review, movement->pitch_limit > steepest_pitch, "rules", "movement", "pitch_limit");
    conclude(review, "The client looks up and down by at most 87.9 degrees.");
    suspect(review, movement->half_width != PLAYER_HALF_WIDTH, "rules", "movement", "half_width");
    suspect(review, movement->feet + movement->head != PLAYER_HEIGHT, "rules", "movement", "head");
    conclude(review, "Players are drawn at their usual size, 30 units wide and 56 tall, whatever "
                     "size can be hit.");
}

static void review_amounts(reviewer *review)
{
    const bw_tables *tables = review->tables;
    const bw_rules *rules = &tables->rules;
    const struct {
        const char *key;
        int32_t amount;
    } amounts[] = { { "spawning.health", rules->spawning.health },
                    { "spawning.armour", rules->spawning.armour },
                    { "powerups.fast_regeneration_limit", rules->powerups.fast_regeneration_limit },
                    { "powerups.slow_regeneration_limit",
                      rules->powerups.slow_regeneration_limit } };
    for (int32_t i = 0; i < BW_COUNT(amounts); i++)
        suspect(review, amounts[i].amount > LARGEST_COUNTER, "rules", NULL, amounts[i].key);
    for (int32_t i = 0; i < tables->item_count; i++)
        suspect(review, tables->items[i].limit > LARGEST_COUNTER, "items", tables->items[i].name,
                "limit");
    for (int32_t i = 0; i < tables->weapon_count; i++) {
        const bw_weapon *weapon = &tables->weapons[i];
        suspect(review, weapon->ammo_per_shot > 0 && weapon->max_ammo > LARGEST_COUNTER, "weapons",
                weapon->name, "max_ammo");
    }
    conclude(
        review,
        "The counters for health, armour and ammo stop at 999. The whole amount still counts.");
}

/** How large a blast may be before the picture misleads: twice the radius of the game's own. */
static float largest_blast(bw_look shot)
{
    static const float radii[BW_LOOKS] = {
        [BW_LIKE_GRENADE] = 150, [BW_LIKE_ROCKET] = 120, [BW_LIKE_BFG] = 120, [BW_LIKE_MINES] = 150
    };
    const float spark = 20;
    return 2 * fmaxf(radii[shot], spark);
}

static void review_weapons(reviewer *review, const char *key,
                           bool (*is_affected)(const bw_weapon *, const bw_weapon_looks *),
                           const char *text)
{
    for (int32_t i = 0; i < review->tables->weapon_count; i++) {
        const bw_weapon *weapon = &review->tables->weapons[i];
        suspect(review, is_affected(weapon, &review->looks.weapons[i]), "weapons", weapon->name,
                key);
    }
    conclude(review, text);
}

static bool has_wrong_beam(const bw_weapon *weapon, const bw_weapon_looks *looks)
{
    return looks->held == BW_LIKE_LIGHTNING &&
           (weapon->kind != BW_INSTANT || weapon->range != BEAM_LENGTH);
}

static bool has_other_shots(const bw_weapon *weapon, const bw_weapon_looks *looks)
{
    (void)weapon;
    return looks->shot != looks->held;
}

static bool has_large_blast(const bw_weapon *weapon, const bw_weapon_looks *looks)
{
    return weapon->splash_damage > 0 && weapon->splash_radius > largest_blast(looks->shot);
}

static bool fills_the_air(const bw_weapon *weapon, const bw_weapon_looks *looks)
{
    (void)looks;
    const int32_t shots =
        bw_imin(weapon->fuse_ms, BW_SECOND_MS) / bw_imax(weapon->reload_ms, BW_TICK_MS);
    return weapon->kind == BW_PROJECTILE &&
           weapon->pellets * bw_imax(shots, 1) > MOST_THINGS_SENT / 2;
}

static void review_keys(reviewer *review)
{
    const bw_tables *tables = review->tables;
    for (int32_t i = 0; tables->weapon_count >= BW_LOOKS && i < tables->weapon_count; i++)
        suspect(review, review->looks.weapons[i].key == BW_LIKE_AUTO, "weapons",
                tables->weapons[i].name, "enabled");
    conclude(review, "The client has keys for 13 weapons. This one borrows a free key, so a person "
                     "who holds all 13 others cannot choose it.");
}

static void review_items(reviewer *review)
{
    const bw_tables *tables = review->tables;
    for (int32_t i = 0; i < tables->item_count; i++) {
        const bw_item *item = &tables->items[i];
        if (item->kind == BW_ITEM_WEAPON && item->weapon != BW_NONE)
            suspect(review, !review->looks.weapons[item->weapon].is_stock, "weapons",
                    tables->weapons[item->weapon].name, "look");
    }
    conclude(review, "Its pickups have the name and the icon of the weapon that it looks like.");
    for (int32_t i = 0; i < tables->item_count; i++) {
        const int32_t named = bw_client_amount_in_name(review->looks.items[i]);
        suspect(review, named > 0 && named != tables->items[i].amount, "items",
                tables->items[i].name, "amount");
    }
    conclude(review, "The client names it 5, 25 or 50 Health, whatever it gives.");
    for (int32_t i = 0; i < tables->item_count; i++) {
        const bw_item *item = &tables->items[i];
        suspect(review, item->effect == BW_EFFECT_BLAST && item->blast.radius != KAMIKAZE_RADIUS,
                "items", item->name, "blast.radius");
    }
    conclude(review, "Its fire is drawn at the kamikaze's usual size.");
}

static bool is_plain(const char *text)
{
    char shown[BW_MAX_LIST_BYTES + 1];
    bw_text_for_game(text, shown, sizeof shown);
    return strcmp(text, shown) == 0;
}

static void review_characters(reviewer *review)
{
    const bw_tables *tables = review->tables;
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        const bool is_shown =
            setting->field->blanks || (bw_starts_with(setting->name, "characters.") &&
                                       strcmp(setting->field->key, "name") == 0);
        suspect(review, is_shown && !is_plain(setting->value.text), setting->record, NULL,
                setting->field->key);
    }
    conclude(review, "The game has only plain English letters, and none of \\ \" ; %. It shows the "
                     "nearest that it has.");
}

bw_client_notes bw_client_notes_on(const bw_tables *tables, bw_pool *pool)
{
    reviewer review = { .tables = tables, .pool = pool };
    bw_looks_choose(tables, &review.looks);
    review_movement(&review);
    review_amounts(&review);
    review_weapons(&review, "range", has_wrong_beam,
                   "A weapon that looks like the lightning gun draws a beam 768 units long, "
                   "wherever it really hits. Another look draws none.");
    review_weapons(&review, "look", has_other_shots,
                   "The weapon that it looks like is of another kind, so its shots look like those "
                   "of the nearest weapon of its own kind.");
    review_weapons(&review, "splash_radius", has_large_blast,
                   "Its blast is drawn at the game's usual size, which is much smaller than the "
                   "part that hurts.");
    review_weapons(&review, "pellets", fills_the_air,
                   "The client is sent at most 256 things at once, so some of these projectiles "
                   "may be invisible.");
    review_keys(&review);
    review_items(&review);
    review_characters(&review);
    return review.notes;
}
