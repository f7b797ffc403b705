#include "world/compile/compile.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/zip.h"
#include "world/compile/stages.h"

/* The name goes into console commands, shader scripts and the lists of files that a server sends.
 */
static bool choose_name(const char *wanted, bw_compiled_map *out, bw_error *err)
{
    if (!*wanted || strlen(wanted) > BW_MAX_COMPILED_NAME)
        return BW_FAIL(err, "its name must be 1 to %d letters long; rename the file",
                       BW_MAX_COMPILED_NAME);
    for (size_t i = 0; wanted[i]; i++) {
        const char letter = bw_lower(wanted[i]);
        const bool is_plain =
            (letter >= 'a' && letter <= 'z') || bw_is_digit(letter) || (letter == '-' && i > 0);
        out->name[i] = (char)(is_plain ? letter : '_');
    }
    return true;
}

/** What puts the map in the game's own menus. */
static void write_arena(const bw_compilation *work, bw_text *out)
{
    bw_text_format(out, "{\nmap \"%s\"\nlongname \"%s\"\ntype \"ffa tourney team%s\"\n}\n",
                   work->name, work->name, work->has_flags ? " ctf" : "");
}

static bw_bytes bytes_of(const bw_text *text)
{
    return (bw_bytes){ text->chars, (size_t)text->length };
}

static bool pack(bw_compilation *work, bw_compiled_map *out, bw_error *err)
{
    bw_text bsp = { 0 };
    bw_text shaders = { 0 };
    bw_text arena = { 0 };
    bw_write_bsp(work, &bsp);
    bw_write_shaders(work, &shaders);
    write_arena(work, &arena);
    const bw_zip_member members[] = {
        { bw_pool_format(&work->pool, "maps/%s.bsp", work->name), bytes_of(&bsp) },
        { bw_pool_format(&work->pool, "scripts/bw_%s.shader", work->name), bytes_of(&shaders) },
        { bw_pool_format(&work->pool, "scripts/%s.arena", work->name), bytes_of(&arena) },
    };
    uint64_t hash = 0;
    for (int i = 0; i < BW_COUNT(members); i++)
        hash = bw_hash(hash, members[i].content.data, members[i].content.size);
    (void)snprintf(out->file_name, sizeof out->file_name, "%s-%08" PRIx32 ".pk3", out->name,
                   (uint32_t)(hash ^ (hash >> 32U)));
    const bool packed = bw_zip_write(members, BW_COUNT(members), &out->pk3, err);
    bw_text_free(&bsp);
    bw_text_free(&shaders);
    bw_text_free(&arena);
    return packed;
}

static void find_flags(bw_compilation *work)
{
    const bw_entity *red = bw_entity_of_class(work, "team_CTF_redflag");
    const bw_entity *blue = bw_entity_of_class(work, "team_CTF_blueflag");
    work->has_flags = red && blue;
    if (work->has_flags) {
        work->red_flag = bw_entity_vector(red, "origin");
        work->blue_flag = bw_entity_vector(blue, "origin");
    }
}

/* Whatever can refuse a map comes before the lighting, which takes most of the time. */
static bool run_stages(bw_compilation *work, bw_error *err)
{
    if (!bw_check_textures(work, err) || !bw_gather_brushes(work, err))
        return false;
    bw_space_light_grid(work);
    if (!bw_write_entities(work, err))
        return false;
    bw_find_space(work);
    if (!bw_find_faces(work, err))
        return false;
    find_flags(work);
    bw_add_fittings(work);
    bw_bake_lightmaps(work);
    bw_bake_light_grid(work);
    bw_add_trim(work);
    bw_add_fog(work);
    return true;
}

static void release(bw_compilation *work)
{
    free(work->brushes.items);
    free(work->models.items);
    free(work->fogs.items);
    free(work->cells.items);
    free(work->faces.items);
    free(work->lights.items);
    free(work->lightmaps.items);
    free(work->light_grid.items);
    bw_text_free(&work->entity_text);
    bw_pool_free(&work->pool);
}

bool bw_map_compile(const bw_map *map, const bw_tables *tables, bw_compiled_map *out, bw_error *err)
{
    assert(bw_map_is_yaml(map));
    *out = (bw_compiled_map){ 0 };
    bw_compilation work = { .map = map,
                            .scenery = &tables->scenery,
                            .name = out->name,
                            .scene = { .map = map, .ignored = BW_NONE } };
    bw_error cause;
    const bool done = choose_name(bw_map_name(map), out, &cause) && run_stages(&work, &cause) &&
                      pack(&work, out, &cause);
    release(&work);
    return done || BW_FAIL(err, "the map %.100s cannot be written for the game: %s",
                           bw_map_name(map), cause.message);
}
