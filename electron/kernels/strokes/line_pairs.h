/* The unrolled loops of steep lines in mode FC_EOR. A screen mode's line_steep.c lays them out.
 *
 * They take two steps while the error is in A, and then draw both pixels. A pair starts on an odd
 * Y, so only its second pixel can be at the top of a cell. If the first step is a sidestep, the
 * second adds DY as it takes DX, in one SBC of EXCESS. Between pairs the error is in X, and the
 * carry is set. From ROM a pixel costs 17 us, a cell 20 more and a byte 11. */
#ifndef FACET_LINE_PAIRS_H
#define FACET_LINE_PAIRS_H

#include "kernels/strokes/line_steep.h"

#define DRAW_AND_RISE(name, e) \
    DRAW_EOR(PIXEL_##name(e)); \
    OP(dey)

/* Pixel e as the second of a pair that ends with a sidestep, and the way to the cell above. */
#define SECOND_ASIDE(name, e, next)                              \
    name##_aside_##e : DRAW_AND_RISE(name, e);                   \
    TO(bpl, name##_step_##e);                                    \
    name##_above_##e : ENTER_CELL(name##_##e, name##_ended_##e); \
    OP(txa);                                                     \
    ZP(sbc, DX);                                                 \
    TO(bcs, name##_stayed_##e);                                  \
    TO(bcc, name##_moved_##next)

/* As ENTER_LAST_CELL. If ROWS is even, the cell starts with the second pixel of a pair. */
#define LAST_PAIRS(name, e, next) \
    name##_##e##_last : OP(tay);  \
    ACC(lsr);                     \
    OP(tya);                      \
    IMM(eor, CELL_MASK);          \
    ZP(ora, CELL);                \
    TO(bcs, name##_##e##_up);     \
    CALL(jsr, enter_by_one_step); \
    TO(beq, name##_second_##e);   \
    TO(bne, name##_aside_##next); \
    name##_ended_##e : OP(rts)

/* The body of enter_by_one_step. It takes the carry clear, and sets Z unless it sidesteps. */
#define ENTER_BY_ONE_STEP()      \
    MOVE_BACK(FC_ROW_BYTES - 1); \
    STEP_ERROR(straight);        \
    OP(tax);                     \
    IMM(lda, 1);                 \
    OP(rts);                     \
    straight:                    \
    OP(tax);                     \
    IMM(lda, 0)

/* The pairs whose first pixel is e. `moved` and `stayed` say how the step to it went, and each
 * takes the second step. A sidestep runs on into the next pixel's SECOND_ASIDE. */
#define PAIRS(name, e, next)                    \
    name##_moved_##e : ZP(sbc, EXCESS);         \
    TO(bcc, name##_apart_##e);                  \
    name##_together_##e : OP(tax);              \
    DRAW_AND_RISE(name, e);                     \
    name##_second_##e : DRAW_AND_RISE(name, e); \
    TO(bmi, name##_above_##e);                  \
    name##_step_##e : OP(txa);                  \
    ZP(sbc, DX);                                \
    TO(bcc, name##_moved_##next);               \
    name##_stayed_##e : ZP(sbc, DX);            \
    TO(bcs, name##_together_##e);               \
    name##_apart_##e : ZP(adc, DY);             \
    OP(tax);                                    \
    DRAW_AND_RISE(name, e)

#define PAIR_LOOP(name, e, next) \
    SECOND_ASIDE(name, e, next); \
    LAST_PAIRS(name, e, next);   \
    PAIRS(name, e, next)

/* Follows the last pixel's loop, whose `next` is `end`. */
#define CROSS_IN_PAIR(name, way, end)                         \
    name##_aside_##end : COLUMN_##way(1, name##_second_over); \
    SET_AFTER_##way(name##_second_over);                      \
    TO(jmp, name##_aside_0);                                  \
    name##_moved_##end : OP(tax);                             \
    COLUMN_##way(0, name##_first_over);                       \
    CLEAR_AFTER_##way(name##_first_over);                     \
    OP(txa);                                                  \
    TO(jmp, name##_moved_0)

/* The body of fc_run_whole_steep_line, up to the label `other_style`, which has had FIT_ROWS. A
 * line's first pixel is the first of a pair if Y is odd, and otherwise the second. `entries` has
 * the labels `second` of both ways, and then their labels `stayed`. */
#define FIRSTS (2 * LEFTWARD)
#define ENTER_PAIRS()                                \
    ZP(sta, ROWS);                                   \
    IMM(cmp, FC_CELL_BYTES);                         \
    TO(bcc, any_line);                               \
    ZP(lda, LINE_STYLE);                             \
    TO(bne, any_line);                               \
    OP(tya);                                         \
    ACC(lsr);                                        \
    TO(bcc, on_even_row);                            \
    LOOK_UP_FROM(X, entries, FIRSTS);                \
    ZP(lda, DY);                                     \
    ACC(lsr);                                        \
    OP(sec);                                         \
    JUMP_THROUGH(RESUME);                            \
    on_even_row:                                     \
    LOOK_UP(X, entries);                             \
    ZP(lda, DY);                                     \
    ACC(lsr);                                        \
    enter_pairs:                                     \
    OP(tax);                                         \
    OP(sec);                                         \
    JUMP_THROUGH(RESUME);                            \
                                                     \
    any_line:                                        \
    ZP(lda, DY);                                     \
    ACC(lsr);                                        \
    ZP(sta, ERROR);                                  \
    ZP(lda, ROWS);                                   \
    SHARED(steep_run);                               \
    FIT_ROWS(0);                                     \
    ZP(lda, LINE_STYLE);                             \
    TO(bne, other_style);                            \
    OP(tya);                                         \
    ACC(lsr);                                        \
    TO(bcc, have_entry);                             \
    OP(txa);                                         \
    IMM(ora, FIRSTS);                                \
    OP(tax);                                         \
    have_entry:                                      \
    LOOK_UP(X, entries);                             \
    ZP(lda, ERROR);                                  \
    TO(jmp, enter_pairs);                            \
    TO_SHARED(bvs, steep_run); /* keeps the label */ \
    other_style:

#endif
