/* Draws a number. Each digit counts the times that its power of ten can be taken away, in as few
 * bytes as can still be left: 27 us a time in a bank for the first six digits, and 14 for the rest.
 */
#include "kernels/text/text.h"
#include "list/interpreter.h"

enum { NUMBER = ARG(2), WANTED = ARG(4), TEXT = ARG(2) };

/* In LOW_STACK: a place for the sign, the digits, and the end of the text. */
enum { DIGITS = GLYPH_LIST_BYTES + 1 };

#define NUMBER_BYTES 4

/* The places of some digits. */
enum { TEN_MILLIONS = 2, HUNDRED_THOUSANDS = 4, TEN_THOUSANDS, THOUSANDS, HUNDREDS, TENS, ONES };

#define PART(power, byte) (uint8_t)((power) >> 8 * (byte))
#define POWERS(byte)                                                                              \
    PART(1000000000L, byte), PART(100000000L, byte), PART(10000000L, byte), PART(1000000L, byte), \
        PART(100000L, byte), PART(10000L, byte), PART(1000L, byte), PART(100L, byte)

/* The low bytes of the powers down to the hundreds, then their next bytes, and so on. */
static const uint8_t powers[] = {POWERS(0), POWERS(1), POWERS(2), POWERS(3)};

#define BY_POWER(op, byte)           \
    ZP(lda, NUMBER + (byte));        \
    ABS_X(op, powers, TENS *(byte)); \
    ZP(sta, NUMBER + (byte))
#define BY_SHORT_POWER(op) \
    BY_POWER(op, 0);       \
    BY_POWER(op, 1)
#define BY_LONG_POWER(op) \
    BY_SHORT_POWER(op);   \
    BY_POWER(op, 2);      \
    BY_POWER(op, 3)

/* Starts a digit, and stores it once Y has counted it. */
#define START_DIGIT()  \
    IMM(ldy, '0' - 1); \
    OP(sec)
#define STORE_DIGIT()   \
    OP(tya);            \
    LOW_X(sta, DIGITS); \
    OP(inx)

#pragma optimize(push, off)

/* In:      fc_arg = x, y, the number's low and high halves, and the least number of digits
 * Changes: A, X, Y, fc_arg, fc_scratch
 * Clips:   yes */
void fc_do_number(void)
{
    IMM(lda, '0');
    IMM(ldx, TEN_THOUSANDS);
next_zero:
    LOW_X(sta, DIGITS);
    OP(dex);
    TO(bpl, next_zero);
    ZP(lda, NUMBER + NUMBER_BYTES - 1);
    OP(php);
    TO(bpl, have_size);
    IMM(ldx, -NUMBER_BYTES);
    OP(sec);
negate:
    IMM(lda, 0);
    ZP_X(sbc, NUMBER + NUMBER_BYTES);
    ZP_X(sta, NUMBER + NUMBER_BYTES);
    OP(inx);
    TO(bne, negate);

have_size:
    IMM(ldx, 0);
    ZP(lda, NUMBER + 3);
    TO(bne, long_digit);
    IMM(ldx, TEN_MILLIONS);
    ZP(lda, NUMBER + 2);
    IMM(cmp, 1000000L >> 16);
    TO(bcs, long_digit);
    IMM(ldx, HUNDRED_THOUSANDS);
    OP(tay);
    TO(bne, long_digit);
    IMM(ldx, THOUSANDS);
    ZP(lda, NUMBER + 1);
    IMM(cmp, 10000 >> 8);
    TO(bcc, short_digit);
    OP(dex);
long_digit:
    START_DIGIT();
take_long:
    OP(iny);
    BY_LONG_POWER(sbc);
    TO(bcs, take_long);
    BY_LONG_POWER(adc);
    STORE_DIGIT();
    IMM(cpx, THOUSANDS);
    TO(bne, long_digit);
short_digit:
    START_DIGIT();
take_short:
    OP(iny);
    BY_SHORT_POWER(sbc);
    TO(bcs, take_short);
    BY_SHORT_POWER(adc);
    STORE_DIGIT();
    IMM(cpx, TENS);
    TO(bne, short_digit);
    START_DIGIT();
    ZP(lda, NUMBER);
take_ten:
    OP(iny);
    IMM(sbc, 10);
    TO(bcs, take_ten);
    IMM(adc, '0' + 10);
    LOW_X(sta, DIGITS + 1);
    STORE_DIGIT();
    IMM(lda, 0);
    LOW_X(sta, DIGITS + 1);

    /* X moves past the zeros that are not wanted, of which Y counts the most that there can be. */
    OP(tax);
    OP(sec);
    IMM(lda, FC_MOST_DIGITS);
    ZP(sbc, WANTED);
    TO(bcc, trimmed);
    OP(tay);
    TO(beq, trimmed);
    IMM(lda, '0');
trim:
    LOW_X(cmp, DIGITS);
    TO(bne, trimmed);
    IMM(cpx, ONES);
    TO(beq, trimmed);
    OP(inx);
    OP(dey);
    TO(bne, trim);
trimmed:
    OP(plp);
    TO(bpl, have_sign);
    IMM(lda, '-');
    LOW_X(sta, DIGITS - 1);
    OP(dex);
have_sign:
    OP(txa);
    OP(clc);
    IMM(adc, LOW_STACK + DIGITS);
    ZP(sta, TEXT);
    IMM(lda, LOW_STACK >> 8);
    ZP(sta, TEXT + 1);
    CALL(jmp, fc_draw_text);
}

#pragma optimize(pop)
