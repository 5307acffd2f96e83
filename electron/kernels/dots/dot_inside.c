/* The dot that direct_arguments.awk calls, for a banked program that has the compact kernels. */
#include "kernels/asm.h"

#if FC_COMPACT

#pragma optimize(push, off)

/* In:      X = x, which is left of the view's last column; Y = y, which is above its last row;
 *          A = distance
 * Changes: what fc_dot_entry does */
void fc_dot_inside(void)
{
    ZP(stx, ARG(0));
    ZP(sty, ARG(1));
    ZP(sta, ARG(2));
    IMM(lda, 0);
    ZP(sta, ARG(0) + 1);
    ZP(sta, ARG(1) + 1);
    CALL(jmp, fc_dot_entry);
}

#pragma optimize(pop)

#endif
