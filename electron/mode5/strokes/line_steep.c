/* Steep lines in MODE 5. line_steep.h and line_pairs.h describe the loops, and line.h the call. */
#include "kernels/strokes/line_pairs.h"

#define BOTH_WAYS(name) FOUR(right_##name, 0, 1, 2, 3), FOUR(left_##name, 0, 1, 2, 3)

#pragma optimize(push, off)

#if FC_COMPACT

static void enter_cell(void)
{
    ENTER_CELL_OR_END();
}

#define LOOPS(style)                      \
    ENTER_LOOP(entries);                  \
    FOUR_LOOPS(style, right, 0, 1, 2, 3); \
    CROSS_BYTE(right, RIGHT);             \
    FOUR_ABOVE(right, 0, 1, 2, 3);        \
    FOUR_LOOPS(style, left, 0, 1, 2, 3);  \
    CROSS_BYTE(left, LEFT);               \
    FOUR_ABOVE(left, 0, 1, 2, 3)

#else

/* Each loop's way to the cell above must be within a branch of it. */
#define ONE_WAY(style, name, way)         \
    LAST(name, 0);                        \
    LAST(name, 1);                        \
    name##_before : OP(rts);              \
    ABOVE_INLINE(name, 0, name##_before); \
    ABOVE_INLINE(name, 1, name##_before); \
    FOUR_LOOPS(style, name, 0, 1, 2, 3);  \
    CROSS_BYTE(name, way);                \
    ABOVE_INLINE(name, 2, name##_after);  \
    ABOVE_INLINE(name, 3, name##_after);  \
    name##_after : OP(rts);               \
    LAST(name, 2);                        \
    LAST(name, 3)

#define LOOPS(style)              \
    ENTER_LOOP(entries);          \
    ONE_WAY(style, right, RIGHT); \
    ONE_WAY(style, left, LEFT)

#endif

static void run_set_line(void)
{
    static const void *const entries[] = {BOTH_WAYS(next_)};

    LOOPS(SET);
}

#if FC_COMPACT

void fc_run_steep_line(void)
{
    static const void *const entries[] = {BOTH_WAYS(next_)};

    FIT_ROWS(0);
    ZP(bit, STYLE);
    TO(bmi, eor_mode);
    CALL(jmp, run_set_line);
eor_mode:
    LOOPS(EOR);
}

#else

static void enter_by_one_step(void)
{
    ENTER_BY_ONE_STEP();
}

#define EOR_WAY(name, way) \
    PAIR_LOOP(name, 0, 1); \
    PAIR_LOOP(name, 1, 2); \
    PAIR_LOOP(name, 2, 3); \
    PAIR_LOOP(name, 3, 4); \
    CROSS_IN_PAIR(name, way, 4)

void fc_run_whole_steep_line(void)
{
    static const void *const entries[] = {BOTH_WAYS(second_), BOTH_WAYS(stayed_)};

    ENTER_PAIRS();
    CALL(jmp, run_set_line);
    EOR_WAY(right, RIGHT);
    EOR_WAY(left, LEFT);
}

void fc_run_steep_line(void)
{
    JOIN(fc_run_whole_steep_line, steep_run);
}

#endif

#pragma optimize(pop)
