/* The game modes. Each is described once, in a row of BW_MODES; no other C file names one. */
#ifndef BW_TABLES_SCHEMA_MODE_H
#define BW_TABLES_SCHEMA_MODE_H

#include "base/error.h"
#include "base/scalar.h"

/* A row gives the mode's name, its hooks (bw_RULES_rules, in game/modes), the bots' goals for it
 * (bw_GOALS_goals, in brain/planning/modes), and the rest of its bw_mode. Its numbers are in
 * data/modes/NAME. The first is the one that is played unless the user says otherwise. */
/* clang-format off */
#define BW_MODES(MODE)                                                                             \
    MODE("ffa", deathmatch, deathmatch, .title = "Free-for-all", .game_type = 0,                   \
         .entity_word = "ffa")                                                                     \
    MODE("duel", deathmatch, deathmatch, .title = "Duel", .game_type = 1,                          \
         .entity_word = "tournament", .is_duel = true, .usual_bots = "average,expert")             \
    MODE("tdm", deathmatch, deathmatch, .title = "Team deathmatch", .game_type = 3,                \
         .entity_word = "team", .has_teams = true, .usual_bots = BW_USUAL_TEAMS)                   \
    MODE("ctf", ctf, ctf, .title = "Capture the flag", .game_type = 4, .entity_word = "ctf",       \
         .has_teams = true, .has_team_spawns = true, .counts_captures = true,                      \
         .needs = BW_BOTH_FLAGS,                                                                   \
         .usual_map = "bastions", .usual_server_map = "oa_ctf4ish", .usual_bots = BW_USUAL_TEAMS)  \
    MODE("elimination", elimination, elimination, .title = "Elimination", .alias = "ca",           \
         .game_type = 8, .entity_word = "elimination", .has_teams = true, .has_team_spawns = true, \
         .has_rounds = true, .counts_captures = true, .usual_bots = BW_USUAL_TEAMS)                \
    MODE("ctf-elimination", ctf, ctf_elimination, .title = "CTF elimination", .game_type = 9,      \
         .entity_word = "ctf", .has_teams = true, .has_team_spawns = true, .has_rounds = true,     \
         .counts_captures = true,                                                                  \
         .needs = BW_BOTH_FLAGS,                                                                   \
         .usual_map = "bastions", .usual_server_map = "oa_ctf4ish", .usual_bots = BW_USUAL_TEAMS)  \
    MODE("lms", lms, deathmatch, .title = "Last man standing", .game_type = 10,                    \
         .entity_word = "lms", .has_rounds = true)                                                 \
    MODE("one-flag", one_flag, one_flag, .title = "One flag", .game_type = 5,                      \
         .entity_word = "oneflag", .has_team_spawns = true, BW_OVER_OBJECTIVES("oa_ctf4ish"),      \
         .needs = { { BW_RED_FLAG, "red flag", BW_OBJECTIVE_BASE },                                \
                    { BW_BLUE_FLAG, "blue flag", BW_OBJECTIVE_BASE },                              \
                    { "team_CTF_neutralflag", "neutral flag", BW_OBJECTIVE_FLAG } })               \
    MODE("overload", overload, overload, .title = "Overload", .game_type = 6,                      \
         .entity_word = "obelisk", .has_team_spawns = true, BW_OVER_OBJECTIVES("oa_ctf4ish"),      \
         .needs = { { "team_redobelisk", "red obelisk", BW_OBJECTIVE_TARGET },                     \
                    { "team_blueobelisk", "blue obelisk", BW_OBJECTIVE_TARGET } })                 \
    MODE("harvester", harvester, harvester, .title = "Harvester", .game_type = 7,                  \
         .entity_word = "harvester", .has_team_spawns = true, BW_OVER_OBJECTIVES("oa_ctf4ish"),    \
         .needs = { { "team_redobelisk", "red obelisk", BW_OBJECTIVE_RECEPTACLE },                 \
                    { "team_blueobelisk", "blue obelisk", BW_OBJECTIVE_RECEPTACLE },               \
                    { "team_neutralobelisk", "neutral obelisk", BW_OBJECTIVE_GENERATOR } })        \
    MODE("double-domination", double_domination, double_domination,                                \
         .title = "Double domination", .game_type = 11, .entity_word = "dd",                       \
         .spawn_class = "info_player_dd", BW_OVER_OBJECTIVES("oa_ctf4ish"),                        \
         .needs = { { BW_RED_FLAG, "red flag to be point A", BW_OBJECTIVE_TWIN_POINT },            \
                    { BW_BLUE_FLAG, "blue flag to be point B", BW_OBJECTIVE_TWIN_POINT } })        \
    MODE("domination", domination, domination, .title = "Domination", .game_type = 12,             \
         .entity_word = "dom", BW_OVER_OBJECTIVES("aggressor"),                                    \
         .needs = { { "domination_point", "domination point", BW_OBJECTIVE_POINT } })
/* clang-format on */

#define BW_USUAL_ROSTER "casual:3,average:3,expert:2"
#define BW_USUAL_TEAMS "casual:2,average:4,expert:2"
#define BW_RED_FLAG "team_CTF_redflag"
#define BW_BLUE_FLAG "team_CTF_blueflag"
#define BW_BOTH_FLAGS                                    \
    {                                                    \
        { BW_RED_FLAG, "red flag", BW_OBJECTIVE_NONE },  \
        {                                                \
            BW_BLUE_FLAG, "blue flag", BW_OBJECTIVE_NONE \
        }                                                \
    }
#define BW_OVER_OBJECTIVES(server_map)                                   \
    .has_teams = true, .counts_captures = true, .usual_map = "bastions", \
    .usual_server_map = (server_map), .usual_bots = BW_USUAL_TEAMS

/** What a mode makes of an entity that it needs. */
typedef enum bw_objective_role {
    BW_OBJECTIVE_NONE,
    BW_OBJECTIVE_POINT,      /**< One of several, each of which belongs to who touched it last. */
    BW_OBJECTIVE_TWIN_POINT, /**< The same, of a pair that scores only together. */
    BW_OBJECTIVE_FLAG,       /**< Either team may carry it. */
    BW_OBJECTIVE_BASE,       /**< A team's enemies bring that flag to it. */
    BW_OBJECTIVE_TARGET,     /**< An obelisk that its team's enemies shoot down. */
    BW_OBJECTIVE_RECEPTACLE, /**< An obelisk to which they bring cubes. */
    BW_OBJECTIVE_GENERATOR   /**< The obelisk from which the cubes come. */
} bw_objective_role;

enum { BW_MAX_NEEDS = 3, BW_DUELLISTS = 2 };

/** The game's g_gametype for its own ladder of free-for-all matches. */
enum { BW_SINGLE_PLAYER = 2 };

typedef struct bw_mode {
    const char *name;
    const char *title;
    int32_t game_type;       /**< The game's g_gametype. */
    const char *entity_word; /**< What a map's `gametype` keys call it. */
    bool has_teams, has_team_spawns;
    const char *alias;
    bool has_rounds;      /**< Whoever dies waits for the next. */
    bool is_duel;         /**< Two play, and any others wait their turn. */
    bool counts_captures; /**< It is won at the capture limit, not the score limit. */
    /** The entities that a map must have for it, and what people call them. */
    struct {
        const char *classname, *noun;
        bw_objective_role role;
    } needs[BW_MAX_NEEDS];
    const char *spawn_class; /**< How the classnames of its own spawn points begin, or NULL. */
    /** Each is NULL where the usual one for any mode will do. */
    const char *usual_map, *usual_server_map, *usual_bots;
} bw_mode;

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define BW_MODE_ONE(...) +1
#define BW_MODE_CHOICE(word, ...) "|" word
/* NOLINTEND(bugprone-macro-parentheses) */
enum { BW_MODE_COUNT = 0 BW_MODES(BW_MODE_ONE) };

extern const bw_mode bw_modes[BW_MODE_COUNT];
/** The names, with a bar between each two. */
#define BW_MODE_CHOICES (&(BW_MODES(BW_MODE_CHOICE))[1])
#define BW_USUAL_MODE "ffa"

/** The names, in order; ends with NULL. */
extern const char *const bw_mode_words[];

/** NULL, with the reason, if there is none of that name. */
const bw_mode *bw_mode_read(const char *name, bw_error *err);
/** For a name that is known to be good. */
const bw_mode *bw_mode_named(const char *name);
/** NULL if the game has no such type, or we do not play it. */
const bw_mode *bw_mode_of_game_type(int32_t type);
/** The mode in which presets are rated against each other. */
const bw_mode *bw_duel_mode(void);
bool bw_mode_needs(const bw_mode *mode, const char *classname);

static inline bool bw_mode_has_objectives(const bw_mode *mode)
{
    return mode->needs[0].role != BW_OBJECTIVE_NONE;
}

static inline int32_t bw_mode_index(const bw_mode *mode)
{
    return (int32_t)(mode - bw_modes);
}

#endif
