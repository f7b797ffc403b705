/* The entities of a YAML map. They become the same keys and values as those of a .bsp, but only
 * after checks that the game never makes: there, a typing mistake just does nothing. */
#include "world/map/yaml_map.h"

#include <string.h>

#include "base/number.h"
#include "world/map/classes.h"
#include "world/map/level.h"

static const char *const common_keys[] = { "classname",  "origin",    "angle",      "angles",
                                           "spawnflags", "target",    "targetname", "team",
                                           "gametype",   "!gametype", "notfree",    "notteam",
                                           NULL };
static const char *const text_keys[] = { "classname", "target",    "targetname", "team",
                                         "gametype",  "!gametype", "message",    NULL };
static const char *const vector_keys[] = { "origin", "angles", "color", NULL };
static const double largest_value = 100000;
/* Only the map compiler looks at a light. The game discards it, so nothing can target one. */
static const char *const light_keys[] = { "classname", "origin", "light", "color", NULL };
static const bw_class light_class = { "light", .role = BW_ROLE_MARKER };

typedef struct yaml_map {
    bw_map *map;
    const bw_doc_node *entities;
    bw_diagnostics *diagnostics;
} yaml_map;

static bool is_among(const char *key, const char *const *keys)
{
    for (; *keys; keys++)
        if (strcmp(key, *keys) == 0)
            return true;
    return false;
}

static const bw_class *class_named(const char *name)
{
    return strcmp(name, light_class.name) == 0 ? &light_class : bw_class_named(name);
}

static const char *text_of(const bw_doc_node *entry, const char *key)
{
    const bw_doc_node *node = bw_doc_find(entry, key);
    return node ? node->text : NULL;
}

/** The value as a .bsp would spell it; empty after an error. */
static const char *spell(const yaml_map *in, const bw_doc_node *node)
{
    bw_pool *pool = &in->map->pool;
    if (is_among(node->key, text_keys))
        return bw_doc_expect(node, BW_DOC_SCALAR, in->diagnostics)
                   ? bw_pool_string(pool, node->text)
                   : "";
    if (is_among(node->key, vector_keys)) {
        bw_vec3 v;
        return bw_yaml_map_point(node, &v, in->diagnostics)
                   ? bw_pool_format(pool, "%s %s %s", bw_number(v.x).chars, bw_number(v.y).chars,
                                    bw_number(v.z).chars)
                   : "";
    }
    double number;
    return bw_doc_number(node, -largest_value, largest_value, &number, in->diagnostics)
               ? bw_pool_string(pool, bw_number(number).chars)
               : "";
}

static const bw_class *read_class(const yaml_map *in, const bw_doc_node *entry)
{
    if (!bw_doc_expect(entry, BW_DOC_MAP, in->diagnostics))
        return NULL;
    const bw_doc_node *name = bw_doc_find(entry, "classname");
    if (!name) {
        bw_diagnose(in->diagnostics, entry->mark,
                    "this entity has no classname; add one, such as classname: weapon_shotgun");
        return NULL;
    }
    const bw_class *class = class_named(name->text);
    if (!class) {
        bw_nearest nearest = { .typed = name->text };
        bw_class_offer_all(&nearest);
        bw_nearest_offer(&nearest, light_class.name);
        bw_diagnose(in->diagnostics, name->mark, "\"%.60s\" is not a class of entity%s", name->text,
                    bw_did_you_mean(&nearest).chars);
    }
    return class;
}

static bool check_keys(const yaml_map *in, const bw_doc_node *entry, const bw_class *class)
{
    if (class == &light_class)
        return bw_doc_expect_keys(entry, light_keys, in->diagnostics);
    const char *keys[BW_MAX_ENTITY_KEYS] = { NULL };
    int count = 0;
    for (const char *const *key = common_keys; *key; key++)
        keys[count++] = *key;
    for (const char *const *key = class->keys; key && *key; key++)
        keys[count++] = *key;
    keys[count] = bw_class_has_boxes(class) ? "boxes" : NULL;
    return bw_doc_expect_keys(entry, keys, in->diagnostics);
}

static bool is_a(const bw_class *class, bw_role role, int kind)
{
    return class->role == role && class->kind == kind;
}

static bool needs_origin(const bw_class *class)
{
    if (class->role == BW_ROLE_MOVER)
        return class->kind == BW_MOVER_TRAIN || class->kind == BW_MOVER_ROTATOR ||
               class->kind == BW_MOVER_PENDULUM;
    if (class->role == BW_ROLE_RELAY)
        return class->kind == BW_RELAY_SHOOT;
    return class->role != BW_ROLE_TRIGGER;
}

static bool needs_target(const bw_class *class)
{
    return is_a(class, BW_ROLE_TRIGGER, BW_TRIGGER_PUSH) ||
           is_a(class, BW_ROLE_TRIGGER, BW_TRIGGER_TELEPORT) ||
           is_a(class, BW_ROLE_MOVER, BW_MOVER_TRAIN) || class->role == BW_ROLE_CORNER;
}

static void require(const yaml_map *in, const bw_doc_node *entry, const char *key,
                    const char *example)
{
    if (!bw_doc_find(entry, key))
        bw_diagnose(in->diagnostics, entry->mark, "this %.60s has no %s; add %s: %s",
                    text_of(entry, "classname"), key, key, example);
}

/** Gives the entity's boxes a model, and returns the value that names it. */
static const char *add_model(const yaml_map *in, const bw_doc_node *boxes, bw_vec3 origin)
{
    const int32_t model = in->map->geometry.models.count;
    if (model == BW_MAX_MODELS) {
        bw_diagnose(in->diagnostics, boxes->key_mark,
                    "more than %d entities have boxes, which is the limit", BW_MAX_MODELS - 1);
        return "";
    }
    bw_yaml_map_add_model(&in->map->geometry, boxes, origin, in->diagnostics);
    return bw_pool_format(&in->map->pool, "*%d", model);
}

static void add_entity(const yaml_map *in, const bw_doc_node *entry)
{
    const bw_class *class = read_class(in, entry);
    if (!class || !check_keys(in, entry, class))
        return;
    if (needs_origin(class))
        require(in, entry, "origin", "[x, y, z]");
    if (needs_target(class))
        require(in, entry, "target", "and the targetname of where it leads");
    if (bw_class_has_boxes(class))
        require(in, entry, "boxes", "[{ box: [[0, 0, 0], [64, 64, 16]] }]");

    bw_pair *pairs = BW_POOL_NEW(&in->map->pool, bw_pair, entry->count);
    bw_entity entity = { pairs, 0 };
    const bw_doc_node *boxes = bw_doc_find(entry, "boxes");
    for (const bw_doc_node *node = entry->children; node < entry->children + entry->count; node++)
        if (node != boxes)
            pairs[entity.pair_count++] =
                (bw_pair){ bw_pool_string(&in->map->pool, node->key), spell(in, node) };
    if (boxes) {
        const char *model = add_model(in, boxes, bw_entity_vector(&entity, "origin"));
        pairs[entity.pair_count++] = (bw_pair){ "model", model };
    }
    BW_PUSH(in->map->entities, entity);
}

/** The height of the middle of an entity's boxes, which are the map's model number `model`. */
static float middle_height(const yaml_map *in, const bw_entity *entity, int32_t model)
{
    return bw_entity_vector(entity, "origin").z +
           bw_box_centre(bw_map_model_bounds(in->map, model)).z;
}

static void check_target(const yaml_map *in, const bw_doc_node *target, float above)
{
    bw_nearest nearest = { .typed = target->text };
    bool found = false;
    for (int32_t i = 1; i < in->map->entities.count; i++) {
        const bw_entity *other = &in->map->entities.items[i];
        const char *name = bw_entity_text(other, "targetname");
        if (!name || bw_compare_folded(name, target->text) != 0)
            continue;
        found = true;
        if (bw_entity_vector(other, "origin").z <= above)
            bw_diagnose(in->diagnostics, target->mark,
                        "a jump pad's target is the top of its arc; put \"%.60s\" above the pad",
                        name);
    }
    if (found)
        return;
    for (int32_t i = 1; i < in->map->entities.count; i++) {
        const char *name = bw_entity_text(&in->map->entities.items[i], "targetname");
        if (name)
            bw_nearest_offer(&nearest, name);
    }
    bw_diagnose(in->diagnostics, target->mark, "no entity has the targetname \"%.60s\"%s",
                target->text, bw_did_you_mean(&nearest).chars);
}

/** Only for a map with no errors so far, in which each entry has become an entity. */
static void check_targets(const yaml_map *in)
{
    int32_t model = 0;
    for (int32_t i = 0; i < in->entities->count && !bw_diagnostics_full(in->diagnostics); i++) {
        const bw_doc_node *entry = &in->entities->children[i];
        const bw_doc_node *target = bw_doc_find(entry, "target");
        const bw_class *class = class_named(text_of(entry, "classname"));
        model += bw_class_has_boxes(class) ? 1 : 0;
        if (target)
            check_target(in, target,
                         is_a(class, BW_ROLE_TRIGGER, BW_TRIGGER_PUSH)
                             ? middle_height(in, &in->map->entities.items[i + 1], model)
                             : -INFINITY);
    }
}

static void add_entities(const yaml_map *in)
{
    if (!bw_doc_expect(in->entities, BW_DOC_LIST, in->diagnostics))
        return;
    if (in->entities->count >= BW_MAX_ENTITIES) {
        bw_diagnose(in->diagnostics, in->entities->key_mark,
                    "there are more than %d entities, which is the limit", BW_MAX_ENTITIES - 1);
        return;
    }
    for (int32_t i = 0; i < in->entities->count; i++)
        add_entity(in, &in->entities->children[i]);
    if (in->diagnostics->errors == 0)
        check_targets(in);
}

static void add_world(const yaml_map *in, const bw_doc_node *root)
{
    const bw_doc_node *gravity = bw_doc_find(root, "gravity");
    double value = 0;
    if (gravity)
        bw_doc_number(gravity, 1, largest_value, &value, in->diagnostics);
    const bw_pair pairs[] = { { "classname", "worldspawn" },
                              { "gravity",
                                bw_pool_string(&in->map->pool, bw_number(value).chars) } };
    BW_PUSH(in->map->entities,
            (bw_entity){ bw_pool_copy(&in->map->pool, pairs, 1, sizeof pairs), BW_COUNT(pairs) });

    const bw_doc_node *boxes = bw_doc_find(root, "boxes");
    if (boxes)
        bw_yaml_map_add_model(&in->map->geometry, boxes, bw_v3(0, 0, 0), in->diagnostics);
    else
        bw_diagnose(in->diagnostics, root->mark,
                    "the map has nothing to stand on; add boxes: and a list of shapes");
}

bool bw_map_from_yaml(const char *name, const char *data, size_t size, bw_map **out, bw_error *err)
{
    return bw_yaml_map_read(name, name, data, size, out, err);
}

bool bw_yaml_map_read(const char *name, const char *file, const char *data, size_t size,
                      bw_map **out, bw_error *err)
{
    static const char *const sections[] = { "gravity", "boxes", "entities", NULL };
    bw_map *map = bw_map_begin(name, data, size);
    map->is_yaml = true;
    bw_diagnostics diagnostics = { 0 };
    const bw_bytes bytes = { bw_pool_substring(&map->pool, data, size), size };
    bw_document document;
    if (bw_document_parse_yaml(file, &bytes, &document, &diagnostics) &&
        bw_doc_expect_keys(&document.root, sections, &diagnostics)) {
        const yaml_map in = { map, bw_doc_find(&document.root, "entities"), &diagnostics };
        add_world(&in, &document.root);
        if (in.entities)
            add_entities(&in);
    }
    const bool read = diagnostics.errors == 0;
    if (!read) {
        bw_diagnostics_to_error(&diagnostics, err);
        bw_map_destroy(map);
    }
    *out = read ? map : NULL;
    bw_document_free(&document);
    bw_diagnostics_free(&diagnostics);
    return read;
}
