/* Any bytes as a weapon, an item, the rules and a character. */
#include <stdlib.h>

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const bw_bytes bytes = fuzz_bytes(data, size);
    fuzz_table_file(BW_TABLE_WEAPONS, "rocket", &bytes);
    fuzz_table_file(BW_TABLE_ITEMS, "rocket", &bytes);
    fuzz_table_file(BW_TABLE_RULES, "", &bytes);
    fuzz_table_file(BW_TABLE_CHARACTERS, "ann", &bytes);
    free(bytes.data);
    return 0;
}
