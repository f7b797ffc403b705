#include "tables/schema/navigation.h"

#include "base/scalar.h"

#define BW_RECORD bw_navigation

static const bw_field fields[] = {
    { BW_REAL(survey.spacing, 16, 128, "units"),
      .doc = "Distance between the spots that are tried on a floor. A smaller value finds narrower "
             "paths, but makes the survey slower." },
    { BW_REAL(survey.leap_reach, 64, 1536, "units"),
      .doc = "How far past an edge to look for somewhere to land." },
    { BW_REAL(survey.leap_gap, 16, 512, "units"),
      .doc = "Two jumps or drops that start and end this near each other count as one." },
    { BW_REAL(survey.deepest_drop, 64, 16384, "units"),
      .doc = "A drop deeper than this counts as a bottomless pit." },
    { BW_SHARE(survey.drop_pace, 0.1, 1),
      .doc = "The share of running speed at which bots like to leave a ledge." },
    { BW_SHARE(survey.slowest_drop, 0, 1), .fallback = "35%",
      .doc = "The least share of running speed at which bots leave a ledge. Creeping off is slower "
             "than going too far and steering back." },
    { BW_SHARE(survey.jump_pace, 0.1, 1), .fallback = "92%",
      .doc = "Bots jump before the edge if the gap needs no more than this share of running speed. "
             "The rest is left for steering in the air." },
    { BW_SHARE(survey.jump_tolerance, 0, 1), .fallback = "15%",
      .doc = "For such a jump, how far their speed may be from what the gap needs, as a share of "
             "running speed." },
    { BW_SHARE(survey.late_steering, 0, 1), .fallback = "75%",
      .doc = "To get round an overhang above a jump pad, bots try steering only after this share "
             "of the climb." },
    { BW_TIME(survey.longest_move, 1, 60), .fallback = "8s",
      .doc = "A jump, fall or flight that takes longer than this counts as a failure." },
    { BW_TIME(survey.blocked_time, 0.05, 5), .fallback = "200ms",
      .doc = "A move also fails if it gets no nearer to its end for this long." },
    { BW_TIME(survey.blocked_swim_time, 0.05, 5), .fallback = "600ms",
      .doc = "The same, in water." },
    { BW_WHOLE(survey.bank_reach, 1, 16, "steps"), .fallback = "3",
      .doc = "How far from the water to look for a bank to climb onto. A step is the spacing." },
    { BW_WHOLE(survey.brink_reach, 1, 16, "steps"), .fallback = "3",
      .doc = "A spot counts as beside a deadly drop if there is one within this distance." },
    { BW_REAL(survey.hazard_reach, 0, 4096, "units"),
      .doc =
          "How far the survey looks for a way through lava, slime or anything else that hurts." },
    { BW_REAL(survey.lava_harm, 0, 10000, "damage/s"), .fallback = "80",
      .doc = "The damage that the survey expects from lava at the feet. It is doubled at the waist "
             "and tripled over the head." },
    { BW_REAL(survey.slime_harm, 0, 10000, "damage/s"), .fallback = "27",
      .doc = "The same, for slime." },
    { BW_REAL(survey.deadly_harm, 1, 100000, "damage/s"), .fallback = "150",
      .doc = "No route goes through a place that does this much damage." },
    { BW_SHARE(survey.item_reach, 0.1, 1), .fallback = "85%",
      .doc = "To be sure of an item, bots go within this share of the distance at which it is "
             "picked up." },
    { BW_WHOLE(survey.item_tries, 0, 4096, NULL), .fallback = "96",
      .doc = "When the survey has missed an item or a jump pad, from how many spots it tries to "
             "jump or swim there." },
    { BW_WHOLE(survey.item_ways, 1, 64, NULL), .fallback = "3",
      .doc = "It stops trying once it has found this many ways." },
    { BW_WHOLE(survey.item_swim, 1, 32, "steps"), .fallback = "4",
      .doc = "From how far away it tries to swim there." },
    { BW_REAL(survey.shooting_range, 64, 4096, "units"),
      .doc = "From how far bots shoot a button." },
    { BW_TIME(survey.landmark_gap, 0.5, 60),
      .doc = "A part of the map that is this long a run from any item gets a landmark, so that "
             "bots visit it too." },
    { BW_WHOLE(survey.landmarks, 0, 256, NULL), .fallback = "64",
      .doc = "The most landmarks that a map gets." },
    { BW_REAL(survey.blast_speed, 0, 4000, "units/s"),
      .doc = "The speed that the survey expects a rocket jump to add. Bots jump only with a weapon "
             "that gives at least this." },
    { BW_TIME(survey.blast_saving, 0.1, 600),
      .doc = "The survey keeps a rocket jump if it shortens the way to an item by this much." },
    { BW_WHOLE(survey.blast_tries, 1, 32, NULL), .fallback = "6",
      .doc = "How many ledges near each item are tried for such a rocket jump." },
    { BW_REAL(survey.cluster_gap, 0, 2048, "units"),
      .doc = "Items this near each other are thought of as one stop." },
    { BW_REAL(survey.cluster_detour, 1, 20, "times"), .fallback = "2",
      .doc = "They stay separate stops if the way between them is longer than this many times "
             "cluster_gap." },
    { BW_WHOLE(survey.hubs, 1, 2048, NULL), .fallback = "32",
      .doc = "The number of hubs: items and landmarks to which the best route is known from "
             "everywhere. To reach any other from far away, bots go by the nearest hub. More hubs "
             "make the survey slower." },
    { BW_SHARE(survey.hub_reach, 1, 10), .fallback = "150%",
      .doc = "Near an item that is not a hub, the best route is known too. This is how near, as a "
             "share of the item's distance from its hub." },
    { BW_SHARE(survey.trap_share, 0, 1), .fallback = "33%",
      .doc = "A pit or closed room counts as a trap if it leads to less than this share of the "
             "items and floor." },
    { BW_SHARE(cost.wall, 0, 10), .doc = "How much longer a step beside a wall or ledge seems." },
    { BW_SHARE(cost.brink, 0, 20),
      .doc = "How much longer a step or jump beside a deadly drop seems." },
    { BW_SHARE(cost.underwater, 0, 20), .doc = "How much longer swimming under water seems." },
    { BW_TIME(cost.jump, 0, 30), .doc = "The detour a bot will make to avoid one jump." },
    { BW_TIME(cost.drop, 0, 30), .doc = "The detour a bot will make to avoid one drop." },
    { BW_TIME(cost.damage, 0, 10),
      .doc = "The detour a bot will make to avoid one point of damage from a fall or a hazard." },
    { BW_TIME(cost.mover, 0, 30), .doc = "The wait a bot expects at a door, lift or platform." },
    { BW_SHARE(cost.scrape, 0, 20),
      .doc = "How much longer a step that scrapes along a wall seems." },
    { BW_SHARE(cost.slack, 0, 2), .fallback = "25%",
      .doc = "How much longer than the best route a detour or a chase may be. More slack makes "
             "such routes quicker to find." },
    { BW_TIME(travel.stuck_time, 0.1, 10),
      .doc = "A bot that has been stuck for this long tries a sidestep and a jump." },
    { BW_REAL(travel.slow_stuck_time, 1, 20, "times"), .fallback = "2",
      .doc = "How many times longer it keeps pushing when it is crouched or in water." },
    { BW_REAL(travel.stuck_distance, 1, 256, "units"),
      .doc = "It counts as stuck while it moves less than this." },
    { BW_TIME(travel.sidestep_time, 0.05, 5), .doc = "How long that sidestep lasts." },
    { BW_WHOLE(travel.tries, 1, 100, NULL),
      .doc = "How many times a bot fails at one spot before it looks for another way." },
    { BW_TIME(travel.shun_cost, 0.1, 120),
      .doc = "The longest detour that it will then make to avoid that spot. Each further failure "
             "adds this much again." },
    { BW_TIME(travel.shun_time, 1, 3600), .doc = "How long it remembers a failure." },
    { BW_TIME(travel.line_up_time, 0.1, 30),
      .doc = "How long it spends lining up for a jump or a drop before that counts as a failure." },
    { BW_TIME(travel.flight_time, 1, 120), .fallback = "10s",
      .doc = "How long it may be in the air, or climbing out of water, before that counts as a "
             "failure." },
    { BW_TIME(travel.wait_time, 0.5, 120),
      .doc = "How long it waits for a door, lift or platform before that counts as a failure." },
    { BW_TIME(travel.button_time, 0.1, 30),
      .doc = "How long it tries to press a button before that counts as a failure." },
    { BW_TIME(travel.careful_time, 0, 60),
      .doc = "How long after a failure it keeps exactly to its route, cutting no corners." },
    { BW_WHOLE(travel.shortcut, 1, 32, "steps"), .fallback = "7",
      .doc = "How far along its route it looks for a corner to cut. A step is survey.spacing." },
    { BW_WHOLE(travel.rejoin, 1, 32, "steps"), .fallback = "8",
      .doc = "How far along its route it may find itself, after a shortcut or a push, and still "
             "keep that route." },
    { BW_WHOLE(travel.step_back, 0, 32, "steps"), .fallback = "3",
      .doc = "When it is beside its route, how far ahead it looks for a spot to step back onto." },
    { BW_TIME(travel.glance_time, 0, 1), .fallback = "200ms",
      .doc = "While it sidesteps or dodges, the time between looks at its route." },
    { BW_WHOLE(travel.run_up, 0, 8, "steps"), .fallback = "1",
      .doc = "How far before a jump or a drop it starts to check whether it would land well." },
    { BW_WHOLE(travel.approach, 1, 8, "steps"), .fallback = "2",
      .doc = "How far before a shut door or a lift it slows down, and how far before a low ceiling "
             "it crouches." },
    { BW_WHOLE(travel.sidestep_margin, 0, 15, "steps"), .fallback = "2",
      .doc = "This near a deadly edge, a stuck bot does not jump, and sidesteps only where there "
             "is more floor than this." },
    { BW_WHOLE(travel.goal_search, 0, 16, "steps"), .fallback = "2",
      .doc = "When its goal is not on known floor, how far around the goal it looks for some." },
    { BW_WHOLE(travel.lost_search, 1, 16, "steps"), .fallback = "5",
      .doc = "When the bot itself is not on known floor, how far around it looks for some." },
    { BW_WHOLE(travel.fall_search, 0, 16, "steps"), .fallback = "3",
      .doc = "When it is knocked toward a pit, how far around it looks for floor to steer to." },
    { BW_REAL(travel.hop_margin, 0, 4096, "units"),
      .doc = "Bots do not strafe-jump this near a deadly edge." },
    { BW_SHARE(travel.hop_sway, 0.01, 1), .fallback = "14%",
      .doc = "While strafe-jumping, a bot changes side once this share of its speed is across its "
             "route." },
    { BW_SHARE(travel.hop_tolerance, 0, 1), .fallback = "14%",
      .doc = "It starts to strafe-jump once it is within this share of running at full speed along "
             "its route." },
    { BW_REAL(timing.watch_range, 0, 8192, "units"), .fallback = "1024",
      .doc = "Bots follow the rhythm of platforms, pendulums and crushers that are this near." },
    { BW_TIME(timing.margin, 0, 5), .fallback = "250ms",
      .doc = "How much spare time a bot wants when it runs past one." },
    { BW_SHARE(timing.margin_behind, 0, 2), .fallback = "50%",
      .doc = "The share of that time that it leaves after one has just passed." },
    { BW_SHARE(timing.hurry, 0.01, 1), .fallback = "50%",
      .doc = "In this last share of the time that it is willing to wait, it accepts ever smaller "
             "margins." },
    { BW_TIME(timing.warning, 0, 10), .fallback = "1s",
      .doc = "A bot that is standing still steps aside this long before one would strike it." },
    { BW_REAL(escape.distance, 16, 1024, "units"), .fallback = "128",
      .doc = "A bot that stays within this distance of one spot counts as trapped." },
    { BW_TIME(escape.start_time, 1, 3600), .fallback = "6s",
      .doc = "After this long trapped, or in a pit, it tries every way out that it can think of." },
    { BW_TIME(escape.idle_time, 1, 3600), .fallback = "15s",
      .doc =
          "The same, when it is standing still on purpose: fighting, or waiting for something." },
    { BW_TIME(escape.think_time, 0.05, 30), .fallback = "3s",
      .doc = "How long it looks for a complete way out. After that it moves to another spot and "
             "tries from there." },
    { BW_TIME(escape.push_time, 0.1, 5), .fallback = "1.2s",
      .doc = "The longest that it holds the keys for one such try." },
    { BW_TIME(escape.fall_time, 0.1, 30), .fallback = "4s",
      .doc =
          "It rejects a try if it would still be moving this long after letting go of the keys." },
    { BW_WHOLE(escape.tries, 1, 64, NULL), .fallback = "2",
      .doc = "How many walks, crawls, jumps and rocket jumps it imagines every 50 ms: this many of "
             "each." },
    { BW_SHARE(escape.climb_bonus, 0, 2), .fallback = "100%",
      .doc = "If it finds no way out, it moves somewhere new. This is the most that it prefers a "
             "spot for being higher." },
    { BW_SHARE(escape.drop_penalty, 0, 1), .fallback = "50%",
      .doc = "The most that it dislikes a spot for being lower." },
    { BW_TIME(escape.give_up_time, 2, 3600), .fallback = "25s",
      .doc = "After this long it kills itself, unless it is still hitting someone." },

    { BW_TIME(hook.interval, 0.05, 60), .fallback = "100ms",
      .doc = "How often a bot with a hook, and nobody to fight, thinks through one throw." },
    { BW_REAL(hook.scatter, 0, 90, "degrees"), .fallback = "35",
      .doc = "How far above or beside its way it looks for a hold." },
    { BW_TIME(hook.saving, 0, 60), .fallback = "500ms",
      .doc = "It uses a hook or a portal only to save at least this much time." },
    { BW_TIME(hook.aim_time, 0.1, 30), .fallback = "1.5s",
      .doc = "How long it tries to line up a throw before it gives that one up." },
};

const bw_schema bw_navigation_schema = { fields, BW_COUNT(fields), sizeof(bw_navigation) };
