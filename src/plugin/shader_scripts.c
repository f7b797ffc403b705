#include "plugin/shader_scripts.h"

#include <stdlib.h>
#include <string.h>

#include "plugin/engine.h"
#include "world/map/fog.h"

/* As many names as the engine lists, each as long as it allows. */
enum { LISTING_BYTES = 4096 * 256 };

bw_shader_scripts bw_shader_scripts_read(bw_bytes bsp)
{
    bw_shader_scripts scripts = { 0 };
    if (!bw_bsp_may_have_fog(bsp.data, bsp.size))
        return scripts;
    bw_pool pool = { 0 };
    char *name = BW_POOL_NEW(&pool, char, LISTING_BYTES);
    const int32_t count = bw_engine_list_files("scripts", ".shader", name, LISTING_BYTES);
    for (int32_t i = 0; i < count; i++, name += strlen(name) + 1) {
        bw_bytes script;
        bw_error err;
        if (bw_engine_read(bw_pool_format(&pool, "scripts/%s", name), BW_MAX_SHADER_BYTES, &script,
                           &err))
            BW_PUSH(scripts, script);
        else
            bw_say("%s", err.message);
    }
    bw_pool_free(&pool);
    return scripts;
}

void bw_shader_scripts_apply(const bw_shader_scripts *scripts, bw_map *map)
{
    for (int32_t i = 0; i < scripts->count && bw_fog_missing_shader(map); i++)
        bw_fog_read_shaders(map, scripts->items[i].data, scripts->items[i].size);
}

void bw_shader_scripts_free(bw_shader_scripts *scripts)
{
    for (int32_t i = 0; i < scripts->count; i++)
        free(scripts->items[i].data);
    free(scripts->items);
    *scripts = (bw_shader_scripts){ 0 };
}
