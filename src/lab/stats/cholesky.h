/* Solving the normal equations of a fit. A matrix is symmetric and positive, and its rows start
 * `stride` numbers apart. */
#ifndef BW_LAB_STATS_CHOLESKY_H
#define BW_LAB_STATS_CHOLESKY_H

#include <stdint.h>

/** Replaces the lower triangle with its factor. The upper one is not read. */
void bw_cholesky_factor(int32_t count, int32_t stride, double *matrix);
void bw_cholesky_solve(int32_t count, int32_t stride, const double *factor, const double *given,
                       double *out);
double bw_dot_product(int32_t count, const double *a, const double *b);

#endif
