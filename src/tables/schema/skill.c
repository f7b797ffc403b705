#include "tables/schema/skill.h"

#include "base/scalar.h"

#define BW_RECORD bw_skill

static const char *const growths[] = { "none", "linear", "logarithmic", "exponential", NULL };
static const char *const senses[] = { "fixed", "banded", "tracked", "exact", NULL };

static const bw_field fields[] = {
    { BW_TIME(thinking.fight_interval, 0.05, 5),
      .doc = "How often it reconsiders which enemy to fight, and with what weapon." },
    { BW_TIME(thinking.plan_interval, 0.05, 10),
      .doc = "How often it reconsiders where to go, and which weapon to have ready." },
    { BW_TIME(thinking.pickup_interval, 0.05, 10),
      .doc = "How often it reconsiders which item to fetch, while its goal stays the same." },
    { BW_SHARE(thinking.rethink_wound, 0, 1), .fallback = "25%",
      .doc = "It reconsiders that sooner if it has lost this share of its health and armour." },

    { BW_TIME(perception.reaction_time, 0, 5), .synonyms = "reflexes, response time",
      .doc = "Time from an enemy coming into view to the bot acting on it. People need 100 to 300 "
             "ms." },
    { BW_REAL(perception.field_of_view, 10, 360, "degrees"), .synonyms = "fov",
      .doc = "How wide the bot's view is, in degrees." },
    { BW_REAL(perception.sight_range, 0, 65536, "units"), .synonyms = "view distance, eyesight",
      .doc = "How far off it notices a player or an item." },
    { BW_SHARE(perception.invisible_range, 0, 1),
      .doc =
          "The share of that distance at which it notices someone invisible who is not firing." },
    { BW_REAL(perception.touch_range, 0, 512, "units"),
      .doc = "It notices anyone this near, whichever way it is looking." },
    { BW_TIME(perception.blink, 0, 5),
      .doc = "If an enemy is out of sight for less than this, the bot needs no new reaction time "
             "when they reappear." },
    { BW_TIME(perception.glance_interval, 0, 1),
      .doc =
          "While it aims at someone, the time between looks at other enemies. It is never longer "
          "than aim.delay." },
    { BW_REAL(perception.watch_distance, 0, 100, "times"), .fallback = "2",
      .doc = "It never takes its eye off a player who is nearer than this many times "
             "footwork.personal_space." },
    { BW_TIME(perception.item_interval, 0.05, 5), .fallback = "100ms",
      .doc = "Time between looks at items while it aims at an enemy. At other times it looks at "
             "one every 50 ms." },
    { BW_TIME(perception.memory, 0, 60),
      .doc = "How long it remembers an enemy that it no longer sees or hears." },

    { BW_REAL(hearing.footsteps, 0, 8192, "units"), .doc = "How far off it hears running." },
    { BW_REAL(hearing.noises, 0, 8192, "units"),
      .doc = "How far off it hears jumps, pain, pickups and changes of weapon." },
    { BW_REAL(hearing.shots, 0, 8192, "units"), .doc = "How far off it hears a weapon fire." },
    { BW_REAL(hearing.missiles, 0, 8192, "units"),
      .doc = "How far off it hears a missile that it cannot see." },
    { BW_SHARE(hearing.blur, 0, 2),
      .doc = "How wrong it can be about where a sound came from, as a share of the distance." },

    { BW_TIME(attention.noise_time, 0, 30),
      .doc = "How long it keeps looking toward a noise, or where an enemy vanished." },
    { BW_REAL(attention.look_ahead, 32, 1024, "units"),
      .doc = "How far ahead on its route it looks when there is nothing else to look at." },
    { BW_TIME(attention.glance_time, 0, 10),
      .doc = "How long it looks at a team-mate who comes into view nearby." },
    { BW_REAL(attention.glance_range, 0, 4096, "units"),
      .doc = "It glances at a team-mate, a mine or the item that it is fetching if they are this "
             "near." },
    { BW_TIME(attention.recheck_time, 0.05, 60),
      .doc = "How long after seeing the item it is fetching it looks at it again." },
    { BW_REAL(attention.watch_angle, 0, 180, "degrees"),
      .doc = "How far to either side of its way it will look, to watch a place where enemies tend "
             "to be." },
    { BW_WHOLE(attention.watch_tries, 0, 16, NULL), .fallback = "2",
      .doc = "How many of those places it checks, busiest first, to find one that is in sight." },
    { BW_REAL(attention.nearest_look, 0, 1024, "units"), .fallback = "140",
      .doc = "It does not turn to follow the end of its way once that is this near." },

    { BW_REAL(view.turn_acceleration, 10, 100000, "degrees/s/s"),
      .doc = "How quickly its hand can speed up and slow down a turn." },
    { BW_REAL(view.turn_speed, 10, 10000, "degrees/s"), .synonyms = "mouse sensitivity, aim speed",
      .doc = "How fast it can turn." },
    { BW_SHARE(view.idle_effort, 0.05, 1),
      .doc =
          "The share of turn_acceleration and turn_speed that it uses when not aiming at anyone." },
    { BW_SHARE(view.slip, 0, 2), .synonyms = "accuracy, aim error, precision",
      .doc = "How much too far or too short its hand can move, as a "
             "share of the movement. This error is called a slip." },
    { BW_SHARE(view.veer, 0, 2),
      .doc = "How far its hand strays sideways during a movement, as a share of slip." },
    { BW_TIME(view.correction_time, 0.05, 5),
      .doc = "How long it takes to notice and correct a slip." },
    { BW_REAL(view.precision, 0, 30, "degrees"),
      .doc = "Slips smaller than this are hard for it to see, and are corrected slowly." },
    { BW_REAL(view.comfort, 0, 90, "degrees"), .fallback = "19",
      .doc = "When it is not aiming, its eyes do the looking and its hand rests, until what it "
             "looks at is this far from the middle of the view." },
    { BW_REAL(view.eye_pitch, 0, 90, "degrees"), .fallback = "28",
      .doc = "When it is not aiming, it keeps the view level for anything up to this far above or "
             "below." },
    { BW_TIME(view.stroke_time, 0.05, 2), .fallback = "180ms",
      .doc = "When it is not aiming, a turn slows as it nears its end, to a speed that would "
             "finish it in this long." },
    { BW_REAL(view.near_enough, 0, 45, "degrees"), .fallback = "6",
      .doc = "When it is not aiming, it ends a turn this near to what it looks at." },

    { BW_TIME(aim.delay, 0.05, 0.5), .synonyms = "tracking accuracy",
      .doc = "How late it sees the movement of a target that it is following. It guesses the rest, "
             "so a change of direction fools it." },
    { BW_TIME(aim.flick_delay, 0.05, 0.5),
      .doc = "The same delay for a single shot, when it can choose a good moment to fire." },
    { BW_SHARE(aim.anticipation, 0, 1),
      .doc = "How much of a target's movement during that delay it allows for." },
    { BW_SHARE(aim.lead, 0, 1), .synonyms = "prediction",
      .doc = "How much of a target's movement during a missile's flight it allows for." },
    { BW_TIME(aim.course_time, 0.05, 10),
      .doc = "How long it expects a zigzagging target to keep its direction. It aims further ahead "
             "of a steadier target." },
    { BW_TIME(aim.habit_time, 0.1, 60),
      .doc = "How much of a target's recent movement it uses to judge where the target is heading, "
             "and how much it zigzags." },
    { BW_SHARE(aim.landing_run, 0, 1), .fallback = "50%",
      .doc = "How much of its speed a falling target is expected to keep after it lands." },
    { BW_FLAG(aim.floor_shots),
      .doc =
          "Whether it aims a blast at the floor under a target, where a near miss still hurts." },
    { BW_TIME(aim.landing_wait, 0, 2), .fallback = "350ms",
      .doc = "How long it holds a blast for a target in the air to land, where a near miss still "
             "hurts." },

    { BW_TIME(trigger.rapid_reload, 0, 10),
      .doc = "It holds the trigger down (sprays) with a weapon that reloads this quickly. It fires "
             "a slower one shot by shot." },
    { BW_REAL(trigger.tolerance, 0.1, 20, "times"),
      .doc = "How near the aim must seem before a single shot. At 1 it must be on the target, and "
             "at 2 on a target twice the size." },
    { BW_REAL(trigger.spray_tolerance, 0.1, 50, "times"), .doc = "The same, before spraying." },
    { BW_SHARE(trigger.splash_allowance, 0, 2),
      .doc = "With an explosive weapon, it treats the target as wider by this share of the blast's "
             "radius." },
    { BW_SHARE(trigger.spread_allowance, 0, 2),
      .doc = "With a weapon that scatters, it treats the target as wider by this share of the "
             "spread." },
    { BW_TIME(trigger.settle, 0, 2),
      .doc = "How long the aim must have been near the target before a single shot." },
    { BW_TIME(trigger.follow_through, 0, 5),
      .doc = "How long it keeps spraying after the aim has left the target." },
    { BW_SHARE(trigger.care, 0, 1),
      .doc = "How much of its own aiming error it notices in time to hold back a shot." },
    { BW_REAL(trigger.friend_margin, 0, 512, "units"),
      .doc = "It does not fire if the shot would pass this near the middle of a team-mate." },
    { BW_SHARE(trigger.blast_margin, 0, 3),
      .doc = "It does not fire if the shot would explode nearer to it than this share of the "
             "blast's radius." },
    { BW_SHARE(trigger.blast_budget, 0, 1), .fallback = "0%",
      .doc = "It fires even then, if the blast would cost it less than this share of its health "
             "and armour." },
    { BW_TIME(trigger.blind_time, 0, 60),
      .doc = "How long after last seeing or hearing an enemy it still sends seekers after them. At "
             "0 it never does." },
    { BW_WHOLE(trigger.blind_reserve, 0, 1000, "shots"),
      .doc = "It keeps this many shots of a seeker weapon for enemies that it can see." },
    { BW_TIME(trigger.respawn_delay, 0, 20),
      .doc = "How long it waits after dying before it asks to respawn." },
    { BW_TIME(trigger.press, 0, 1), .fallback = "150ms",
      .doc = "How long its finger stays down for a single shot." },

    { BW_TIME(prefire.interval, 0.05, 5), .fallback = "400ms",
      .doc = "Time between guesses at where an enemy who is out of sight will appear." },
    { BW_TIME(prefire.foresight, 0, 5), .fallback = "2s",
      .doc = "How far along that enemy's way it looks for the place, in running time. At 0 it "
             "never guesses, and looks toward the noise instead." },
    { BW_TIME(prefire.dawdle, 0.05, 30), .fallback = "500ms",
      .doc = "How much later than the soonest it expects the enemy there, on average." },
    { BW_SHARE(prefire.comes, 0, 1), .fallback = "40%",
      .doc = "The chance that the enemy comes that way at all. At 0% it never fires at a place." },
    { BW_SHARE(prefire.stays, 0, 1), .fallback = "80%",
      .doc = "The same chance for an enemy who has just gone behind cover there." },
    { BW_SHARE(prefire.least_chance, 0.001, 1), .fallback = "7%",
      .doc = "It fires a missile at the place if it expects this share of the damage to land." },
    { BW_SHARE(prefire.least_trap_chance, 0, 1), .fallback = "3%",
      .doc = "The same, for a shot that stays where it lands. It is fired in spare time, and so "
             "costs less." },
    { BW_TIME(prefire.reserve, 0, 60), .fallback = "2s",
      .doc = "It keeps the ammo for this much firing for enemies that it can see." },
    { BW_REAL(prefire.corridor, 1, 2048, "units"), .fallback = "128",
      .doc = "How wide it takes the way to be. A shot that hurts less of that width is more often "
             "passed by." },
    { BW_SHARE(prefire.crowding, 0, 2), .fallback = "0%",
      .doc = "How much it allows for having less time to fire at places, the more of a match it "
             "spends fighting." },

    { BW_TIME(mortar.flight_time, 0.1, 120),
      .doc = "If a falling shot takes longer than this to arrive, the bot does not aim it ahead of "
             "a runner. It waits for a target that stays in a small area, and aims at the middle "
             "of that area." },
    { BW_TIME(mortar.period, 0.1, 60), .doc = "How much of a target's recent movement it uses to "
                                              "judge the area that the target stays in." },
    { BW_TIME(mortar.watch_time, 0, 60),
      .doc = "How long it watches a target before it trusts that judgement." },
    { BW_REAL(mortar.raise_angle, 0, 180, "degrees"), .fallback = "90",
      .doc = "Looking up loses sight of the target. So it starts to raise the weapon only when the "
             "reload leaves just enough time to turn this far." },
    { BW_SHARE(mortar.area, 0, 10),
      .doc = "How small that area must be: the target's usual distance from the middle, in the "
             "area's longest direction, as a share of the blast's reach." },
    { BW_TIME(mortar.blind_time, 0.05, 60),
      .doc = "How long it goes on shelling an area with the target out of sight." },
    { BW_SHARE(mortar.hope, 0.01, 1), .doc = "When it chooses a weapon, how much of its value such "
                                             "a weapon keeps while there is no suitable target." },

    { BW_REAL(expect.miss, 0, 512, "units"),
      .doc = "By how many units it expects to miss at any distance. This section sets a bot's "
             "first guesses about a weapon whose rates are auto." },
    { BW_REAL(expect.miss_angle, 0, 45, "degrees"),
      .doc = "The angle by which it also expects to miss. This matters more at a distance." },
    { BW_REAL(expect.spray_miss, 0.1, 10, "times"),
      .doc = "How many times larger miss is with a weapon that it sprays." },
    { BW_REAL(expect.drift, 0, 2000, "units/s"),
      .doc = "How much more it expects to miss by for each second of a missile's flight." },
    { BW_SHARE(expect.fire_rate, 0.01, 1),
      .doc = "The share of a fight that it expects to spend firing." },
    { BW_TIME(expect.sighting, 0.1, 600),
      .doc = "How long it expects a target to stay in view. The shorter this is, the less a slow "
             "reload matters." },
    { BW_SHARE(expect.splash_up, 0, 1),
      .doc = "How often it expects a blast to find a wall or floor beside a target above it." },
    { BW_SHARE(expect.splash_level, 0, 1), .doc = "The same, for a target level with it." },
    { BW_SHARE(expect.splash_down, 0, 1), .doc = "The same, for a target below it." },
    { BW_SHARE(expect.bounce_splash, 0, 1),
      .doc = "How much of that is left for a missile that bounces or sticks, and so bursts late." },
    { BW_SHARE(expect.strafe_saving, 0, 0.9), .fallback = "40%",
      .doc =
          "The share of an enemy's hits that it expects to save by stepping from side to side." },
    { BW_SHARE(expect.blast_held, 0, 0.9), .fallback = "0%",
      .doc = "The share of a fight for which it expects to hold back a missile with a wide blast, "
             "because the target is in the air or the way is blocked." },

    { BW_SHARE(learning.trust_in_seeds, 0.01, 1000),
      .doc = "How much it trusts its first guesses about a weapon (the seeds). This multiplies "
             "seed_weight in the weapon's file." },
    { BW_TIME(learning.half_life, 1, 36000),
      .doc = "How fast it forgets: after this long, a hit or a miss counts half as much." },
    { BW_REAL(learning.miss_distance, 1, 20, "times"), .fallback = "2",
      .doc = "A missile counts as a miss once it has flown this many times the distance to its "
             "target." },
    { BW_SHARE(learning.surprise_hit, 0, 1), .fallback = "50%",
      .doc = "When a blast hits although the target seemed out of its reach, the share of the "
             "blast's damage that the bot assumes it did." },
    { BW_REAL(learning.hits_to_judge, 1, 1000, "hits"), .fallback = "5",
      .doc = "It trusts what it has felt of an enemy's aim as much as its first guess after this "
             "many hits." },
    { BW_REAL(learning.hits_remembered, 1, 10000, "hits"), .fallback = "80",
      .doc = "It judges an enemy's aim by about this many of their latest hits." },

    { BW_WORD(combat.enemy_health, senses),
      .doc = "How it judges an enemy's health: fixed (always the same), banded (from cries of "
             "pain), tracked (a tally of hits and pickups) or exact (it cheats)." },
    { BW_SHARE(combat.assumed_health, 0.01, 10),
      .doc = "The health and armour that it assumes an unknown enemy has, as a share of what "
             "players start with." },
    { BW_TIME(combat.healing_time, 0.1, 600),
      .doc = "How long until it assumes that an enemy whom it knew to be hurt has healed." },
    { BW_SHARE(combat.danger, 0, 10),
      .doc = "How much it prefers to fight an enemy who is facing it." },
    { BW_REAL(combat.facing_angle, 0, 180, "degrees"),
      .doc = "An enemy counts as facing it when looking within this many degrees of it." },
    { BW_TIME(combat.closing_time, 0, 10),
      .doc = "When it judges whether a weapon will reach, it allows for running toward the enemy "
             "for this long." },
    { BW_TIME(combat.backing_time, 0.05, 10),
      .doc = "It also allows for the enemy backing away this long." },
    { BW_SHARE(combat.out_of_range, 0, 1), .doc = "How much of its value a weapon keeps while the "
                                                  "enemy is too far away for it, or too near." },
    { BW_REAL(combat.calm_distance, 0, 8192, "units"),
      .doc = "With no enemy about, it holds the best weapon for this distance." },
    { BW_SHARE(combat.clear_line, 0, 10), .fallback = "0%",
      .doc = "How much it prefers an enemy, seen or only heard, with no wall between them." },
    { BW_SHARE(combat.next_fight, 0, 2), .fallback = "0%",
      .doc = "When it chooses a weapon, how much it allows for meeting another enemy with that "
             "weapon still in hand. This counts for more in a busy match." },

    { BW_TEXT(taste.likes), .synonyms = "favourite weapon, preferred weapon", .form = BW_TEXT_NAMES,
      .fallback = "",
      .doc = "Weapons that it likes, by name, with commas between. It fetches them, and uses "
             "them when it can." },
    { BW_TEXT(taste.shuns), .synonyms = "hated weapon, disliked weapon, avoided weapon",
      .form = BW_TEXT_NAMES, .fallback = "",
      .doc = "Weapons that it uses only when it has nothing else that will do." },
    { BW_REAL(taste.strength, 1, BW_STRONGEST_TASTE, "times"), .fallback = "5",
      .doc = "Another weapon must kill this many times sooner before it gives up one that it "
             "likes. One that it shuns must do the same to be used." },
    { BW_REAL(taste.craving, 0, 100, "kills"), .fallback = "3",
      .doc = "What it would give, in kills, for a weapon that it likes and lacks." },
    { BW_SHARE(taste.single_shots, 0, 10), .doc = "How much it likes weapons that fire slowly. At "
                                                  "100% it judges them only by their results." },
    { BW_SHARE(taste.missiles, 0, 10), .doc = "The same, for weapons that fire missiles." },
    { BW_SHARE(taste.close_weapons, 0, 10),
      .doc = "The same, for melee weapons and those that fire several pellets." },
    { BW_SHARE(taste.starting_weapons, 0, 10),
      .doc = "The same, for weapons that players start with." },

    { BW_TIME(dodge.foresight, 0, 1),
      .doc = "How far ahead it foresees where missiles will go. At 0 it does not dodge." },
    { BW_TIME(dodge.reaction_time, 0, 5), .doc = "Time from noticing a missile to dodging it." },
    { BW_REAL(dodge.margin, 1, 256, "units"),
      .doc = "By how many units it wants a missile or a blast to miss it." },
    { BW_REAL(dodge.height_weight, 0, 100, "times"),
      .doc = "How much more a miss above or below counts than one to the side, since it is surer "
             "of its own height." },
    { BW_SHARE(dodge.resolve, 0, 1),
      .doc =
          "It accepts losing this share of its health and armour rather than turn back to dodge." },
    { BW_TIME(dodge.impatience, 0.1, 60),
      .doc = "The longer missiles hold it up, the more damage it accepts: resolve is added again "
             "each time this much time passes." },
    { BW_SHARE(dodge.held_up_below, 0, 1), .fallback = "50%",
      .doc = "A dodge counts as holding it up if it keeps less than this share of its speed along "
             "its route." },
    { BW_SHARE(dodge.calming, 0, 10), .fallback = "50%",
      .doc = "How fast that impatience fades, compared with how fast it grows." },
    { BW_SHARE(dodge.jump_cost, 0, 10),
      .doc = "How much it dislikes jumping to dodge. At 100% that is as bad as turning back." },
    { BW_SHARE(dodge.waver_cost, 0, 10),
      .doc = "How much it dislikes reversing a dodge that is half done. At 100% that is as bad as "
             "turning back." },
    { BW_REAL(dodge.misjudgement, 0, 45, "degrees"), .fallback = "4",
      .doc = "How far out it can be about the direction in which a missile is flying." },

    { BW_SHARE(footwork.caution, 0, 5),
      .doc = "When it chooses a distance to fight at, how much the damage that it would take "
             "matters. At 100% that matters as much as the damage that it would deal." },
    { BW_SHARE(footwork.give_ground, 0, 2), .doc = "How much it moves away from an enemy who is "
                                                   "too near, while on its way somewhere else." },
    { BW_SHARE(footwork.strafe, 0, 5), .doc = "How much it steps from side to side in a fight. At "
                                              "100% it moves sideways as much as forward." },
    { BW_SHARE(footwork.idle_strafe, 0, 1),
      .doc = "How much of that is left when the enemy is not facing it." },
    { BW_SHARE(footwork.hurried_strafe, 0, 1),
      .doc = "How much of it is left when it has somewhere else to be." },
    { BW_TIME(footwork.shortest_strafe, 0.05, 10),
      .doc = "The shortest time between changes of side." },
    { BW_TIME(footwork.longest_strafe, 0.05, 10),
      .doc = "The longest time between changes of side." },
    { BW_REAL(footwork.clearance, 0, 512, "units"),
      .doc = "How much floor there must be in a direction before it sidesteps that way." },
    { BW_SHARE(footwork.hop_speed, 0, 5), .synonyms = "bunny hop, strafe jump",
      .doc = "The speed it builds by strafe-jumping on a long safe run, as a share of running "
             "speed. At 100% or less it just runs." },
    { BW_SHARE(footwork.rocket_jump, 0, 1),
      .doc = "The most of its health and armour that it will spend on a rocket jump. At 0% it "
             "never does one." },
    { BW_SHARE(footwork.range, 0.05, 20),
      .doc = "How far from an enemy it likes to fight, as a share of what suits its weapon." },
    { BW_SHARE(footwork.range_tolerance, 0.01, 10), .fallback = "50%",
      .doc = "How wrong the distance must be before it corrects it at full speed, as a share of "
             "the distance that it wants." },
    { BW_REAL(footwork.personal_space, 0, 512, "units"),
      .doc = "It steps round a player this near in its way." },
    { BW_REAL(footwork.passing_width, 0, 10, "times"), .fallback = "1.5",
      .doc = "A player counts as in its way when within this many body widths of its path." },
    { BW_SHARE(footwork.least_saving, 0, 1), .fallback = "0%",
      .doc = "On its way somewhere, it just runs if stepping from side to side has saved less than "
             "this share of that enemy's hits. At 0% it always steps." },
    { BW_REAL(footwork.crowd_distance, 1, 10000, "units"), .fallback = "500",
      .doc = "While it fights one enemy, it leans away from any other who is this near." },
    { BW_SHARE(footwork.shun_crowd, 0, 5), .fallback = "0%",
      .doc = "How hard it leans away from such an enemy at arm's length. At 100% that counts as "
             "much as its route." },

    { BW_REAL(position.cover, 0, 512, "units"), .fallback = "64",
      .doc = "How far it will step to be out of sight while a slow weapon reloads. At 0 it stays "
             "in the open." },
    { BW_TIME(position.ambush, 0, 5), .synonyms = "camping", .fallback = "1.5s",
      .doc = "How long it stands still and silent for an enemy whom it hears coming. At 0 it never "
             "does." },
    { BW_SHARE(position.high_ground, 0, 10), .fallback = "25%",
      .doc = "The bonus that it gives to staying above an enemy, against going down to its best "
             "distance." },

    { BW_TIME(items.horizon, 1, 120),
      .doc = "How far ahead it thinks when it decides whether an item is worth a detour." },
    { BW_REAL(items.horizon_lives, 0, 100, "times"), .fallback = "0",
      .doc = "A death loses what it has fetched, so it thinks no further ahead than this many of "
             "its usual lives. At 0 it always thinks as far as horizon." },
    { BW_TIME(items.least_horizon, 1, 120), .fallback = "6s",
      .doc = "However short its lives are, it thinks this far ahead." },
    { BW_WHOLE(items.chain_length, 1, 3, NULL), .doc = "How many stops it plans ahead." },
    { BW_WHOLE(items.candidates, 1, 12, NULL), .fallback = "6",
      .doc = "How many groups of items it considers as stops. It keeps the most promising." },
    { BW_WHOLE(items.first_stops, 1, 12, NULL), .fallback = "2",
      .doc = "For how many of the best first stops it plans further stops." },
    { BW_TIME(items.stop_time, 0.01, 10),
      .doc = "The time it allows for each item it takes, on top of the journey." },
    { BW_TIME(items.grab_time, 0, 10),
      .doc = "It takes a useful item without planning if it can get there in this time." },
    { BW_REAL(items.grab_worth, 0, 100, "kills"),
      .doc = "How useful that item must be, in kills." },
    { BW_WHOLE(items.timed, 0, 64, "items"), .synonyms = "item timing",
      .doc = "For how many items at once it counts the seconds until they come back. It picks the "
             "best of those that it saw or heard being taken." },
    { BW_SHARE(items.timing_error, 0, 1),
      .doc = "How wrong its count may be, as a share of the item's respawn time." },
    { BW_SHARE(items.vagueness, 0, 1),
      .doc = "The same, for an item that it saw taken but is not counting for." },
    { BW_TIME(items.patience, 0, 4),
      .doc = "How long it waits for an item that is about to come back." },
    { BW_REAL(items.sure_within, 1, 20, "times"), .fallback = "2",
      .doc =
          "It waits only if the item is sure to come back within this many times its patience." },
    { BW_SHARE(items.denial, 0, 5),
      .doc = "How much it values keeping health and armour from its enemies." },
    { BW_SHARE(items.plain_denial, 0, 1), .doc = "The share of denial that applies to an item that "
                                                 "cannot raise anyone above normal health." },
    { BW_SHARE(items.desperate, 0, 5), .doc = "It uses what it holds, such as a medkit, when it is "
                                              "fighting with this share of normal health left." },
    { BW_SHARE(items.calm_healing, 0, 1), .doc = "Even out of a fight, it uses a medkit once its "
                                                 "health falls to this share of desperate." },
    { BW_TIME(items.lying_time, 0.1, 600),
      .doc = "How long it expects an item to lie there before somebody takes it." },
    { BW_SHARE(items.dropped_time, 0.01, 10),
      .doc = "How long it expects a dropped item to lie, as a share of lying_time." },
    { BW_TIME(items.ammo_horizon, 1, 600), .doc = "It wants enough ammo for a fight this long." },
    { BW_SHARE(items.second_weapon, 0, 1), .fallback = "25%",
      .doc = "When a trip collects two weapons, how much the weaker one counts. Only one can be "
             "fired at a time." },

    { BW_SHARE(traffic.expected, 0.01, 1), .doc = "The share of its time that it expects to spend "
                                                  "fighting, before it has seen for itself." },
    { BW_SHARE(traffic.least_expected, 0, 1), .fallback = "50%",
      .doc =
          "However quiet the match has been, it still expects this share of that much fighting." },
    { BW_TIME(traffic.seed_weight, 0.1, 600),
      .doc = "How firmly it holds that expectation: as if it had already watched for this long." },
    { BW_TIME(traffic.missing_item, 0, 60),
      .doc = "Finding an item missing counts the same as seeing an enemy there for this long." },
    { BW_SHARE(traffic.sightings, 0, 1), .fallback = "50%",
      .doc = "In judging how busy a place is, the weight of the enemies that it noticed there. The "
             "rest of the weight goes to the fights that it had there." },
    { BW_SHARE(traffic.enemy_firepower, 0.01, 100),
      .doc = "The damage that it expects to take in a fight, until it learns better. This is a "
             "share of what it could deal with the starting weapons." },
    { BW_SHARE(traffic.least_firepower, 0, 1), .fallback = "25%",
      .doc = "However weak the starting weapons are, it assumes that they deal this share of the "
             "damage that it can deal now." },

    { BW_SHARE(team.defence, 0, 1), .doc = "The share of a team that stays to guard its flag." },
    { BW_TIME(team.guard_time, 0.1, 60),
      .doc = "While guarding, it stays within a run this long of its post. It also goes this far "
             "out of its way for a dropped flag." },
    { BW_REAL(team.guard_leash, 1, 20, "times"),
      .doc = "While it waits to score, or searches for its flag, it heads back once the run is "
             "this many times guard_time." },
    { BW_REAL(team.escort_distance, 0, 4096, "units"),
      .doc = "How near it keeps to someone it is escorting." },
    { BW_REAL(team.spacing, 0, 8192, "units"),
      .doc = "It prefers to search where no team-mate is within this." },
    { BW_REAL(team.carrier_priority, 1, 100, "times"),
      .doc = "How many times more it wants to fight an enemy who has the flag." },
    { BW_REAL(team.guard_urgency, 0, 100, "kills/s"),
      .doc = "The cost, in kills, of each second away from its post. The higher this is, the fewer "
             "items it fetches." },
    { BW_REAL(team.urgency, 0, 100, "kills/s"),
      .doc = "The same, on the way to a flag or to a team-mate." },
    { BW_REAL(team.flag_urgency, 0, 100, "kills/s"),
      .doc = "The same, with a flag in hand or almost in reach." },
    { BW_TIME(team.order_time, 1, 3600), .doc = "How long it follows an order." },
    { BW_REAL(team.circle_distance, 50, 2000, "units"), .fallback = "250",
      .doc = "How far it keeps from a point that it holds, or an obelisk that it shoots at." },
    { BW_REAL(team.siege_range, 50, 100000, "units"), .fallback = "6000",
      .doc = "How far off it starts to shoot at an obelisk." },
    { BW_REAL(team.siege_alert, 0, 100000, "units"), .fallback = "300",
      .doc = "While it shoots at an obelisk, it turns only on an enemy who is nearer than this." },
    { BW_TIME(team.arrival_time, 0, 60), .fallback = "1s",
      .doc = "It counts itself as at the place where it expected a flag or a team-mate once the "
             "run there is shorter than this." },

    { BW_REAL(rounds.life_value, 0, 100, "times"), .fallback = "1.3",
      .doc = "How many times worse a death is when it means sitting out the round." },
    { BW_TIME(rounds.patience, 0, 3600), .fallback = "40s",
      .doc = "After this much of a round it stops hiding and keeping with its team, and hunts. It "
             "always hunts the last enemy." },
    { BW_TIME(rounds.rally_time, 1, 600), .fallback = "10s",
      .doc = "A team sweeps the map together, and heads for a new place this often. Bots keep "
             "together only if they have the same value." },

    { BW_SHARE(goals.aggression, 0.01, 100), .synonyms = "aggressive, bravery",
      .doc = "How much it values a kill." },
    { BW_SHARE(goals.death_cost, 0, 100),
      .doc = "How bad a death is, compared with how good a kill is. A death is worse when it is "
             "well armed." },
    { BW_SHARE(goals.hiding, 0, 1),
      .doc = "When it is avoiding fights, the share of the usual fighting that it still expects." },
    { BW_TIME(goals.fight_time, 0.1, 60), .doc = "How long it expects a fight to last." },
    { BW_TIME(goals.fight_overhead, 0, 60), .fallback = "1s",
      .doc = "Time that it adds to every kill and death that it imagines, because nobody dies at "
             "the first instant of a fight." },
    { BW_TIME(goals.trail_time, 0.1, 60), .doc = "After this long, it thinks that there is an even "
                                                 "chance that an unseen enemy has moved on." },
    { BW_SHARE(goals.chase_odds, 0, 10),
      .doc = "It chases an enemy out of sight if the chance of catching them is more than this "
             "share of its usual chance of finding a fight." },
    { BW_TIME(goals.search_time, 1, 600),
      .doc = "How long until a place that it has been to is worth another look." },
    { BW_REAL(goals.search_urgency, 0, 100, "kills/s"),
      .doc = "The cost, in kills, of each second's delay in looking for enemies. The higher this "
             "is, the fewer items it fetches." },
    { BW_SHARE(goals.whim, 0, 10), .doc = "How random its choice of where to search is." },
    { BW_REAL(goals.give_up, 1, 20, "times"),
      .doc = "It gives up on a trip that has taken this many times longer than it should." },
    { BW_TIME(goals.spare_time, 0, 60), .fallback = "1s",
      .doc = "Time that it adds to how long any trip should take, for turning round." },
    { BW_TIME(goals.sulk, 0, 600),
      .doc = "After it gives up on an item, how long it leaves that item alone." },
    { BW_TIME(goals.air_reserve, 0, 60),
      .doc = "How many seconds of air it wants to have left when it reaches the surface." },
    { BW_TIME(goals.nowhere_time, 1, 600), .doc = "It gives up on its goal if it stays in a small "
                                                  "area for about this long without fighting." },
    { BW_REAL(goals.nowhere_distance, 0, 4096, "units"), .doc = "How small that area is." },

    { BW_SHARE(momentum.item, 0, 10),
      .doc = "How much it favours the item that it is already fetching, so that it does not keep "
             "changing its mind." },
    { BW_WORD(momentum.item_growth, growths),
      .doc = "How this kind of momentum grows each time the bot changes its mind without "
             "finishing: none, linear, logarithmic or exponential." },
    { BW_TIME(momentum.item_lock, 0, 30),
      .doc = "How long after making this kind of choice it refuses to change it." },
    { BW_SHARE(momentum.enemy, 0, 10),
      .doc = "How much it favours the enemy that it is already fighting." },
    { BW_WORD(momentum.enemy_growth, growths),
      .doc = "How this kind of momentum grows each time the bot changes its mind without "
             "finishing: none, linear, logarithmic or exponential." },
    { BW_TIME(momentum.enemy_lock, 0, 30),
      .doc = "How long after making this kind of choice it refuses to change it." },
    { BW_SHARE(momentum.goal, 0, 10),
      .doc = "How much it favours fighting when it is already fighting, and retreating when it is "
             "already retreating." },
    { BW_SHARE(momentum.weapon, 0, 10),
      .doc = "How much it favours the weapon that it has already chosen." },
    { BW_WORD(momentum.weapon_growth, growths),
      .doc = "How this kind of momentum grows each time the bot changes its mind without "
             "finishing: none, linear, logarithmic or exponential." },
    { BW_TIME(momentum.weapon_lock, 0, 30),
      .doc = "How long after making this kind of choice it refuses to change it." },
    { BW_WORD(momentum.goal_growth, growths),
      .doc = "How this kind of momentum grows each time the bot changes its mind without "
             "finishing: none, linear, logarithmic or exponential." },
    { BW_TIME(momentum.goal_lock, 0, 30),
      .doc = "How long after making this kind of choice it refuses to change it." },

    { BW_SHARE(camping.share, 0, 1), .fallback = "0%",
      .doc = "The share of its life that it tries to spend holding a spot with a good view. At "
             "0% it never camps." },
    { BW_TIME(camping.ambush, 0, 600), .fallback = "0s",
      .doc = "When it knows of an enemy who is out of sight, it stops and waits this long for "
             "them. At 0 it lays no such ambush." },
    { BW_TIME(camping.stay, 1, 3600), .fallback = "20s",
      .doc = "How long it holds one spot before it moves on." },
    { BW_TIME(camping.arming_time, 0, 600), .fallback = "8s",
      .doc = "After it spawns, it looks for a weapon for up to this long before it settles "
             "anywhere." },
    { BW_TIME(camping.reach, 0.1, 60), .fallback = "3s",
      .doc = "It chooses a spot within a run this long." },
    { BW_WHOLE(camping.spots, 1, 32, NULL), .fallback = "8", .doc = "How many spots it compares." },
    { BW_REAL(camping.leeway, 32, 1024, "units"), .fallback = "96",
      .doc = "It counts as at its spot while it is this near." },
    { BW_TIME(camping.watch_time, 0.2, 60), .fallback = "2s",
      .doc = "How long it watches one place before it looks at another." },
    { BW_REAL(camping.urgency, 0, 100, "kills/s"), .fallback = "0.3",
      .doc = "The cost, in kills, of each second away from its spot. The higher this is, the "
             "fewer items it fetches." },

    { BW_FLAG(temper.rushes), .fallback = "no",
      .doc = "Whether it runs straight at any enemy that it knows of, whatever the odds." },
    { BW_SHARE(temper.flee_health, 0, 10), .fallback = "0%",
      .doc = "It runs from a fight once it has less than this share of normal health. At 0% it "
             "goes by the odds alone." },
    { BW_TIME(temper.grudge, 0, 3600), .fallback = "0s",
      .doc = "How long it hunts whoever killed it last. At 0 it holds no grudge." },
    { BW_REAL(temper.grudge_priority, 1, 1000, "times"), .fallback = "20",
      .doc = "How many times more it wants to fight that player than any other." },
    { BW_REAL(temper.urgency, 0, 100, "kills/s"), .fallback = "0.15",
      .doc = "The cost, in kills, of each second's delay while it rushes, flees or hunts. The "
             "higher this is, the fewer items it fetches." },

    { BW_REAL(rocket_jumping.joy, 0, 100, "kills"), .fallback = "0",
      .doc = "What a rocket jump is worth to it, in kills, for the fun alone. Above 0 it goes "
             "out of its way for one." },
    { BW_SHARE(rocket_jumping.budget, 0, 1), .fallback = "55%",
      .doc = "The most of its health and armour that it will spend on one, if it has any joy in "
             "them." },

    { BW_SHARE(body.pace, 0.25, 1), .fallback = "100%",
      .doc = "How fast it goes, as a share of running speed. At 50% or less it walks, and makes "
             "no footsteps. It still runs up to a jump." },
    { BW_SHARE(body.handicap, 0.01, 1), .synonyms = "weaker, easier", .fallback = "100%",
      .doc = "The game's own handicap: its limits of health and armour, and the damage that it "
             "deals, as a share of the usual." },

    { BW_SHARE(adapt.kill_share, 0, 0.95), .synonyms = "dynamic difficulty, rubber band",
      .fallback = "0%",
      .doc = "The share of its fights that it tries to win, by moving up and down the levels. At "
             "0% it stays as it is." },
    { BW_REAL(adapt.lowest, 0.1, 9, NULL), .fallback = "0.1",
      .doc = "The lowest level that it moves to." },
    { BW_REAL(adapt.highest, 0.1, 9, NULL), .fallback = "9",
      .doc = "The highest level that it moves to, if there is such a level." },
    { BW_REAL(adapt.first_step, 0, 4, "levels"), .fallback = "0.8",
      .doc = "How far its first kill moves it down, or its first death moves it up." },
    { BW_REAL(adapt.least_step, 0, 4, "levels"), .fallback = "0.2",
      .doc = "The same, once it has found its level." },
    { BW_SHARE(adapt.settling, 0, 1), .fallback = "25%",
      .doc = "How much of the way from first_step to least_step it goes each time that a kill "
             "follows a death, or a death a kill." },
    { BW_REAL(adapt.speed, 0.01, 10, "levels/s"), .fallback = "0.25",
      .doc = "How fast its level changes. It never changes during a fight." },
};

const bw_schema bw_skill_schema = { fields, BW_COUNT(fields), sizeof(bw_skill) };
