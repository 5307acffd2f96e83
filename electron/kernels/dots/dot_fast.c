/* Elite's dot inside the view, from RAM, where the code is altered to suit the view and the style.
 *
 * One addition places the row in any view and bank, and its flags choose the path, as screen.h
 * describes. With the call, one row costs 58 us. */
#include "kernels/dots/dot.h"

#if FC_COMPACT

/* The skew is the low byte of each table's address, and the origin's low byte and the colour are
 * operands. These are their offsets from the labels. */
enum {
    ROW_LOW_AT = 1,
    ORIGIN_AT = 4,
    ROW_HIGH_AT = 8,
    ONE_OPCODE_AT = 22,
    FIRST_OPCODE_AT = 23,
    SECOND_OPCODE_AT = 29,
    PAPER_AT = 3,
    PAPER_AGAIN_AT = 8,
    NEXT_ROW = 12
};

#define ALTER(label, offset) __asm__("sta %g+%b", label, offset)

/* The 1 that the altered origin lacks is in the carry, or else in the table. */
#define AIM(low)                \
    ABS_Y(lda, low, 0);         \
    IMM(adc, 0);                \
    ZP(sta, DOT_CELL);          \
    ABS_Y(lda, fc_row_high, 0); \
    ZP(adc, DOT_HIGH)

/* Given the high byte of the row's address in A, makes (DOT_CELL),Y the dot's byte. */
#define FIND_COLUMN()      \
    ZP(sta, DOT_CELL + 1); \
    ABS_X(ldy, fc_columns, 0)

/* Draws the dot, given the marked high byte of its row in A. An addition that overflows from two
 * positive numbers leaves the carry clear. */
#define DRAW_BY_MARK(name, rows)           \
    TO(bmi, name##_marked);                \
    FIND_COLUMN();                         \
    rows##_BY(eor, TINT());                \
    name##_marked : TO(bvc, name##_stale); \
    IMM(sbc, DOT_SET - 1);                 \
    FIND_COLUMN();                         \
    name##_set : rows##_SET(IMM(eor, 0))

#pragma optimize(push, off)

/* In:      X = x, Y = y, A = distance
 * Changes: A, X, Y, CELL
 * Clips:   no */
void fc_dot_fast_entry(void)
{
    IMM(cmp, FC_DOT_NEAR);
    TO(bcc, two_rows);
one_row:
    AIM(fc_row_low);
    DRAW_BY_MARK(one, ONE_ROW);
two_rows:
    AIM(fc_near_row_low);
    DRAW_BY_MARK(two, TWO_ROWS);

two_stale:
    IMM(lda, 0);
one_stale:
    OP(pha); /* for one row it is negative, which as a distance is far */
    ZP(lda, STYLE);
    IMM(cmp, STYLE_NOTHING);
    TO(beq, nothing);
    ZP(lda, SKEW);
    ALTER(one_row, ROW_LOW_AT);
    ALTER(one_row, ROW_HIGH_AT);
    ALTER(two_rows, ROW_LOW_AT);
    ALTER(two_rows, ROW_HIGH_AT);
    ZP(lda, PAPER);
    ALTER(one_set, PAPER_AT);
    ALTER(one_set, PAPER_AGAIN_AT);
    ALTER(two_set, PAPER_AT);
    ALTER(two_set, PAPER_AGAIN_AT);
    ALTER(two_set, NEXT_ROW + PAPER_AT);
    ALTER(two_set, NEXT_ROW + PAPER_AGAIN_AT);
    ZP(lda, ORIGIN_LOW);
    IMM(sbc, 0); /* the carry is clear, so this takes 1 */
    ALTER(one_row, ORIGIN_AT);
    ALTER(two_rows, ORIGIN_AT);
    ZP(lda, OVER);
#if PIXEL_VALUES == 2
    /* White is ORed by the unmarked path, which leaves the mark to black. */
    IMM(and, EOR_IND_Y ^ ORA_IND_Y);
    IMM(eor, EOR_IND_Y);
    ALTER(one_row, ONE_OPCODE_AT);
    ALTER(two_rows, FIRST_OPCODE_AT);
    ALTER(two_rows, SECOND_OPCODE_AT);
    ZP(lda, PAPER);
#endif
    IMM(and, DOT_SET);
    ZP(adc, ORIGIN_HIGH); /* the carry is still that of the origin's low byte */
    OP(sec);
    IMM(sbc, 1);
    ZP(sta, DOT_HIGH);
    OP(pla);
    CALL(jmp, fc_dot_fast_entry);
nothing:
    OP(pla);
    OP(rts);
    TO(bvs, one_row); /* these keep the labels */
    TO(bvs, one_set);
    TO(bvs, two_set);
}

/* The origin moves a page for the dot, unless the code has yet to be altered.
 *
 * In:      fc_arg = x, y, distance, where x is not from 0 to 255
 * Changes: A, X, Y, CELL, fc_arg
 * Clips:   yes */
void fc_dot_right_entry(void)
{
    ZP(ldx, ARG(0));
    ZP(lda, ARG(0) + 1);
    TEST_RIGHT_COLUMN(by_cell);
    ZP(ldy, ARG(1));
    TO(beq, by_cell);
    ZP(cpy, LAST_Y);
    TO(bcs, by_cell);
    ZP(lda, DOT_HIGH);
    IMM(cmp, DOT_STALE);
    TO(beq, by_cell);
    ZP(inc, DOT_HIGH);
    ZP(lda, ARG(2));
    CALL(jsr, fc_dot_fast_entry);
    ZP(dec, DOT_HIGH);
    OP(rts);
by_cell:
    CALL(jmp, fc_dot_entry);
}

#pragma optimize(pop)

#endif
