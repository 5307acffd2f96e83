; The tables by row and column that screen.h describes. Inline assembly has no .repeat, and cc65's
; preprocessor cannot stand in for it.

        .include "constants.inc"
        .export _fc_row_low, _fc_row_high, _fc_columns

ROWS_START = FC_COMPACT * FC_SCREEN_START

.define IN_CELL(position) position .mod FC_CELL_BYTES
.define ROW_ADDRESS(row) ROWS_START + row / FC_CELL_BYTES * FC_ROW_BYTES + IN_CELL {row}

        .segment "PAGES"

_fc_row_low:
        .repeat FC_SCREEN_HEIGHT, row
        .lobytes ROW_ADDRESS {row}
        .endrepeat

_fc_row_high:
        .repeat FC_SCREEN_HEIGHT, row
        .hibytes ROW_ADDRESS {row}
        .endrepeat

_fc_columns:
        .repeat 256, column
        .byte column - IN_CELL {column}
        .endrepeat
