/* Derives, from fc_state, the zero page that screen.h describes. */
#include "kernels/dots/dot.h"
#include "kernels/strokes/line.h"

static const uint8_t inks[] = {INKS};
static const uint8_t styles[] = {STYLES};
static const uint8_t line_styles[] = {LINE_STYLES};

#if !FC_COMPACT

/* By the rows of DOT_STYLES: the ways of dot_ways.c for a skewed view, and then for another. The
 * linker leaves them out of a program that draws no dot. */
#define WAYS(style)                                                        \
    fc_far_skewed_##style##_if_linked, fc_near_skewed_##style##_if_linked, \
        fc_far_##style##_if_linked, fc_near_##style##_if_linked
#define NO_WAYS                                                                            \
    fc_dot_of_nothing_if_linked, fc_dot_of_nothing_if_linked, fc_dot_of_nothing_if_linked, \
        fc_dot_of_nothing_if_linked

typedef void routine(void);
routine WAYS(eor), WAYS(set), WAYS(clear), fc_dot_of_nothing_if_linked;
static routine *const ways[] = {DOT_STYLES};

void (*fc_dot_ways[2])(void);

#define CHOOSE_BYTE(byte)   \
    ABS_X(lda, ways, byte); \
    ABS(sta, fc_dot_ways, byte)

#endif

#pragma optimize(push, off)

/* Changes: A, X */
void fc_refresh_colour(void)
{
    STATE(ldx, mode);
    OP(txa);
    OP(dex);
    ZP(stx, OVER);
    APPEND_COLOUR();
    OP(tax);
    ABS_X(lda, inks, 0);
    ZP(sta, INK);
    IMM(eor, 0xFF);
    ZP(sta, PAPER);
    ABS_X(lda, line_styles, 0);
    ZP(sta, LINE_STYLE);
    ABS_X(lda, styles, 0);
    ZP(sta, STYLE);

#if FC_COMPACT
    IMM(lda, DOT_STALE);
    ZP(sta, DOT_HIGH);
#else
    ZP(lda, SKEW_LESS_1);
    ACC(asl); /* the carry is set unless the view is skewed */
    GET_DOT_STYLE();
    ACC(rol);
    ACC(asl);
    ACC(asl);
    OP(tax);
    CHOOSE_BYTE(0);
    CHOOSE_BYTE(1);
    CHOOSE_BYTE(2);
    CHOOSE_BYTE(3);
#endif
}

/* Changes: A, X, Y, CELL */
void fc_refresh(void)
{
    STATE(ldx, view_height);
    OP(dex);
    ZP(stx, LAST_Y);
    STATE(ldx, view_width);
    STATE_HIGH(lda, view_width);
    TO(beq, narrow);
    IMM(ldx, 0);
narrow:
    OP(dex);
    ZP(stx, LAST_X);

    /* The view's origin is where its corner is found from an origin that is the bank's. Both are
     * kept less ROWS_START, which the row tables hold. */
    IMM(lda, 0);
    ZP(sta, SKEW);
    ZP(sta, ORIGIN_LOW);
    STATE_HIGH(lda, screen);
#if FC_COMPACT
    OP(sec);
    IMM(sbc, 2 * (ROWS_START >> 8));
#endif
    ZP(sta, ORIGIN_HIGH);
    STATE(ldx, view_x);
    STATE_HIGH(lda, view_x);
    STATE(ldy, view_y);
    CALL(jsr, fc_find_cell);
    ZP(sty, SKEW);
    ZP(ldx, CELL);
    ZP(stx, ORIGIN_LOW);
    ZP(lda, CELL + 1);
    ZP(sta, ORIGIN_HIGH);
#if !FC_COMPACT
    IMM(cpy, 1);
    IMM(sbc, 0);
    ZP(sta, DOT_HIGH);
    OP(dey);
    ZP(sty, SKEW_LESS_1);
#endif
    CALL(jmp, fc_refresh_colour);
}

#pragma optimize(pop)
