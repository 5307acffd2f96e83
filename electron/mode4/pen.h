/* What dots, lines and curves need to know of MODE 4, beyond pixels.h. */
#ifndef FACET_PEN_H
#define FACET_PEN_H

/* The instructions are kept only where a pixel is two units wide. */
#define IF_WIDE(instructions) (void)0

/* Shifts the pixel value of fc_state.colour into the bottom of A. Changes X. */
#define APPEND_COLOUR() \
    STATE(ldx, colour); \
    IMM(cpx, 1);        \
    ACC(rol)

/* By mode, and then by pixel value. */
#define INKS 0x00, 0xFF, 0x00, 0xFF
#define STYLES STYLE_CLEAR, STYLE_SET, STYLE_NOTHING, STYLE_EOR

/* Turns the pixels in A into the bits that mode FC_EOR inverts. That is all of them, unless the
 * style is STYLE_NOTHING. */
#define TINT() (void)0

/* Turns the bits of one pixel in A into its value. Changes X. */
#define PIXEL_TO_VALUE() \
    IMM(cmp, 1);         \
    IMM(lda, 0);         \
    ACC(rol)

/* By x & 7: the pixels of a dot. */
#define DASHES 0xC0, 0xC0, 0x60, 0x30, 0x18, 0x0C, 0x06, 0x03

/* Unrolled: the dot's ways for each style, and what gives the style's place among them in A, from
 * its place in STYLES in X. It keeps the carry. */
#define DOT_STYLES WAYS(clear), WAYS(set), NO_WAYS, WAYS(eor)
#define GET_DOT_STYLE() OP(txa)

/* In RAM, one set of line loops is altered to suit each style. LINE_STYLE then holds the opcode
 * that combines a mask with the screen, shifted right by 2, and a flag for each kind of loop that
 * has yet to be altered. Unrolled, it says where the style's flat loops come in their table. */
#if FC_COMPACT
#define ORA_IND_Y 0x11
#define AND_IND_Y 0x31
#define EOR_IND_Y 0x51
#define LDA_IND_Y 0xB1
#define FLAT_STALE 0x80
#define STEEP_STALE 0x40
#define STALE(opcode) (opcode >> 2 | FLAT_STALE | STEEP_STALE)
#define LINE_STYLES STALE(AND_IND_Y), STALE(ORA_IND_Y), STALE(LDA_IND_Y), STALE(EOR_IND_Y)
#define ADD_LINE_STYLE() (void)0
#define DROP_STYLE() (void)0

/* Clears a flag, and gives the opcode in A. */
#define TAKE_OPCODE(flag) \
    ZP(lda, LINE_STYLE);  \
    IMM(and, ~flag);      \
    ZP(sta, LINE_STYLE);  \
    ACC(asl);             \
    ACC(asl);             \
    IMM(ora, 1)
#else
#define LINE_STYLES SET_LOOPS, SET_LOOPS, NO_LOOPS, EOR_LOOPS
#define ADD_LINE_STYLE() ZP(ora, LINE_STYLE)
#define DROP_STYLE() DROP_LOOPS_OFFSET()
#endif

#endif
