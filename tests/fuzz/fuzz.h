/* What the fuzz targets share. They run in the top folder of the source tree. */
#ifndef BW_TESTS_FUZZ_FUZZ_H
#define BW_TESTS_FUZZ_FUZZ_H

#include "base/diagnostics.h"
#include "base/file.h"
#include "tables/schema/kind.h"

/** Each target defines this, and libFuzzer calls it. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
/** A target for a binary format defines this too, to make its own first input. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
/** libFuzzer's own mutation. */
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

/** Ends the run as a finding unless the promise holds. */
void fuzz_require(bool holds, const char *promise);
/** A copy with the terminator that the readers expect. Release its data with free(). */
bw_bytes fuzz_bytes(const uint8_t *data, size_t size);
/** Requires every message to be safe to print. Frees the list. */
void fuzz_check_problems(bw_diagnostics *problems);
/** Loads the bytes as a pack's file for the record `name`: `rocket`, `base`, or empty in a table
 * that is one file. Requires errors, or else tables whose values all read back as written. */
void fuzz_table_file(bw_table_id table, const char *name, const bw_bytes *bytes);

#endif
