/* What dots, lines and curves need to know of MODE 5. electron/mode4/pen.h explains each name. */
#ifndef FACET_PEN_H
#define FACET_PEN_H

#define IF_WIDE(instructions) instructions

#define APPEND_COLOUR() \
    ACC(asl);           \
    ACC(asl);           \
    STATE(eor, colour); \
    IMM(and, ~3);       \
    STATE(eor, colour)

#define INKS 0x00, 0x0F, 0xF0, 0xFF, 0x00, 0x0F, 0xF0, 0xFF
#define STYLES                                                                                 \
    STYLE_CLEAR, STYLE_SET | STYLE_TINTED, STYLE_SET | STYLE_TINTED, STYLE_SET, STYLE_NOTHING, \
        STYLE_EOR | STYLE_TINTED, STYLE_EOR | STYLE_TINTED, STYLE_EOR

#define TINT() ZP(and, INK)

#define PIXEL_TO_VALUE() \
    IMM(cmp, 0x10);      \
    IMM(and, 0x0F);      \
    OP(tax);             \
    IMM(lda, 0);         \
    ACC(rol);            \
    IMM(cpx, 1);         \
    ACC(rol)

#define DASHES 0x88, 0x88, 0x44, 0x44, 0x22, 0x22, 0x11, 0x11

#define DOT_STYLES WAYS(set), WAYS(eor)
#define GET_DOT_STYLE() STATE(lda, mode)

/* A byte has so few pixels that a set of line loops for each mode is small enough for RAM too. */
#define LINE_STYLES \
    SET_LOOPS, SET_LOOPS, SET_LOOPS, SET_LOOPS, EOR_LOOPS, EOR_LOOPS, EOR_LOOPS, EOR_LOOPS
#define ADD_LINE_STYLE() ZP(ora, LINE_STYLE)
#define DROP_STYLE() DROP_LOOPS_OFFSET()

#endif
