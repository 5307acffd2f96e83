/* Elite's dot, clipped. A view's sides are sides of cells, so they never cut a dash. */
#include "kernels/dots/dot.h"

enum { X = ARG(0), Y = ARG(1), DISTANCE = ARG(2) };

static const uint8_t dashes[] = {DASHES};

#pragma optimize(push, off)

/* Draws the dash at (X, Y), if that is inside the view. */
static void draw_dash(void)
{
    CALL(jsr, fc_locate_pixel);
    TO(bcs, done);
    DRAW_MASKED(CELL, ABS_X(and, dashes, 0));
done:;
}

#if !FC_COMPACT
static void take_far_way(void)
{
    TAKE_WAY(FAR_WAY);
}
#endif

/* In:      fc_arg = x, y, distance
 * Changes: A, X, Y, CELL, MORE_SCRATCH, fc_arg
 * Clips:   yes */
void fc_dot_entry(void)
{
#if FC_COMPACT
    /* Between the view's first row and its last, both rows of a near dot are inside. */
    ZP(ldy, Y);
    TO(beq, at_edge);
    ZP(cpy, LAST_Y);
    TO(bcs, at_edge);
    ZP(ldx, X);
    ZP(lda, X + 1);
    ZP(ora, Y + 1);
    TO(bne, past_255);
    ZP(cpx, LAST_X);
    TO(bcs, at_edge);
inside:
    CALL(jsr, fc_find_cell);
    ZP(lda, DISTANCE);
    IMM(cmp, FC_DOT_NEAR);
    TO(bcs, last_dash);
    DRAW_MASKED(CELL, ABS_X(and, dashes, 0));
    OP(dey);
    TO(bpl, last_dash);
    IMM(ldy, 1);
last_dash:
    DRAW_MASKED(CELL, ABS_X(and, dashes, 0));
    OP(rts);
past_255:
    TEST_RIGHT_COLUMN(at_edge);
    IMM(lda, 1);
    TO(bcc, inside);
#else
    /* Above the view's last row, no way lets a near dot reach outside. */
    ZP(ldy, Y);
    ZP(cpy, LAST_Y);
    TO(bcs, at_edge);
    ZP(ldx, X);
    ZP(lda, X + 1);
    ZP(ora, Y + 1);
    TO(bne, past_255);
    ZP(cpx, LAST_X);
    TO(bcs, at_edge);
    ZP(lda, DISTANCE);
    CALL(jmp, fc_dot_fast_entry);

    /* The origin that its way reads moves a page for the dot. */
past_255:
    TEST_RIGHT_COLUMN(at_edge);
    ZP(lda, DISTANCE);
    IMM(cmp, FC_DOT_NEAR);
    TO(bcc, near_dot);
    ZP(inc, DOT_HIGH);
    CALL(jsr, take_far_way);
    ZP(dec, DOT_HIGH);
    OP(rts);
near_dot:
    ZP(inc, ORIGIN_HIGH);
    ZP(inc, DOT_HIGH); /* on a skewed view's first row it is drawn as a far dot */
    CALL(jsr, fc_dot_fast_entry);
    ZP(dec, ORIGIN_HIGH);
    ZP(dec, DOT_HIGH);
    OP(rts);
#endif

    /* Each row is clipped. */
at_edge:
    CALL(jsr, draw_dash);
    ZP(lda, DISTANCE);
    IMM(cmp, FC_DOT_NEAR);
    TO(bcs, done);
    ZP(lda, Y);
    ZP(adc, SKEW);
    IMM(and, CELL_MASK);
    TO(beq, row_below);
    ZP(lda, Y);
    TO(bne, row_above);
    ZP(dec, Y + 1);
row_above:
    ZP(dec, Y);
second_row:
    CALL(jmp, draw_dash);
row_below:
    ZP(inc, Y);
    TO(bne, second_row);
    ZP(inc, Y + 1);
    CALL(jmp, draw_dash);
done:;
}

#pragma optimize(pop)
