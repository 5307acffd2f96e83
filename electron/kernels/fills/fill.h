/* What the 6502's filled shapes share: painting one row, and the sweep.
 *
 * Every x here is in units, and only the masks know how wide a pixel is, so the same loops serve
 * each screen mode. */
#ifndef FACET_KERNEL_FILL_H
#define FACET_KERNEL_FILL_H

#include "kernels/screen/screen.h"

/* A row is painted from right to left, through a run of unrolled stores that ends at its left byte.
 * Three things describe it:
 *
 * CELL     the address of its left byte
 * X        bits 0 to 2: its first unit within that byte. Bits 3 and 4 are clear.
 * REACH    minus the number of units from the start of that byte to the row's end. The top five
 *          bits pick the place to enter the run, and 0 is an empty row. */
enum {
    RUN = MORE_SCRATCH,  /* the way into the run */
    AFTER_ROW = RUN + 2, /* where a painter goes when it has finished */
    REACH = CELL + 2,
    FILL_STYLE, /* a FILL_ value */
    ROW_INK,    /* the byte that this row is filled with */
    RIGHT_MASK,
    LEFT_MASK,
    ROWS
};

/* The fills call no C, so they also have the zero page that cc65's callers do not expect kept. */
enum {
    PAINTER = FC_ZP_RUNTIME + 2,
    PATTERN_TINT = PAINTER + 2, /* the bits that a pattern's rows may set */
    CORNERS,                    /* the addresses of a polygon's first and last corners */
    LAST_CORNER = CORNERS + 2,
    TEMPORARIES = LAST_CORNER + 2 /* eleven bytes; painting a row may change the first two */
};

/* Scratch memory for tables: the end of the processor's stack page that the stack reaches last. */
#define LOW_STACK 0x100
#define LOW_STACK_BYTES 0x90
#define LOW_X(op, offset) __asm__(#op " %w,x", LOW_STACK + (offset))
#define LOW_Y(op, offset) __asm__(#op " %w,y", LOW_STACK + (offset))

/* The values of FILL_STYLE, each the offset of its painter in a table of addresses. */
enum { FILL_SET = 0, FILL_EOR = 2, FILL_PATTERN = 4, FILL_UNEVEN = 8 };

/* The widest row that always fits the run, wherever it starts in its byte. */
#define WIDEST_ROW (256 - 2 * FC_CELL_BYTES + 1)

/* From the bottom byte of a cell to the top byte of the one below. */
#define DOWN_A_CELL (FC_ROW_BYTES - CELL_MASK)

/* The low bytes of the coordinates of the corner at an offset in fc_arg. */
enum { CORNER_X = ARG(0), CORNER_Y = ARG(1), CORNER_BYTES = sizeof(fc_point) };

/* Sets a pointer in zero page to a function. */
#define POINT_AT_CODE(pointer, function) \
    __asm__("lda #<%v", function);       \
    ZP(sta, pointer);                    \
    __asm__("lda #>%v", function);       \
    ZP(sta, (pointer) + 1)

/* Loads the page that a function starts. The link fails, dividing by zero, if it starts none. */
#define LOAD_PAGE_OF(function) __asm__("lda #>%v / (<%v = 0)", function, function)

/* Parts of the painters. The run must start its segment, and cc65 lays functions out as they are
 * declared. The second sets a row that is empty or of over two bytes, once RIGHT_MASK is ready. */
void fc_set_run(void);
void fc_set_long_row(void);

/* Sets PAINTER, FILL_STYLE, ROW_INK and RUN for the current colour, mode and pattern. Each source
 * that paints rows does this for itself: naming the run makes the linker put the painters in its
 * bank.
 *
 * Out:     Y = FILL_STYLE
 * Changes: A */
#if FC_COMPACT
#define CHOOSE_FILL() CALL(jsr, fc_choose_fill)
#else
#define CHOOSE_FILL()         \
    LOAD_PAGE_OF(fc_set_run); \
    CALL(jsr, fc_choose_fill)
#endif
void fc_choose_fill(void);

/* Paints the row that CELL, X and REACH describe, then jumps through AFTER_ROW.
 *
 * In:      Y = REACH; CHOOSE_FILL has run
 * Changes: A, Y, ROW_INK, the two masks, the first two TEMPORARIES
 * Clips:   no */
#define PAINT_ROW() JUMP_THROUGH(PAINTER)

/* Fills any polygon of three corners or more. The second takes its corners from fc_arg.
 *
 * In:      CORNERS and LAST_CORNER; or for the second, A = the offset of the last corner
 * Changes: A, X, Y, fc_scratch, the variables above, LOW_STACK
 * Clips:   yes */
void fc_sweep_corners(void);
void fc_sweep_arguments(void);

/* The masks of a row's end bytes, by X and by REACH. Only the unrolled build has them. */
extern const uint8_t fc_left_masks[], fc_right_masks[];

/* Moves X bytes of 16-bit arguments from the C stack to fc_arg.
 *
 * Changes: A, X, Y */
void fc_pop_arguments(void);

/* The body of a C function whose work is done by an entry that takes the same fields. */
#define PASS_TO(entry, fields)   \
    IMM(ldx, 2 * (fields));      \
    CALL(jsr, fc_pop_arguments); \
    CALL(jmp, entry)

#endif
