; Unrolled, these entries of dot_inside.c and dot_fast.c are other routines, which C cannot say.

.if !FC_COMPACT
        .import _fc_dot_entry, _fc_dot_fast_entry
        .export _fc_dot_inside := _fc_dot_fast_entry
        .export _fc_dot_right_entry := _fc_dot_entry
.endif
