/* The line's entries: they find its start and its octant. line.h describes the method. */
#include "kernels/strokes/line.h"
#include "kernels/screen/find_cell.h"

enum { X0 = ARG(0), Y0 = ARG(1), X1 = ARG(2), Y1 = ARG(3) };

/* While a line that reaches past column 255 is aimed: the high byte of DX, and the low byte of the
 * upper end's x. */
enum { DX_HIGH = ERROR, UPPER_X = FINAL };

#define TEST_COLUMN(x, outside)  \
    ZP(lda, x);                  \
    STATE(cmp, view_width);      \
    ZP(lda, x + 1);              \
    STATE_HIGH(sbc, view_width); \
    TO(bcs, outside)

/* Unrolled, FIND_CELL keeps the screen row in Y. */
#if FC_COMPACT
#define FIND_START() FIND_CELL(ZP(sta, ROWS), ZP(lda, ROWS))
#else
#define FIND_START() FIND_CELL((void)0, OP(tya))
#endif

#pragma optimize(push, off)

/* A level line is drawn as the first run of one that rises by a row just after its end. */
void fc_run_level_line(void)
{
    IMM(lda, 0);
    ZP(sta, FINAL);
    IMM(lda, -1);
    ZP(sta, ERROR);
    IMM(lda, 1);
    ZP(sta, DY);
    OP(clc);
    COUNT_ROWS(DY);
    CALL(jmp, fc_run_flat_line);
}

/* In:      X = x0, Y = y0, and x1 and y1 in the low bytes of X1 and Y1
 * Changes: A, X, Y, X1 and the variables of line.h
 * Clips:   no */
void fc_line_fast_entry(void)
{
    OP(tya);
    OP(sec);
    ZP(sbc, Y1);
    TO(bcs, from_first);
    IMM(eor, 0xFF);
    IMM(adc, 1);
    ZP(sta, DY);
    ZP(lda, X1);
    ZP(stx, X1);
    OP(tax);
    ZP(lda, Y1);
    CALL(jmp, fc_line_upward);
from_first:
    ZP(sta, DY);
    OP(tya);
    OP(clc);
    CALL(jmp, fc_line_upward);
}

/* The same, for a caller that knows which end is the lower.
 *
 * In:      X and A = the lower end's x and y; X1 = the other's x; DY; the carry is clear */
void fc_line_upward(void)
{
    FIND_START();

    /* With one x at the right of its pixel, half the difference is that of the pixels. */
    OP(txa);
    IF_WIDE(IMM(ora, 1));
    OP(sec);
    ZP(sbc, X1);
    TO(bcc, rightward);
    IF_WIDE(ACC(lsr); OP(sec));
    ZP(sta, DX);
    ZP(sbc, DY);
    TO(bcc, steep_leftward);
    ZP(sta, EXCESS);
    OP(txa);
    PIXEL_IN_BYTE();
    ACC(asl);
    IMM(eor, 2 * MIRRORED);
    TO_SHARED(bcc, start_flat_line);

    FIND_CELL_CARRIED();

steep_leftward:
#if !FC_COMPACT
    IMM(sbc, 0); /* with the carry clear */
    ZP(sta, EXCESS);
#endif
    OP(txa);
    PIXEL_IN_BYTE();
    IMM(eor, MIRRORED);
    TO_SHARED(bpl, start_steep_line);

steep_rightward:
#if !FC_COMPACT
    ZP(sta, EXCESS);
#endif
    OP(txa);
    PIXEL_IN_BYTE();
    SHARED(start_steep_line);
    ACC(asl);
    OP(tax);
#if FC_COMPACT
    ZP(lda, DY);
    ACC(lsr);
    ZP(sta, ERROR);
    OP(clc);
    COUNT_ROWS(DY);
    CALL(jmp, fc_run_steep_line);
#else
    COUNT_ROWS(DY);
    CALL(jmp, fc_run_whole_steep_line);
#endif

rightward:
    IMM(eor, 0xFF);
    IF_WIDE(ACC(lsr); OP(clc));
    IMM(adc, 1);
    ZP(sta, DX);
#if FC_COMPACT
    OP(sec);
    ZP(sbc, DY);
    TO(bcc, steep_rightward);
#else
    ZP(sbc, DY); /* and a borrow, so a line at 45 degrees counts as steep */
    TO(bcc, steep_rightward);
    IMM(adc, 0);
#endif
    ZP(sta, EXCESS);
    OP(txa);
    PIXEL_IN_BYTE();
    ACC(asl);
    SHARED(start_flat_line);
    ADD_LINE_STYLE();
    OP(tax);

    /* The error starts and ends as DX / 2. The carry brings in DX's ninth bit. */
    ZP(lda, DX);
    ACC(ror);
    IMM(adc, 0);
    ZP(sta, FINAL);
    IMM(eor, 0xFF);
    IMM(adc, 1);
    ZP(sta, ERROR);
    ZP(lda, DY);
    TO(beq, level);
#if !FC_COMPACT
    ZP(cmp, EXCESS);
    TO(bcc, any_runs);
    IMM(cpx, SET_LOOPS);
    TO(bcs, other_style);
    COUNT_ROWS(DY);
    CALL(jmp, fc_run_diagonal_line);
other_style:
    OP(clc);
any_runs:
#endif
    COUNT_ROWS(DY);
    CALL(jmp, fc_run_flat_line);

level:
    CALL(jmp, fc_run_level_line);
}

/* A line that reaches past column 255, with both ends on rows of the view. Takes Y = y0. */
static void aim_wide_line(void)
{
    TEST_COLUMN(X0, clip);
    TEST_COLUMN(X1, clip);

    /* X and Y become the offsets of the lower end and the upper. */
    OP(tya);
    IMM(ldx, 0);
    IMM(ldy, sizeof(fc_point));
    OP(sec);
    ZP(sbc, Y1);
    TO(bcs, ordered);
    IMM(eor, 0xFF);
    IMM(adc, 1);
    IMM(ldx, sizeof(fc_point));
    IMM(ldy, 0);
    OP(sec);
ordered:
    ZP(sta, DY);
    ZP_Y(lda, X0);
#if !FC_COMPACT
    ZP(sta, UPPER_X);
#endif
    IF_WIDE(IMM(ora, 1));
    ZP_X(sbc, X0);
    ZP(sta, DX);
    ZP_Y(lda, X0 + 1);
    ZP_X(sbc, X0 + 1);
    ZP(sta, DX_HIGH);
    IF_WIDE(ACC(asl); ZP(ror, DX_HIGH); ZP(ror, DX));
    ZP_X(ldy, Y0);
    ZP_X(lda, X0 + 1);
    OP(pha);
    ZP_X(lda, X0);
    OP(tax);
    OP(pla);
    CALL(jsr, fc_find_cell);

    /* DX becomes its size, and X half the entry. */
    IF_WIDE(OP(txa); ACC(lsr); OP(tax));
    OP(sec);
    ZP(lda, DX_HIGH);
    TO(bpl, aimed);
    OP(txa);
    IMM(eor, MIRRORED);
    OP(tax);
    IMM(lda, 0);
    ZP(sbc, DX);
    ZP(sta, DX);
    IMM(lda, 0);
    ZP(sbc, DX_HIGH);
    ZP(sta, DX_HIGH);
    OP(sec);
aimed:
    ZP(lda, DX);
    ZP(sbc, DY);
    ZP(sta, EXCESS);
    ZP(lda, DX_HIGH);
    IMM(sbc, 0);
    TO(bcc, is_steep);
    TO(bne, clip); /* EXCESS does not fit a byte */
#if !FC_COMPACT
    ZP(lda, UPPER_X);
    ZP(sta, END_X);
#endif
    OP(txa);
    ACC(asl);
    ZP(lsr, DX_HIGH);
    JOIN(fc_line_upward, start_flat_line);
is_steep:
#if !FC_COMPACT
    ZP(dec, EXCESS);
#endif
    OP(txa);
    JOIN(fc_line_upward, start_steep_line);
clip:
    CALL(jmp, fc_clip_line);
}

/* In:      fc_arg = x0, y0, x1, y1
 * Changes: A, X, Y, fc_arg, fc_scratch
 * Clips:   yes */
void fc_line_entry(void)
{
    ZP(lda, Y0 + 1);
    ZP(ora, Y1 + 1);
    TO(bne, clip);
    ZP(lda, LAST_Y);
    ZP(cmp, Y0);
    TO(bcc, clip);
    ZP(cmp, Y1);
    TO(bcc, clip);
    ZP(ldy, Y0);
    ZP(lda, X0 + 1);
    ZP(ora, X1 + 1);
    TO(bne, past_255);
    ZP(lda, LAST_X);
    ZP(cmp, X0);
    TO(bcc, clip);
    ZP(cmp, X1);
    TO(bcc, clip);
    ZP(ldx, X0);
    CALL(jmp, fc_line_fast_entry);
clip:
    CALL(jmp, fc_clip_line);
past_255:
    CALL(jmp, aim_wide_line);
}

#pragma optimize(pop)
