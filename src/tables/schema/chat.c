#include "tables/schema/chat.h"

#include "base/scalar.h"

#define BW_RECORD bw_chat

#define CHANCE(key, occasion, usual) \
    BW_ROW("chance." key, chance[occasion], BW_FIELD_SHARE), .max = 1, .fallback = (usual)
#define NEWS(key, news, allowed)                                                                 \
    BW_ROW("team." key, team.lines[news], BW_FIELD_TEXT), .form = BW_TEXT_LINES, .fallback = "", \
                                                          .blanks = "name health " allowed

static const bw_field fields[] = {
    { BW_TIME(own_rest, 0, 3600), .fallback = "45s",
      .doc = "After a remark, a character makes no other for this long. It still answers people, "
             "and speaks at the end of a match." },
    { BW_TIME(shared_rest, 0, 3600), .fallback = "10s",
      .doc = "After any character's remark, the others make none for this long, with the same "
             "exceptions." },
    { BW_TIME(repeat_after, 0, 86400), .fallback = "30min",
      .doc = "A character stays silent rather than say a line again within this time. Its lines "
             "take turns." },
    { BW_TIME(calm_for, 0, 60), .fallback = "1.5s",
      .doc = "A living bot starts to type only once it has seen no enemy for this long. It stops "
             "if it sees one." },
    { BW_TIME(stale_after, 0, 600), .fallback = "12s",
      .doc = "A bot drops a remark if it has found no safe moment within this time." },
    { BW_REAL(typing_speed, 1, 1000, "letters/s"), .fallback = "14",
      .doc = "How fast a bot types. It stands still meanwhile, or waits to respawn." },
    { CHANCE("join", BW_ON_JOIN, "100%"),
      .doc = "The chance that a character speaks when it joins." },
    { CHANCE("kill", BW_ON_KILL, "10%"), .doc = "The chance that it speaks after a kill." },
    { CHANCE("death", BW_ON_DEATH, "8%"),
      .doc = "The chance that it speaks when somebody kills it." },
    { CHANCE("accident", BW_ON_ACCIDENT, "35%"),
      .doc = "The chance that it speaks when it dies by its own hand, or by the map." },
    { CHANCE("lead", BW_ON_LEAD, "35%"),
      .doc = "The chance that it speaks when it takes the lead." },
    { CHANCE("win", BW_ON_WIN, "90%"), .doc = "The chance that it speaks when it wins a match." },
    { CHANCE("lose", BW_ON_LOSE, "35%"),
      .doc = "The chance that it speaks at the end of any other match." },
    { CHANCE("addressed", BW_ON_ADDRESSED, "100%"),
      .doc = "The chance that it answers a person who uses its name." },
    { BW_TIME(team.rest, 0, 3600), .fallback = "20s",
      .doc = "A team's bots give the same kind of news at most once in this time." },
    { BW_SHARE(team.hurt_below, 0, 1), .fallback = "40%",
      .doc = "A flag carrier calls for help when it has less than this share of normal health." },
    { NEWS("has_flag", BW_NEWS_HAS_FLAG, ""),
      .doc = "What a bot tells its team when it takes a flag." },
    { NEWS("carrier_hurt", BW_NEWS_CARRIER_HURT, ""),
      .doc = "What it says when it carries a flag and is hurt." },
    { NEWS("enemy_carrier", BW_NEWS_ENEMY_CARRIER, "enemy"),
      .doc = "What it says when it sees an enemy with a flag." },
    { NEWS("has_powerup", BW_NEWS_HAS_POWERUP, "powerup"),
      .doc = "What it says when it takes a power-up." },
    { NEWS("enemy_powerup", BW_NEWS_ENEMY_POWERUP, "enemy powerup"),
      .doc = "What it says when it sees an enemy with a power-up." },
};

const bw_schema bw_chat_schema = { fields, BW_COUNT(fields), sizeof(bw_chat) };
