/* Elite's dot inside the view, from a bank. Such code cannot alter itself, so there is a way for
 * each style, for a far dot and for a near one, and fc_refresh_colour chooses the pair.
 *
 * With the call, one row costs 43 us and two cost 55. A skewed view takes 4 us more, in a function
 * that runs on into the other: cc65 lays them out as they are declared, and trim.awk drops the
 * jump. */
#include "kernels/dots/dot.h"

#if !FC_COMPACT

/* Makes (DOT_CELL),Y the dot's byte. The pointer's low byte is ORIGIN_LOW, and Y is the sum
 * of the row's and the column's. The sum of the high bytes never carries. */
#define AIM(origin_high, row_low) \
    ZP(lda, origin_high);         \
    ABS_Y(adc, fc_row_high, 0);   \
    ZP(sta, DOT_CELL + 1);        \
    ABS_Y(lda, row_low, 0);       \
    ABS_X(adc, fc_columns, 0);    \
    OP(tay);                      \
    TO(bcc, aimed);               \
    ZP(inc, DOT_CELL + 1);        \
    aimed:

/* In:      X = x, Y = y, and the carry set
 * Changes: A, Y, DOT_CELL + 1 */
#define FAR_WAYS(style, draw)                               \
    void fc_far_skewed_##style(void), fc_far_##style(void); \
    void fc_far_skewed_##style(void)                        \
    {                                                       \
        OP(tya);                                            \
        ZP(adc, SKEW_LESS_1);                               \
        OP(tay);                                            \
        CALL(jmp, fc_far_##style);                          \
    }                                                       \
    void fc_far_##style(void)                               \
    {                                                       \
        AIM(DOT_HIGH, fc_row_low);                          \
        draw;                                               \
    }

/* In:      X = x, Y = y, and the carry clear
 * Changes: A, X, Y, DOT_CELL + 1 */
#define NEAR_WAYS(style, draw)                                \
    void fc_near_skewed_##style(void), fc_near_##style(void); \
    void fc_near_skewed_##style(void)                         \
    {                                                         \
        OP(tya);                                              \
        CALL(beq, on_first_row);                              \
        ZP(adc, SKEW);                                        \
        OP(tay);                                              \
        CALL(jmp, fc_near_##style);                           \
    }                                                         \
    void fc_near_##style(void)                                \
    {                                                         \
        AIM(ORIGIN_HIGH, fc_near_row_low);                    \
        draw;                                                 \
    }

#pragma optimize(push, off)

/* In a skewed view's first row, a near dot's second row is above the view. */
static void on_first_row(void)
{
    OP(sec);
    TAKE_WAY(FAR_WAY);
}

NEAR_WAYS(eor, TWO_ROWS_BY(eor, TINT()))
#if PIXEL_VALUES == 2
NEAR_WAYS(set, TWO_ROWS_BY(ora, (void)0))
NEAR_WAYS(clear, TWO_ROWS_BY(and, IMM(eor, 0xFF)))
FAR_WAYS(set, ONE_ROW_BY(ora, (void)0))
FAR_WAYS(clear, ONE_ROW_BY(and, IMM(eor, 0xFF)))
#else
NEAR_WAYS(set, TWO_ROWS_SET(ZP(eor, PAPER)))
FAR_WAYS(set, ONE_ROW_SET(ZP(eor, PAPER)))
#endif
FAR_WAYS(eor, ONE_ROW_BY(eor, TINT()))

void fc_dot_of_nothing(void)
{
}

/* clang-format off */
#pragma code-name("DOT")
/* clang-format on */

/* In:      X = x, Y = y, A = distance
 * Changes: A, X, Y, MORE_SCRATCH
 * Clips:   no */
void fc_dot_fast_entry(void)
{
    IMM(cmp, FC_DOT_NEAR);
    TO(bcs, far_dot);
    TAKE_WAY(NEAR_WAY);
far_dot:
    TAKE_WAY(FAR_WAY);
    CALL(jmp, fc_far_eor); /* never reached: it brings the ways, and keeps them in this bank */
}

#pragma optimize(pop)

#endif
