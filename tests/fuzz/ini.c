/* Any bytes as a skill preset. */
#include <stdlib.h>

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const bw_bytes bytes = fuzz_bytes(data, size);
    fuzz_table_file(BW_TABLE_SKILLS, "base", &bytes);
    free(bytes.data);
    return 0;
}
