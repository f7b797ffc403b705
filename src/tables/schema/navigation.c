#include "tables/schema/navigation.h"

#include "base/scalar.h"

#define BW_RECORD bw_navigation

static const bw_field fields[] = {
    { BW_REAL(survey.spacing, 16, 128, "units"),
      .doc = "Distance between the spots tried on a floor. Closer finds narrower ways, slowly." },
    { BW_REAL(survey.leap_reach, 64, 1536, "units"),
      .doc = "How far past an edge to look for somewhere to land." },
    { BW_REAL(survey.leap_gap, 16, 512, "units"),
      .doc = "Two jumps or drops that start and end this near each other count as one." },
    { BW_REAL(survey.deepest_drop, 64, 16384, "units"),
      .doc = "A floor further down than this is taken for a bottomless pit." },
    { BW_SHARE(survey.drop_pace, 0.1, 1),
      .doc = "The share of running speed at which bots like to leave a ledge." },
    { BW_REAL(survey.hazard_reach, 0, 4096, "units"),
      .doc = "How far into lava, slime or anything else that hurts a way is looked for." },
    { BW_REAL(survey.shooting_range, 64, 4096, "units"),
      .doc = "From how far bots shoot a button." },
    { BW_TIME(survey.landmark_gap, 0.5, 60),
      .doc = "Floor this long a run from any item gets a landmark for bots to roam to." },
    { BW_REAL(survey.blast_speed, 0, 4000, "units/s"),
      .doc = "The speed that a rocket jump is taken to add. Bots jump only with a weapon that "
             "gives at least this." },
    { BW_TIME(survey.blast_saving, 0.1, 600),
      .doc = "A rocket jump is noted where it shortens the way to an item by this much." },
    { BW_REAL(survey.cluster_gap, 0, 2048, "units"),
      .doc = "Items this near each other are thought of as one stop." },
    { BW_WHOLE(survey.hubs, 1, 2048, NULL), .fallback = "32",
      .doc =
          "How many items and landmarks have their way worked out from the whole map. From afar, "
          "bots head for any other by way of the nearest of these. More is slower to survey." },
    { BW_SHARE(survey.hub_reach, 1, 10), .fallback = "150%",
      .doc = "How far round each of those others the way is exact, against its distance from that "
             "hub." },
    { BW_SHARE(survey.trap_share, 0, 1), .fallback = "33%",
      .doc = "A pit or closed room counts as a trap if it leads to less than this share of the "
             "items and floor." },
    { BW_SHARE(cost.wall, 0, 10), .doc = "How much longer a step beside a wall or ledge seems." },
    { BW_SHARE(cost.brink, 0, 20),
      .doc = "How much longer a step or jump beside a deadly drop seems." },
    { BW_SHARE(cost.underwater, 0, 20), .doc = "How much longer a stroke without air seems." },
    { BW_TIME(cost.jump, 0, 30), .doc = "The detour a bot will make to avoid one jump." },
    { BW_TIME(cost.drop, 0, 30), .doc = "The detour a bot will make to avoid one drop." },
    { BW_TIME(cost.damage, 0, 10),
      .doc = "The detour a bot will make to avoid one point of damage from a fall or a hazard." },
    { BW_TIME(cost.mover, 0, 30), .doc = "The wait a bot expects at a door, lift or platform." },
    { BW_SHARE(cost.scrape, 0, 20),
      .doc = "How much longer a step that scrapes along a wall seems." },
    { BW_TIME(travel.stuck_time, 0.1, 10),
      .doc =
          "A bot that has pushed this long without getting anywhere tries a sidestep and a jump." },
    { BW_REAL(travel.stuck_distance, 1, 256, "units"),
      .doc = "Moving less than this is not getting anywhere." },
    { BW_TIME(travel.sidestep_time, 0.05, 5), .doc = "How long that sidestep lasts." },
    { BW_WHOLE(travel.tries, 1, 100, NULL),
      .doc = "How often a bot fails at one spot before it looks for another way." },
    { BW_TIME(travel.shun_cost, 0.1, 120),
      .doc = "The detour it will then make, and make again for each further failure." },
    { BW_TIME(travel.shun_time, 1, 3600), .doc = "How long it remembers a failure." },
    { BW_TIME(travel.line_up_time, 0.1, 30),
      .doc = "How long it spends lining up for a jump or a drop before that counts as a failure." },
    { BW_TIME(travel.wait_time, 0.5, 120),
      .doc = "How long it waits for a door, lift or platform before that counts as a failure." },
    { BW_TIME(travel.button_time, 0.1, 30),
      .doc = "How long it works at a button before that counts as a failure." },
    { BW_TIME(travel.careful_time, 0, 60),
      .doc = "How long after a failure it keeps exactly to its route, cutting no corners." },
    { BW_REAL(travel.hop_margin, 0, 4096, "units"),
      .doc = "Bots do not strafe-jump this near a deadly edge." },
    { BW_REAL(timing.watch_range, 0, 8192, "units"), .fallback = "1024",
      .doc = "Bots follow the rhythm of platforms, pendulums and crushers that are this near." },
    { BW_TIME(timing.margin, 0, 5), .fallback = "250ms",
      .doc = "The time that a bot likes to have in hand when it runs past one." },
    { BW_TIME(timing.warning, 0, 10), .fallback = "1s",
      .doc = "A bot that is standing still steps aside this long before one would strike it." },
    { BW_REAL(escape.distance, 16, 1024, "units"), .fallback = "128",
      .doc = "A bot that stays within this distance of one spot is getting nowhere." },
    { BW_TIME(escape.start_time, 1, 3600), .fallback = "6s",
      .doc = "After this long getting nowhere, or in a pit, it tries every way out that it can "
             "think of." },
    { BW_TIME(escape.idle_time, 1, 3600), .fallback = "15s",
      .doc =
          "The same, when it is standing still on purpose: fighting, or waiting for something." },
    { BW_TIME(escape.think_time, 0.05, 30), .fallback = "3s",
      .doc =
          "How long it looks for a way right out, before it settles for trying from elsewhere." },
    { BW_TIME(escape.push_time, 0.1, 5), .fallback = "1.2s",
      .doc = "The longest that it holds the keys for one such try." },
    { BW_TIME(escape.give_up_time, 2, 3600), .fallback = "25s",
      .doc = "After this long it gives up the life, unless it is still landing hits." },
};

const bw_schema bw_navigation_schema = { fields, BW_COUNT(fields), sizeof(bw_navigation) };
