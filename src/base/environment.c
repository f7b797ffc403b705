#include "base/environment.h"

#include <stdlib.h>
#include <string.h>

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

const char *bw_path_beside(bw_pool *pool, const char *real_path, const char *name)
{
    const int folder_length = (int)(strrchr(real_path, '/') - real_path);
    return bw_real_path(pool, bw_pool_format(pool, "%.*s/%s", folder_length, real_path, name));
}
