/* Steep lines in MODE 4. line_steep.h and line_pairs.h describe the loops, and line.h the call. */
#include "kernels/strokes/line_pairs.h"

#pragma optimize(push, off)

#if FC_COMPACT

/* In RAM one loop for each direction serves every style, and holds its mask and DX as operands. For
 * colour 0 the mask is inverted: one bit of two opcodes turns its shift into a rotate, which brings
 * in the carry, and the BCC after it into BCS. */
#define MASK_AT 1
#define COMBINE_AT 2
#define DX_AT 2 /* from the `step` label, as the next two are */
#define SHIFT_AT 7
#define BRANCH_AT 10
#define INVERTING 0x20
#define LSR_ABS 0x4E
#define ASL_ABS 0x0E
#define BCC 0x90

#define CODE(op, label, offset) __asm__(#op " %g+%b", label, offset)

#define ALTERED_LOOP(name, shift, rotate, way)     \
    ZP(lda, DX);                                   \
    CODE(sta, name##_step, DX_AT);                 \
    ABS_X(lda, fc_entry_pixels, 0);                \
    ZP(eor, PAPER);                                \
    CODE(sta, name, MASK_AT);                      \
    ZP(lda, ERROR);                                \
    name##_moved : OP(sec);                        \
    name##_next : OP(tax);                         \
    name:                                          \
    IMM(lda, 0);                                   \
    IND_Y(eor, CELL);                              \
    IND_Y(sta, CELL);                              \
    OP(dey);                                       \
    TO(bmi, name##_above);                         \
    name##_step : OP(txa);                         \
    IMM(sbc, 0);                                   \
    TO(bcs, name##_next);                          \
    ZP(adc, DY);                                   \
    CODE(shift, name, MASK_AT);                    \
    TO(bcc, name##_moved);                         \
    CODE(rotate, name, MASK_AT);                   \
    OP(tax);                                       \
    OP(clc);                                       \
    COLUMN_##way(0, name##_crossed);               \
    name##_crossed : OP(sec);                      \
    TO(bcs, name);                                 \
    name##_above : ENTER_CELL(name, name##_ended); \
    TO(bcs, name##_step);                          \
    ENTER_LAST_CELL(name);                         \
    name##_ended : OP(rts)

void fc_run_steep_line(void)
{
    FIT_ROWS(0);
    ZP(bit, LINE_STYLE);
    TO(bvc, styled);
    TAKE_OPCODE(STEEP_STALE);
    CODE(sta, right, COMBINE_AT);
    CODE(sta, left, COMBINE_AT);
    ZP(lda, PAPER);
    IMM(and, INVERTING);
    IMM(ora, LSR_ABS);
    CODE(sta, right_step, SHIFT_AT);
    IMM(eor, LSR_ABS ^ ASL_ABS);
    CODE(sta, left_step, SHIFT_AT);
    IMM(eor, ASL_ABS ^ BCC);
    CODE(sta, right_step, BRANCH_AT);
    CODE(sta, left_step, BRANCH_AT);
styled:
    IMM(cpx, LEFTWARD);
    TO(bcs, leftward);
    ALTERED_LOOP(right, lsr, ror, RIGHT);
leftward:
    ALTERED_LOOP(left, asl, rol, LEFT);
}

#else

static void enter_cell(void)
{
    ENTER_CELL_OR_END();
}

/* Colour 0 has one loop for all eight columns of a byte, with the pixels to keep in MASK. */
#define CLEAR_LOOP(name, rotate, way)      \
    ZP(lda, ERROR);                        \
    name##_next : OP(tax);                 \
    ZP(lda, MASK);                         \
    name##_draw : IND_Y(and, CELL);        \
    IND_Y(sta, CELL);                      \
    OP(dey);                               \
    TO(bmi, name##_above);                 \
    name##_step : STEP_ERROR(name##_next); \
    OP(tax);                               \
    ZP(lda, MASK);                         \
    ACC(rotate);                           \
    ZP(sta, MASK);                         \
    TO(bcs, name##_draw);                  \
    ZP(rotate, MASK);                      \
    COLUMN_##way(1, name##_crossed);       \
    name##_crossed : OP(txa);              \
    OP(sec);                               \
    TO(bcs, name##_next);                  \
    name##_above : CALL(jsr, enter_cell);  \
    TO(bcs, name##_step)

static void run_clear_line(void)
{
    ABS_X(lda, fc_entry_pixels, 0);
    IMM(eor, 0xFF);
    ZP(sta, MASK);
    IMM(cpx, LEFTWARD);
    TO(bcs, leftward);
    OP(sec);
    CLEAR_LOOP(right, ror, RIGHT);
leftward:
    CLEAR_LOOP(left, rol, LEFT);
}

/* Each loop's way to the cell above must be within a branch of it. */
#define WHITE_WAY(name, way)             \
    FOUR_ABOVE(name, 0, 1, 2, 3);        \
    FOUR_LOOPS(WHITE, name, 0, 1, 2, 3); \
    FOUR_LOOPS(WHITE, name, 4, 5, 6, 7); \
    CROSS_BYTE(name, way);               \
    FOUR_ABOVE(name, 4, 5, 6, 7)

static void run_white_line(void)
{
    static const void *const entries[] = {EIGHT(right_next_), EIGHT(left_next_)};

    ENTER_LOOP(entries);
    WHITE_WAY(right, RIGHT);
    WHITE_WAY(left, LEFT);
}

static void enter_by_one_step(void)
{
    ENTER_BY_ONE_STEP();
}

#define EOR_WAY(name, way) \
    PAIR_LOOP(name, 0, 1); \
    PAIR_LOOP(name, 1, 2); \
    PAIR_LOOP(name, 2, 3); \
    PAIR_LOOP(name, 3, 4); \
    PAIR_LOOP(name, 4, 5); \
    PAIR_LOOP(name, 5, 6); \
    PAIR_LOOP(name, 6, 7); \
    PAIR_LOOP(name, 7, 8); \
    CROSS_IN_PAIR(name, way, 8)

void fc_run_whole_steep_line(void)
{
    static const void *const entries[] = {EIGHT(right_second_), EIGHT(left_second_),
                                          EIGHT(right_stayed_), EIGHT(left_stayed_)};

    ENTER_PAIRS();
    ZP(bit, STYLE);
    TO(bvs, no_ink);
    CALL(jmp, run_white_line);
no_ink:
    TO(bmi, right_ended_0);
    CALL(jmp, run_clear_line);

    EOR_WAY(right, RIGHT);
    EOR_WAY(left, LEFT);
}

void fc_run_steep_line(void)
{
    JOIN(fc_run_whole_steep_line, steep_run);
}

#endif

#pragma optimize(pop)
