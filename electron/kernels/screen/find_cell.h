/* The heart of fc_find_cell, for the kernels that cannot spare the time of a call. */
#ifndef FACET_FIND_CELL_H
#define FACET_FIND_CELL_H

#include "kernels/screen/screen.h"

#if FC_COMPACT

/* As fc_row_low and fc_row_high, for every eighth row. */
extern const uint8_t fc_cell_row_low[], fc_cell_row_high[];
#define ROW_LOW fc_cell_row_low
#define ROW_HIGH fc_cell_row_high

/* Leaves a stray carry, which falls into the low bits of the sum that follows and is dropped. */
#define INDEX_ROW() \
    ACC(lsr);       \
    ACC(lsr);       \
    ACC(lsr);       \
    OP(tay)

#else

#define ROW_LOW fc_row_low
#define ROW_HIGH fc_row_high
#define INDEX_ROW() OP(tay)

#endif

#define ADD_ROW()           \
    ABS_Y(adc, ROW_LOW, 0); \
    IMM(and, ~CELL_MASK);   \
    ZP(sta, CELL);          \
    ABS_Y(lda, ROW_HIGH, 0)

/* In:      X = x, which is below 256; A = y; carry clear
 * Out:     CELL -> the cell's top byte, Y = the row within the cell
 * Changes: A
 *
 * The screen row is saved from A, and fetched back to it. Unrolled, it also stays in Y. */
#define FIND_CELL(save_row, fetch_row) \
    ZP(adc, SKEW);                     \
    save_row;                          \
    INDEX_ROW();                       \
    OP(txa);                           \
    IMM(and, ~CELL_MASK);              \
    ZP(adc, ORIGIN_LOW);               \
    TO(bcs, column_carried);           \
    ADD_ROW();                         \
    add_origin:                        \
    ZP(adc, ORIGIN_HIGH);              \
    ZP(sta, CELL + 1);                 \
    fetch_row;                         \
    IMM(and, CELL_MASK);               \
    OP(tay)

/* Its rarer path, which goes somewhere near that nothing runs into. */
#define FIND_CELL_CARRIED() \
    column_carried:         \
    OP(clc);                \
    ADD_ROW();              \
    IMM(adc, 1);            \
    TO(bcc, add_origin)

#endif
