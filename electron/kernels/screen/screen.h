/* What the 6502 kernels share: the state that fc_refresh derives, and finding a pixel's byte. */
#ifndef FACET_KERNEL_SCREEN_H
#define FACET_KERNEL_SCREEN_H

#include "kernels/asm.h"
#include "pixels.h"

/* The byte of view position (x, y) is at the origin + (x & ~7) + the row tables' entry for
 * y + SKEW. Every x in this header is in units, so that it means the same in each screen mode. */
enum {
    ORIGIN_HIGH = FC_ZP_DERIVED,
    DOT_HIGH,    /* that, as the dot's kernel wants it: see below */
    SKEW,        /* the view's y, modulo 8 */
    LAST_X,      /* the view's last column, or 255 if that is less */
    LAST_Y,      /* its last row */
    STYLE,       /* a STYLE_ value */
    INK,         /* the byte whose every pixel has the colour */
    PAPER,       /* its complement */
    OVER,        /* &FF in mode FC_SET, 0 in mode FC_EOR */
    LINE_STYLE,  /* see pen.h */
    SKEW_LESS_1, /* unrolled, for a far dot, which comes with the carry set */
    ORIGIN_LOW,  /* a multiple of 8. The unrolled dot makes a pointer of it and the next byte. */
    MORE_SCRATCH /* four bytes, which end where FC_ZP_SCRATCH starts */
};
typedef char derived_state_fits[1 - 2 * !!(MORE_SCRATCH + 4 - FC_ZP_SCRATCH)];

/* After BIT STYLE, N is set in mode FC_EOR, and V for colour 0. */
#define STYLE_SET 0x00
#define STYLE_CLEAR 0x40
#define STYLE_EOR 0x80
#define STYLE_NOTHING 0xC0
#define STYLE_TINTED 0x20 /* added to STYLE_SET or STYLE_EOR if INK is neither 0 nor &FF */

/* Unrolled, DOT_HIGH is for a far dot: ORIGIN_HIGH, less 1 unless a skew uses up the carry.
 *
 * In RAM it is the high byte of the origin less 1, with a mark. When a row's high byte is added to
 * it, the flags say which path draws the dot. The sum is the plain address on the quickest.
 * DOT_SET, added for a colour that needs the other, makes it overflow. DOT_STALE, which stands in
 * for it until the dot's code has been altered to suit the state, makes it negative without. */
#define DOT_SET (0x80 - (FC_SECOND_SCREEN_START >> 8))
#define DOT_STALE 0x80

/* What the row tables hold for the first row. The marks need a screen's address there, and the
 * unrolled dot needs sums that never carry. */
#define ROWS_START (FC_COMPACT * FC_SCREEN_START)

#define CELL_MASK (FC_CELL_BYTES - 1)

/* fc_find_cell's result: the first two bytes of the scratch memory. */
enum { CELL = FC_ZP_SCRATCH };

/* Finds the cell of a pixel inside the view, so that (CELL),Y is the pixel's byte.
 *
 * In:      X = the low byte of x, A = its high byte, Y = y
 * Out:     CELL -> the cell's top byte, Y = the row within the cell, X = x & 7, carry clear
 * Changes: A */
void fc_find_cell(void);

/* The same for any pixel, whose x and y are the first two fields of fc_arg. It only sets the carry
 * if that is outside the view. */
void fc_locate_pixel(void);

/* By x & 7: the pixel that holds x; it and those to its right; and the complement of the second
 * table's next entry. So a row from x0 up to but not including x1, each rounded down to a pixel,
 * has RIGHT_MASKS[x0 & 7] at one end and LEFT_MASKS[(x1 - 1) & 7] at the other. The second table
 * has a ninth entry of 0, and the third has one before its first. */
extern const uint8_t fc_masks[];
#define PIXEL_MASKS 0
#define RIGHT_MASKS 8
#define LEFT_MASKS 17

/* By screen row: the address of its first byte, from ROWS_START. Compact kernels call
 * fc_find_cell instead, which has smaller tables. */
extern const uint8_t fc_row_low[FC_SCREEN_HEIGHT], fc_row_high[FC_SCREEN_HEIGHT];

/* By x, with those: x & ~7. */
extern const uint8_t fc_columns[];

/* Draws, in any style, the pixels of (pointer),Y that `and_mask` keeps. Changes A alone. */
#define DRAW_MASKED(pointer, and_mask) \
    IND_Y(lda, pointer);               \
    ZP(and, OVER);                     \
    ZP(eor, INK);                      \
    and_mask;                          \
    IND_Y(eor, pointer);               \
    IND_Y(sta, pointer)

/* Adds a constant to a pointer, or takes one from it. The caller allows for the carry. */
#define ADD_TO(pointer, bytes) STEP_POINTER(adc, pointer, bytes)
#define TAKE_FROM(pointer, bytes) STEP_POINTER(sbc, pointer, bytes)
#define STEP_POINTER(op, pointer, bytes) \
    ZP(lda, pointer);                    \
    IMM(op, bytes);                      \
    ZP(sta, pointer);                    \
    ZP(lda, (pointer) + 1);              \
    IMM(op, (bytes) >> 8);               \
    ZP(sta, (pointer) + 1)

#endif
