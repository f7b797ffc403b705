#include "world/map/classes.h"

#include <string.h>

#include "world/map/level.h"

#define KEYS(...)                 \
    .keys = (const char *const[]) \
    {                             \
        __VA_ARGS__, NULL         \
    }
#define MARKER .role = BW_ROLE_MARKER
#define SPAWN(team) .role = BW_ROLE_SPAWN, .kind = BW_TEAM_##team, KEYS("nobots", "nohumans")
#define FLAG(team) .role = BW_ROLE_FLAG, .kind = BW_TEAM_##team
#define TRIGGER(what) .role = BW_ROLE_TRIGGER, .kind = BW_TRIGGER_##what
#define MOVER(what) .role = BW_ROLE_MOVER, .kind = BW_MOVER_##what
#define RELAY(what) .role = BW_ROLE_RELAY, .kind = BW_RELAY_##what
#define SHOOTER(item) RELAY(SHOOT), KEYS("random"), .weapon_item = (item)

static const bw_class classes[] = {
    { "info_player_deathmatch", SPAWN(NONE) },
    { "info_player_start", SPAWN(NONE) },
    { "team_CTF_redplayer", SPAWN(RED), .first_only = true },
    { "team_CTF_blueplayer", SPAWN(BLUE), .first_only = true },
    { "team_CTF_redspawn", SPAWN(RED) },
    { "team_CTF_bluespawn", SPAWN(BLUE) },
    { "team_CTF_redflag", FLAG(RED) },
    { "team_CTF_blueflag", FLAG(BLUE) },
    { "team_CTF_neutralflag", FLAG(NONE) },
    { "team_redobelisk", FLAG(RED), .is_obelisk = true },
    { "team_blueobelisk", FLAG(BLUE), .is_obelisk = true },
    { "team_neutralobelisk", FLAG(NONE), .is_obelisk = true },
    { "domination_point", FLAG(NONE), KEYS("message") },
    { "info_player_dd", SPAWN(NONE), .is_for_one_mode = true },
    { "info_player_dd_red", SPAWN(RED), .is_for_one_mode = true },
    { "info_player_dd_blue", SPAWN(BLUE), .is_for_one_mode = true },

    { "trigger_push", TRIGGER(PUSH) },
    { "trigger_teleport", TRIGGER(TELEPORT) },
    { "trigger_hurt", TRIGGER(HURT), KEYS("dmg") },
    { "trigger_multiple", TRIGGER(SWITCH), KEYS("wait", "random") },

    { "func_static", MOVER(STATIC) },
    { "func_door", MOVER(DOOR), KEYS("speed", "wait", "lip", "health", "dmg") },
    { "func_plat", MOVER(LIFT), KEYS("speed", "height", "lip", "dmg") },
    { "func_button", MOVER(BUTTON), KEYS("speed", "wait", "lip", "health") },
    { "func_bobbing", MOVER(BOBBING), KEYS("speed", "height", "phase") },
    { "func_train", MOVER(TRAIN), KEYS("speed") },
    { "func_rotating", MOVER(ROTATOR), KEYS("speed") },
    { "func_pendulum", MOVER(PENDULUM), KEYS("speed", "phase") },
    { "path_corner", .role = BW_ROLE_CORNER, KEYS("speed", "wait") },

    { "target_relay", RELAY(PASS) },
    { "target_delay", RELAY(DELAY), KEYS("delay", "wait", "random") },
    { "target_give", RELAY(GIVE) },
    { "target_remove_powerups", RELAY(STRIP) },
    { "target_kill", RELAY(KILL) },
    { "target_push", RELAY(PUSH), KEYS("speed") },
    { "target_teleporter", RELAY(TELEPORT) },
    { "shooter_rocket", SHOOTER("weapon_rocketlauncher") },
    { "shooter_grenade", SHOOTER("weapon_grenadelauncher") },
    { "shooter_plasma", SHOOTER("weapon_plasmagun") },
    { "func_timer", RELAY(TIMER), KEYS("wait", "random") },
    { "trigger_always", RELAY(ALWAYS) },

    { "target_position", MARKER },
    { "misc_teleporter_dest", MARKER },
    { "info_notnull", MARKER },
    { "target_location", .role = BW_ROLE_LOCATION },
    { "target_speaker", MARKER },
    { "target_print", MARKER },
    { "info_camp", MARKER },
    { "info_player_intermission", MARKER },
    { "misc_portal_camera", MARKER },
    { "misc_portal_surface", MARKER },
    { "item_botroam", MARKER },
};

/* Which items exist is for the tables to say, so anything named like one has a place on the map. */
static const char *const item_prefixes[] = { "item_", "weapon_", "ammo_", "holdable_" };
static const bw_class any_item = { "item", .role = BW_ROLE_ITEM,
                                   KEYS("count", "wait", "random", "noglobalsound") };

bool bw_class_is_optional(const char *classname)
{
    static const char *const names[] = { "item_scout", "item_guard", "item_doubler",
                                         "item_ammoregen", "weapon_grapplinghook" };
    for (int i = 0; i < BW_COUNT(names); i++)
        if (strcmp(classname, names[i]) == 0)
            return true;
    return false;
}

const bw_class *bw_class_named(const char *classname)
{
    for (int i = 0; i < BW_COUNT(classes); i++)
        if (strcmp(classname, classes[i].name) == 0)
            return &classes[i];
    for (int i = 0; i < BW_COUNT(item_prefixes); i++)
        if (bw_starts_with(classname, item_prefixes[i]))
            return &any_item;
    return NULL;
}

void bw_class_offer_all(bw_nearest *nearest)
{
    for (int i = 0; i < BW_COUNT(classes); i++)
        bw_nearest_offer(nearest, classes[i].name);
}
