#include "plugin/module.h"

#include "plugin/relay/relay.h"

static bw_own *own_game;

void bw_module_use(bw_own *own)
{
    own_game = own;
}

intptr_t bw_module_call(int call, const int arguments[BW_CALL_ARGUMENTS])
{
    return own_game ? bw_own_call(own_game, call, arguments) : bw_relay_call(call, arguments);
}

const bw_engine_data *bw_module_data(void)
{
    return own_game ? bw_own_data(own_game) : bw_relay_data();
}

uint64_t bw_module_clients(void)
{
    return own_game ? bw_own_clients(own_game) : bw_relay_clients();
}
