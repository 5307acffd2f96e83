/* What the dots that are drawn from tables share. */
#ifndef FACET_KERNEL_DOT_H
#define FACET_KERNEL_DOT_H

#include "kernels/strokes/stroke.h"

/* By x: the dash. By screen row: fc_row_low for the upper of a near dot's rows, plus FC_COMPACT. */
extern const uint8_t fc_dashes[], fc_near_row_low[];

enum { DOT_CELL = ORIGIN_LOW + FC_COMPACT * (CELL - ORIGIN_LOW) }; /* in RAM it is CELL */

/* Each draws a dot at (DOT_CELL),Y and ends the call. The first two combine the screen with the
 * dash, once that has been adjusted. The others are for any colour in mode FC_SET, given what EORs
 * PAPER into A. */
#define ONE_ROW_BY(op, adjust) \
    ABS_X(lda, fc_dashes, 0);  \
    adjust;                    \
    IND_Y(op, DOT_CELL);       \
    IND_Y(sta, DOT_CELL);      \
    OP(rts)
#define TWO_ROWS_BY(op, adjust) \
    ABS_X(lda, fc_dashes, 0);   \
    adjust;                     \
    OP(tax);                    \
    IND_Y(op, DOT_CELL);        \
    IND_Y(sta, DOT_CELL);       \
    OP(iny);                    \
    OP(txa);                    \
    IND_Y(op, DOT_CELL);        \
    IND_Y(sta, DOT_CELL);       \
    OP(rts)
#define ONE_ROW_SET(eor_paper) \
    SET_DASH(eor_paper);       \
    OP(rts)
#define TWO_ROWS_SET(eor_paper) \
    SET_DASH(eor_paper);        \
    OP(iny);                    \
    ONE_ROW_SET(eor_paper)

#define SET_DASH(eor_paper)   \
    IND_Y(lda, DOT_CELL);     \
    eor_paper;                \
    ABS_X(ora, fc_dashes, 0); \
    eor_paper;                \
    IND_Y(sta, DOT_CELL)

/* For a dot with a high byte that is not 0: goes to `outside` unless it is in the view's columns
 * past 255, and in a row from 0 to 255.
 *
 * In:      X = the low byte of x, A = its high byte, with or without y's ORed in
 * Changes: A */
#define TEST_RIGHT_COLUMN(outside) \
    STATE_HIGH(eor, view_width);   \
    ZP(ora, ARG(1) + 1);           \
    TO(bne, outside);              \
    STATE(cpx, view_width);        \
    TO(bcs, outside)

#if !FC_COMPACT

/* Where a far dot and a near one are drawn, in the view and style of the moment. */
extern void (*fc_dot_ways[2])(void);
#define FAR_WAY 0
#define NEAR_WAY 2
#define TAKE_WAY(way) __asm__("jmp (%v+%b)", fc_dot_ways, way)

#endif

#endif
