; Entries that are another's in one flavour of the library, which C cannot say.

        .export fc_dot_inside

; For the SDK's direct_arguments.awk: a dot that is left of the view's last column and above its
; last row, with X = x, Y = y and A = distance.
.if FC_COMPACT
        .include "constants.inc"
        .import _fc_dot_entry

fc_dot_inside:
        stx FC_ZP_ARG
        sty FC_ZP_ARG + 2
        sta FC_ZP_ARG + 4
        lda #0
        sta FC_ZP_ARG + 1
        sta FC_ZP_ARG + 3
        jmp _fc_dot_entry
.else
        .import _fc_dot_entry, _fc_dot_fast_entry
        .export _fc_dot_right_entry := _fc_dot_entry

fc_dot_inside := _fc_dot_fast_entry
.endif
