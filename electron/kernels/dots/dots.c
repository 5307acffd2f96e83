/* A batch of dots. */
#include "kernels/dots/batch.h"
#include "kernels/dots/dot.h"

#define FIELD(name) offsetof(fc_dot_record, name)

enum { DISTANCE = ARG(2) };

#pragma optimize(push, off)

/* Changes: A, X, Y, fc_arg, CELL, MORE_SCRATCH
 * Clips:   yes */
void fc_dots(const fc_dot_record *dots BY_ASM, uint16_t count BY_ASM)
{
    POP_TO(RECORDS_END);
    POP_TO(RECORD);
    START_BATCH();
#if FC_COMPACT
next_dot:
    COPY_BYTES(FIELD(unused));
    CALL(jsr, fc_dot_entry);
#else
    /* A dot clear of the view's edges goes from the record straight to the registers. */
next_dot:
    COPY_BYTE(FIELD(distance));
    OP(dey);
    IND_Y(lda, RECORD);
    IMM(ldy, FIELD(x) + 1);
    IND_Y(ora, RECORD);
    TO(bne, clip);
    OP(dey);
    IND_Y(lda, RECORD);
    ZP(cmp, LAST_X);
    TO(bcs, clip);
    OP(tax);
    IMM(ldy, FIELD(y));
    IND_Y(lda, RECORD);
    ZP(cmp, LAST_Y);
    TO(bcs, clip);
    OP(tay);
    ZP(lda, DISTANCE);
    CALL(jsr, fc_dot_fast_entry);
drawn:
#endif
    NEXT_RECORD(next_dot);
    OP(rts);
#if !FC_COMPACT
clip:
    COPY_BYTES(FIELD(distance));
    CALL(jsr, fc_dot_entry);
    TO(jmp, drawn);
#endif
}

#pragma optimize(pop)
