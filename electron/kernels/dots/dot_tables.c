/* The tables that dot.h describes. */
#include "kernels/dots/dot.h"

#define EIGHT_DASHES DASHES, DASHES, DASHES, DASHES, DASHES, DASHES, DASHES, DASHES

/* The low bytes of a cell's rows come round again every four cells. */
#define NEAR_ROWS(top) top, top, top + 1, top + 2, top + 3, top + 4, top + 5, top + 6
#define NEAR_CELL(low) NEAR_ROWS(low + FC_COMPACT)
#define FOUR_CELLS NEAR_CELL(0x00), NEAR_CELL(0x40), NEAR_CELL(0x80), NEAR_CELL(0xC0)

/* clang-format off */
#pragma rodata-name("PAGES")
/* clang-format on */

const uint8_t fc_dashes[] = {EIGHT_DASHES, EIGHT_DASHES, EIGHT_DASHES, EIGHT_DASHES};
const uint8_t fc_near_row_low[] = {FOUR_CELLS, FOUR_CELLS, FOUR_CELLS, FOUR_CELLS,
                                   FOUR_CELLS, FOUR_CELLS, FOUR_CELLS, FOUR_CELLS};
