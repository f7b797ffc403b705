#include "base/environment.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/text.h"

const char *bw_environment(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static const char *user_folder(bw_pool *pool, const char *variable, const char *within_home)
{
    const char *named = bw_environment(variable);
    if (named && named[0] == '/')
        return bw_pool_format(pool, "%s/brainworks", named);
    const char *home = bw_environment("HOME");
    return home ? bw_pool_format(pool, "%s/%s/brainworks", home, within_home) : NULL;
}

const char *bw_user_data_folder(bw_pool *pool)
{
    return user_folder(pool, "XDG_DATA_HOME", ".local/share");
}

const char *bw_user_cache_folder(bw_pool *pool)
{
    return user_folder(pool, "XDG_CACHE_HOME", ".cache");
}

const char *bw_real_path(bw_pool *pool, const char *path)
{
    char *target = realpath(path, NULL);
    const char *kept = target ? bw_pool_string(pool, target) : NULL;
    free(target);
    return kept;
}

const char *bw_resolved_path(bw_pool *pool, const char *path)
{
    const char *real = bw_real_path(pool, *path ? path : "/");
    if (real)
        return bw_pool_format(pool, "%s%s", real, real[1] ? "/" : "");
    if (strcmp(path, ".") == 0)
        return path;
    const char *slash = strrchr(path, '/');
    const char *above = slash ? bw_pool_substring(pool, path, (size_t)(slash - path)) : ".";
    const char *name = slash ? slash + 1 : path;
    return bw_pool_format(pool, "%s%s%s", bw_resolved_path(pool, above), name, *name ? "/" : "");
}

bool bw_is_user_folder(const char *path)
{
    bw_pool pool = { 0 };
    const char *const ours[] = { bw_user_data_folder(&pool), bw_user_cache_folder(&pool) };
    const char *whole = bw_resolved_path(&pool, path);
    bool found = false;
    for (int i = 0; i < BW_COUNT(ours) && !found; i++) {
        const char *own = ours[i] ? bw_resolved_path(&pool, ours[i]) : NULL;
        found = own && (bw_starts_with(whole, own) || bw_starts_with(own, whole));
    }
    bw_pool_free(&pool);
    return found;
}

const char *bw_path_beside(bw_pool *pool, const char *real_path, const char *name)
{
    const int folder_length = (int)(strrchr(real_path, '/') - real_path);
    return bw_real_path(pool, bw_pool_format(pool, "%.*s/%s", folder_length, real_path, name));
}
