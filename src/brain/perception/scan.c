#include "brain/perception/scan.h"

#include "brain/perception/senses.h"
#include "world/map/fog.h"

static inline bool is_in_field(const bw_senses *from, bw_vec3 point, float range)
{
    const bw_vec3 gap = bw_sub(point, from->bot->now.eye);
    const float distance = bw_length(gap);
    const int in_range = distance <= range;
    const int in_field = bw_dot(gap, from->forward) >= from->bot->awareness.edge * distance;
    return (in_range & in_field) && !bw_is_off(from->bot, BW_SWITCH_SIGHT);
}

static inline bool is_in_view(const bw_senses *from, bw_vec3 point, float range)
{
    return is_in_field(from, point, range) &&
           !bw_fog_hides(from->bot->level->map, from->bot->now.eye, point);
}

static bool is_at_hand(const bw_senses *from, bw_vec3 origin)
{
    return bw_distance_squared(origin, from->own->origin) <
           bw_squared(from->bot->skill.perception.touch_range);
}

static bool may_reach(const bw_senses *from, int32_t cluster)
{
    return bw_map_may_see(from->bot->level->map, from->own->cluster, cluster);
}

static bool sees_part(const bw_bot *bot, bw_vec3 point, bw_occluder *occluder)
{
    return bw_line_is_still_clear(bw_scene_of(bot), bot->now.eye, point, occluder) &&
           !bw_fog_hides(bot->level->map, bot->now.eye, point);
}

/* The head shows over cover or low fog; the body shows under an arch. */
static bool sees_player(const bw_senses *from, int32_t seat, bw_vec3 *part)
{
    bw_bot *bot = from->bot;
    const bw_player_view *seen = &from->world->players[seat];
    bw_occluder *occluders = bot->occluders[seat];
    const bool faint = (seen->powerups & 1U << BW_POWERUP_INVISIBILITY) && !seen->firing;
    const float range =
        bot->skill.perception.sight_range * (faint ? bot->skill.perception.invisible_range : 1);
    if (!may_reach(from, seen->cluster) || !is_in_field(from, seen->origin, range))
        return false;
    const bw_box box = bw_player_box(&bot->tables->rules.movement, seen->crouched);
    *part = bw_box_centre(box);
    if (sees_part(bot, bw_add(seen->origin, *part), &occluders[0]))
        return true;
    *part = bw_eye(&bot->tables->rules.movement, bw_v3(0, 0, 0), seen->crouched);
    if (!occluders[1].piece)
        occluders[1] = occluders[0];
    return sees_part(bot, bw_add(seen->origin, *part), &occluders[1]);
}

static bool is_friend(const bw_senses *from, int32_t seat)
{
    return from->own->team != BW_TEAM_NONE && from->world->players[seat].team == from->own->team;
}

/* Those who are ahead or at hand. Most are neither, and sifting them without a branch is quicker.
 */
static uint64_t players_ahead_or_near(const bw_senses *from)
{
    const bw_bot *bot = from->bot;
    const float touch = bw_squared(bot->skill.perception.touch_range);
    uint64_t seats = 0;
    for (int32_t seat = 0; seat < from->world->player_count; seat++) {
        const bw_player_view *seen = &from->world->players[seat];
        const bw_vec3 gap = bw_sub(seen->origin, bot->now.eye);
        const uint64_t ahead = bw_dot(gap, from->forward) >= bot->awareness.edge * bw_length(gap);
        const uint64_t at_hand = bw_distance_squared(seen->origin, from->own->origin) < touch;
        seats |= ((ahead | at_hand) & (uint64_t)seen->playing & (uint64_t)seen->alive)
                 << (uint32_t)seat;
    }
    return seats & ~((uint64_t)1 << (uint32_t)bot->now.seat);
}

/* A bot that is aiming at one player has only a glance, now and then, for other enemies. */
static bool must_wait_for_glance(const bw_senses *from, int32_t seat)
{
    const bw_bot *bot = from->bot;
    return bw_is_only_glanced_at(bot, seat, from->world->players[seat].origin) &&
           !is_friend(from, seat);
}

static void look_for_players(const bw_senses *from)
{
    bw_bot *bot = from->bot;
    const bool glances = bot->now.time_ms - bot->awareness.glanced_ms >= bw_glance_ms(bot);
    if (glances)
        bot->awareness.glanced_ms = bot->now.time_ms;
    for (uint64_t seats = players_ahead_or_near(from); seats;) {
        const int32_t seat = bw_take_seat(&seats);
        const bw_player_view *seen = &from->world->players[seat];
        bw_vec3 part;
        if (!glances && must_wait_for_glance(from, seat))
            continue;
        if (sees_player(from, seat, &part)) {
            bw_awareness_see(bot, seat, seen, part.z, is_friend(from, seat));
            bw_enemy_health_note_truth(bot, seat, seen);
        } else if (is_at_hand(from, seen->origin) &&
                   bw_line_is_clear(bw_scene_of(bot), from->own->origin, seen->origin))
            bw_awareness_sense(bot, seat, seen->origin, is_friend(from, seat));
    }
}

static float earshot(const bw_skill *skill, bw_sound_kind kind)
{
    if (kind == BW_SOUND_STEP)
        return skill->hearing.footsteps;
    return kind == BW_SOUND_SHOT ? skill->hearing.shots : skill->hearing.noises;
}

static bw_vec3 blurred(bw_bot *bot, bw_vec3 origin, float distance)
{
    const float blur = distance * bot->skill.hearing.blur;
    origin.x += bw_random_between(&bot->random, -blur, blur);
    origin.y += bw_random_between(&bot->random, -blur, blur);
    return origin;
}

static void hear_player(const bw_senses *from, const bw_sound *sound, float distance)
{
    bw_bot *bot = from->bot;
    const int32_t seat = sound->player;
    if (!bw_awareness_sees(bot, seat))
        bw_awareness_sense(bot, seat, blurred(bot, sound->origin, distance), is_friend(from, seat));
    if (sound->kind == BW_SOUND_SHOT) {
        bot->awareness.tracks[seat].weapon = sound->what;
        bw_enemy_aim_note_shot(bot, seat, sound->what);
    }
    if (sound->kind == BW_SOUND_PICKUP && sound->what != BW_NONE)
        bw_enemy_health_note_pickup(bot, seat, bot->beliefs.spots[sound->what].item);
    if (sound->kind == BW_SOUND_PAIN) {
        bw_enemy_health_note_pain(bot, seat, sound->what);
    }
}

static int32_t cluster_of(const bw_senses *from, const bw_sound *sound)
{
    const bw_level *level = from->bot->level;
    if (sound->player != BW_NONE)
        return from->world->players[sound->player].cluster;
    return sound->kind == BW_SOUND_RESPAWN ? level->spots[sound->what].cluster
                                           : bw_map_cluster(level->map, sound->origin);
}

static void hear(const bw_senses *from, const bw_sound *sound)
{
    bw_bot *bot = from->bot;
    const bool own = sound->player == bot->now.seat;
    if (sound->kind == BW_SOUND_DEATH || sound->kind == BW_SOUND_BURST ||
        (own ? sound->kind != BW_SOUND_PICKUP : bw_is_off(bot, BW_SWITCH_HEARING)))
        return;
    const float distance = bw_distance(sound->origin, from->own->origin);
    /* The game sends a client no sound from where it could not possibly see. */
    if (!own &&
        (distance > earshot(&bot->skill, sound->kind) || !may_reach(from, cluster_of(from, sound))))
        return;
    if (sound->kind == BW_SOUND_PICKUP && sound->what != BW_NONE)
        bw_beliefs_note_taken(bot, sound->what);
    if (sound->kind == BW_SOUND_RESPAWN)
        bw_beliefs_note_seen(bot, sound->what, true);
    if (!own && sound->player != BW_NONE)
        hear_player(from, sound, distance);
}

static bool notices_missile(const bw_senses *from, const bw_missile *missile)
{
    const bw_bot *bot = from->bot;
    const bw_vec3 origin = missile->flight.origin;
    const bool hums = !missile->flight.resting && !bw_is_off(bot, BW_SWITCH_HEARING) &&
                      bw_distance(origin, bot->now.eye) < bot->skill.hearing.missiles;
    return (hums || is_in_view(from, origin, bot->skill.perception.sight_range)) &&
           bw_line_is_clear(bw_scene_of(bot), bot->now.eye, origin);
}

static void look_for_missiles(const bw_senses *from)
{
    bw_bot *bot = from->bot;
    const bool dodges = bot->skill.dodge.foresight_ms > 0 && !bw_is_off(bot, BW_SWITCH_DODGING);
    for (int32_t i = 0; i < from->world->missile_count && dodges; i++) {
        const bw_missile *missile = &from->world->missiles[i];
        const bw_weapon *weapon = &bot->tables->weapons[missile->weapon];
        const bool own = missile->owner == bot->now.seat;
        const bool harmless = own ? weapon->bounce == 0
                                  : missile->owner != BW_NONE && is_friend(from, missile->owner) &&
                                        !bw_has_friendly_fire(&bot->tables->rules);
        if (harmless || !bw_threat_may_matter(bot, missile))
            continue;
        bw_threat *known = bw_threats_find(&bot->threats, missile->id);
        if (known || notices_missile(from, missile))
            bw_threats_note(bot, missile, known);
    }
    bw_threats_sweep(bot);
}

bool bw_sees_thing(const bw_senses *from, bw_vec3 origin)
{
    const bw_bot *bot = from->bot;
    return is_at_hand(from, origin) ||
           (is_in_view(from, origin, bot->skill.perception.sight_range) &&
            may_reach(from, bw_map_cluster(bot->level->map, origin)) &&
            bw_line_is_clear(bw_scene_of(bot), bot->now.eye, origin));
}

static bool sees_spot(const bw_senses *from, int32_t spot)
{
    bw_bot *bot = from->bot;
    const bw_spot *row = &bot->level->spots[spot];
    return is_at_hand(from, row->origin) ||
           (may_reach(from, row->cluster) &&
            is_in_view(from, row->origin, bot->skill.perception.sight_range) &&
            bw_line_is_still_clear(bw_scene_of(bot), bot->now.eye, row->origin,
                                   &bot->beliefs.spots[spot].occluder));
}

static bool is_still_there(const bw_snapshot *world, int32_t id)
{
    for (int32_t i = 0; i < world->drop_count; i++)
        if (world->drops[i].id == id)
            return true;
    return false;
}

static void look_for_drops(const bw_senses *from, int32_t turn)
{
    bw_bot *bot = from->bot;
    const bw_snapshot *world = from->world;
    /* Every drop in turn, by its id, so that one which is out of sight does not shift the turns. */
    for (int32_t i = 0; i < world->drop_count; i++)
        if ((world->drops[i].id + turn) % BW_SEEN_DROPS == 0 &&
            bw_sees_thing(from, world->drops[i].origin))
            bw_beliefs_note_drop(bot, &world->drops[i]);
    for (int32_t i = bot->beliefs.drop_count - 1; i >= 0; i--) {
        const bw_seen_drop *seen = &bot->beliefs.drops[i];
        const bool wanted = bot->plan.next.kind == BW_STOP_DROP && bot->plan.next.index == seen->id;
        const bool expired =
            bot->now.time_ms - seen->first_ms > bot->tables->rules.pickups.dropped_life_ms;
        if (expired || ((wanted || (seen->id + turn) % BW_SEEN_DROPS == 0) &&
                        !is_still_there(world, seen->id) && bw_sees_thing(from, seen->origin)))
            bw_beliefs_forget_drop(bot, i);
    }
}

/* What falls from someone in view catches the eye at once. Ids only rise. */
static void notice_new_drops(const bw_senses *from)
{
    bw_bot *bot = from->bot;
    const int32_t newest = bot->beliefs.newest_drop;
    for (int32_t i = 0; i < from->world->drop_count; i++) {
        const bw_drop *drop = &from->world->drops[i];
        if (drop->id > newest && bw_sees_thing(from, drop->origin))
            bw_beliefs_note_drop(bot, drop);
        bot->beliefs.newest_drop = bw_imax(bot->beliefs.newest_drop, drop->id);
    }
}

/* Whoever took it since would be heard. */
static bool was_just_there(const bw_bot *bot, int32_t spot)
{
    const bw_belief *belief = &bot->beliefs.spots[spot];
    return belief->looked_ms > 0 && belief->latest_ms == belief->looked_ms &&
           bot->now.time_ms - belief->looked_ms < bot->skill.perception.blink_ms;
}

/* Items keep still, so only a few are looked at each frame. */
static void look_for_items(const bw_senses *from)
{
    bw_bot *bot = from->bot;
    notice_new_drops(from);
    /* A bot that is aiming looks less often. Its seat spreads the bots' looks over the frames. */
    const int32_t ticks = bot->skill.perception.item_interval_ms / BW_TICK_MS;
    if (bot->gaze.reason == BW_LOOK_ENEMY &&
        bot->now.time_ms / BW_TICK_MS % ticks != bot->now.seat % ticks)
        return;
    const int32_t turn = bot->beliefs.glances++;
    /* Every other look is for the one being fetched. */
    int32_t spot = bot->plan.next.kind == BW_STOP_SPOT ? bot->plan.next.index : BW_NONE;
    if (bot->nav->spot_count > 0 && (spot == BW_NONE || turn % 2))
        spot = bot->beliefs.last_glanced = (bot->beliefs.last_glanced + 1) % bot->nav->spot_count;
    if (spot != BW_NONE && !was_just_there(bot, spot) && sees_spot(from, spot))
        bw_beliefs_note_seen(bot, spot, from->world->stocked[spot]);
    look_for_drops(from, turn);
}

/* Before any cry of pain, which tells of the health that is left after them. */
static void follow_own_shots(bw_bot *bot, const bw_snapshot *world)
{
    for (int32_t i = 0; i < world->sound_count; i++) {
        const bw_sound *sound = &world->sounds[i];
        if (sound->player != bot->now.seat)
            continue;
        if (sound->kind == BW_SOUND_SHOT)
            bw_experience_note_shot(bot, sound->what);
        else if (sound->kind == BW_SOUND_BURST)
            bw_experience_note_burst(bot, sound->what, sound->origin);
    }
    bw_experience_settle(bot);
}

static void hear_of_kill(bw_bot *bot, int32_t killer, int32_t victim)
{
    const int32_t other = killer == bot->now.seat ? victim : killer;
    if (killer == BW_NONE || victim == BW_NONE || killer == victim ||
        (killer != bot->now.seat && victim != bot->now.seat) ||
        (bot->team.mates >> (uint32_t)other & 1U))
        return;
    bw_grudge_note_kill(bot, killer, victim);
    bw_adapt_note_kill(bot, killer);
}

void bw_scan_announcements(bw_bot *bot, const bw_snapshot *world)
{
    bw_scan_team(bot, world);
    for (int32_t i = 0; i < world->sound_count; i++) {
        if (world->sounds[i].kind == BW_SOUND_DEATH) {
            bw_awareness_forget(&bot->awareness, world->sounds[i].player);
            bw_enemy_health_note_death(bot, world->sounds[i].player);
            hear_of_kill(bot, world->sounds[i].what, world->sounds[i].player);
        }
    }
}

void bw_scan(bw_bot *bot, const bw_snapshot *world)
{
    const bw_self *self = bot->now.self;
    const bw_senses from = { bot, world, &world->players[bot->now.seat], bw_forward(self->view) };
    look_for_players(&from);
    follow_own_shots(bot, world);
    for (int32_t i = 0; i < world->sound_count; i++)
        hear(&from, &world->sounds[i]);
    if (self->damage > 0 && bw_dot(self->damage_from, self->damage_from) > 0)
        bw_awareness_feel_hit(bot, self->damage_from);
    bw_scan_announcements(bot, world);
    look_for_missiles(&from);
    look_for_items(&from);
    bw_scan_flags(&from);
    bw_awareness_age(bot);
}
