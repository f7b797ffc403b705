/* Which of a level's spots its mode is played over. */
#include "world/map/spawn_entities.h"

static const char *name_of(const bw_spawn_entity *placed, int32_t index)
{
    static const char *const letters[BW_MAX_OBJECTIVES] = { "A", "B", "C", "D", "E", "F" };
    const char *message = bw_entity_text(placed->entity, "message");
    return message && *message && placed->class->keys ? message : letters[index];
}

static void add_class(bw_spawn_entities *entities, const char *classname, bw_objective_role role)
{
    bw_level *level = entities->level;
    const bool is_point = role == BW_OBJECTIVE_POINT || role == BW_OBJECTIVE_TWIN_POINT;
    for (int32_t i = 0; i < entities->list.count && level->objective_count < BW_MAX_OBJECTIVES;
         i++) {
        const bw_spawn_entity *placed = &entities->list.items[i];
        if (placed->index == BW_NONE || bw_compare_folded(placed->class->name, classname) != 0)
            continue;
        const int32_t index = level->objective_count++;
        level->objectives[index] =
            (bw_objective_spot){ role, is_point ? BW_TEAM_NONE : (bw_team)placed->class->kind,
                                 placed->index, name_of(placed, index) };
        if (role != BW_OBJECTIVE_POINT)
            return;
    }
}

void bw_level_add_objectives(bw_spawn_entities *entities)
{
    bw_level *level = entities->level;
    const bw_mode *mode = level->mode;
    for (int32_t i = 0; i < BW_MAX_NEEDS && mode->needs[i].role != BW_OBJECTIVE_NONE; i++) {
        const int32_t before = level->objective_count;
        add_class(entities, mode->needs[i].classname, mode->needs[i].role);
        /* A server can load any map in any mode. With a part missing, nobody plays for the rest. */
        if (level->objective_count == before) {
            level->objective_count = 0;
            return;
        }
    }
}

int32_t bw_level_objective(const bw_level *level, bw_objective_role role, bw_team team)
{
    for (int32_t i = 0; i < level->objective_count; i++)
        if (level->objectives[i].role == role && level->objectives[i].team == team)
            return i;
    return BW_NONE;
}

bw_box bw_obelisk_box(void)
{
    static const bw_box box = { { -15, -15, -15 }, { 15, 15, 72 } };
    return box;
}
