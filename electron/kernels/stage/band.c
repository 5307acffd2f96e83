/* Divides a box into bands of rows, and finds what lies in each. */
#include "kernels/screen/find_cell.h"
#include "kernels/stage/paint.h"

#define LEAST_WIDE_COLUMNS 8 /* a box this wide has bands that follow the rows of tiles */
#define MOST_CLEAR_ROWS 240

uint8_t fc_candidates[1 + FC_ACTORS];

/* Turns the rows in A, between some row and one end of its tile, into those between it and that end
 * of its run. The tile has `end_run` rows in the cell at that end. */
#define ROWS_BESIDE(end_run, label) \
    ZP(cmp, end_run);               \
    TO(bcc, label);                 \
    ZP(sbc, end_run);               \
    IMM(and, CELL_MASK);            \
    label:

#pragma optimize(push, off)

/* Makes the columns of actor X some of those that are composed. Changes A. */
static void crowd(void)
{
    ACTOR(lda, left);
    ZP(cmp, CROWD_LEFT);
    TO(bcs, have_left);
    ZP(sta, CROWD_LEFT);
have_left:
    ACTOR(lda, right);
    ZP(cmp, CROWD_END);
    TO(bcc, done);
    IMM(adc, 0);
    ZP(sta, CROWD_END);
done:;
}

/* Lists the actors that meet the band. The star is MOVER, or if there is none the first that is
 * found. The rest are the crowd, and so is a star whose blank rows do not reach both ends of the
 * band. */
static void find_actors(void)
{
    IMM(ldy, NOWHERE);
    ZP(sty, STAR);
    ZP(sty, STAR_LEFT);
    ZP(sty, CROWD_LEFT);
    OP(iny);
    ZP(sty, CROWD_END);
    STAGE(ldx, actor_count, 0);
next_actor:
    ZP(lda, BOX_RIGHT);
skip_actor:
    OP(dex);
    TO(bmi, found);
    ACTOR(cmp, left);
    TO(bcc, skip_actor);
    ACTOR(lda, right);
    ZP(cmp, BOX_LEFT);
    TO(bcc, next_actor);
    ZP(lda, BAND_BOTTOM);
    ACTOR(cmp, top);
    TO(bcc, next_actor);
    ACTOR(lda, bottom);
    ZP(cmp, BAND_TOP);
    TO(bcc, next_actor);
    OP(txa);
    OP(iny);
    ABS_Y(sta, fc_candidates, 0);
    ZP(cpx, MOVER);
    TO(beq, is_star);
    ZP(lda, MOVER);
    ZP(and, STAR);
    TO(bmi, is_star);
    CALL(jsr, crowd);
    TO(jmp, next_actor);
is_star:
    ZP(stx, STAR);
    TO(jmp, next_actor);

found:
    ZP(sty, CANDIDATES);
    ZP(ldx, STAR);
    TO(bmi, done);
    ACTOR(lda, top);
    OP(sec);
    ZP(sbc, BAND_TOP);
    TO(bcc, top_is_near);
    IMM(cmp, FC_BLANK_ROWS + 1);
    TO(bcs, no_star);
top_is_near:
    ZP(lda, BAND_BOTTOM);
    OP(sec);
    ACTOR(sbc, bottom);
    TO(bcc, bottom_is_near);
    IMM(cmp, FC_BLANK_ROWS + 1);
    TO(bcs, no_star);
bottom_is_near:
    ACTOR(lda, left);
    ZP(cmp, BOX_LEFT);
    TO(bcs, have_column);
    ZP(lda, BOX_LEFT);
have_column:
    ZP(sta, COLUMN);
    CALL(jsr, fc_aim_actor);
    TO(bcs, no_star);
    ZP(lda, COLUMN);
    ZP(sta, STAR_LEFT);
    ACTOR(ldy, right);
    OP(iny);
    ZP(sty, STAR_END);
done:
    OP(rts);
no_star:
    IMM(lda, NOWHERE);
    ZP(sta, STAR);
    CALL(jmp, crowd);
}

/* Chooses the rows of a wide box's band. One that starts a tile has 16, and then as many more
 * sixteens as come before any actor. Any other ends with its tile, or with the box.
 *
 * In:      A = the rows that are left, less 1; carry set
 * Out:     A = the band's, less 1; IS_WIDE
 * Changes: X */
static void choose_wide_rows(void)
{
    ZP(ror, IS_WIDE);
    ZP(sta, SPARE);
    ZP(ldx, START_Y);
    TO(bne, to_end_of_tile);
    IMM(cmp, FC_LARGE_TILE - 1);
    TO(bcc, to_end_of_tile);
    IMM(cmp, MOST_CLEAR_ROWS);
    TO(bcc, limited);
    IMM(lda, MOST_CLEAR_ROWS - 1);
limited:
    STAGE(ldx, actor_count, 0);
keep_rows:
    ZP(sta, SPARE);
next_actor:
    OP(dex);
    TO(bmi, round_down);
    ACTOR(lda, left);
    TO(bmi, next_actor);
    ACTOR(lda, bottom);
    ZP(cmp, BAND_TOP);
    TO(bcc, next_actor);
    ACTOR(lda, top);
    ZP(sbc, BAND_TOP);
    TO(bcc, two_cells);
    IMM(cmp, FC_LARGE_TILE);
    TO(bcc, two_cells);
    IMM(sbc, 1);
    ZP(cmp, SPARE);
    TO(bcc, keep_rows);
    TO(bcs, next_actor);
round_down:
    ZP(lda, SPARE);
    OP(sec);
    IMM(sbc, FC_LARGE_TILE - 1);
    IMM(ora, FC_LARGE_TILE - 1);
    OP(rts);
two_cells:
    IMM(lda, FC_LARGE_TILE - 1);
    OP(rts);
to_end_of_tile:
    ZP(lda, TILE_MASK);
    ZP(eor, START_Y);
    ZP(cmp, SPARE);
    TO(bcc, done);
    ZP(lda, SPARE);
done:;
}

void fc_start_band(void)
{
    ZP(lda, BAND_TOP);
    OP(clc);
    ZP(adc, ROW_PHASE);
    OP(tax);
    ACC(ror);
    ACC(lsr);
    ACC(lsr);
    ZP(bit, IS_SMALL);
    TO(bmi, have_tile_row);
    ACC(lsr);
have_tile_row:
    ZP(sta, FIRST_TILE_ROW);
    OP(txa);
    ZP(and, TILE_MASK);
    ZP(sta, START_Y);

    /* A = the band's rows, less 1. A box's width is under 128, which leaves IS_WIDE false. */
    OP(sec);
    ZP(lda, BOX_RIGHT);
    ZP(sbc, BOX_LEFT);
    ZP(sta, IS_WIDE);
    OP(tax);
    ZP(lda, BOX_BOTTOM);
    ZP(sbc, BAND_TOP);
    IMM(cpx, LEAST_WIDE_COLUMNS - 1);
    TO(bcs, wide);
    IMM(cmp, MOST_BAND_ROWS);
    TO(bcc, have_rows);
    IMM(lda, MOST_BAND_ROWS - 1);
    TO(bne, have_rows);
wide:
    CALL(jsr, choose_wide_rows);
have_rows:
    OP(tax);
    OP(clc);
    ZP(adc, BAND_TOP);
    ZP(sta, BAND_BOTTOM);
    OP(txa);
    ZP(adc, START_Y);
    OP(tay);
    ZP(and, TILE_MASK);
    ROWS_BESIDE(TILE_TOP_RUN, have_last_run);
    ZP(sta, LAST_RUN);
    OP(tya);
    OP(iny);
    ZP(sty, END_Y);
    OP(sec);
    ZP(sbc, LAST_RUN);
    ZP(sta, LAST_START);
    ZP(inc, LAST_RUN);
    ZP(lda, START_Y);
    ZP(cmp, LAST_START);
    TO(bcs, one_run);
    ZP(eor, TILE_MASK);
    ROWS_BESIDE(SKEW, have_first_run);
    OP(tax);
one_run:
    OP(inx);
    ZP(stx, FIRST_RUN);

    /* BASE = the row's address + the origin + 8 * BOX_LEFT - START_Y, with X as its high byte. */
    ZP(lda, BAND_TOP);
    OP(clc);
    ZP(adc, SKEW);
#if FC_COMPACT
    ZP(sta, BASE);
#endif
    INDEX_ROW();
    ZP(ldx, ORIGIN_HIGH);
    ZP(lda, BOX_LEFT);
    ACC(asl);
    ACC(asl);
    ACC(asl);
#if FC_COMPACT
    ZP(eor, BASE); /* these tables lack the row within its cell */
    IMM(and, ~CELL_MASK);
    ZP(eor, BASE);
#endif
    TO(bcc, add_origin);
    OP(inx);
    OP(clc);
add_origin:
    ZP(adc, ORIGIN_LOW);
    TO(bcc, take_start);
    OP(inx);
take_start:
    OP(sec);
    ZP(sbc, START_Y);
    TO(bcs, add_row);
    OP(dex);
add_row:
    OP(clc);
    ABS_Y(adc, ROW_LOW, 0);
    ZP(sta, BASE);
    OP(txa);
    ABS_Y(adc, ROW_HIGH, 0);
    ZP(sta, BASE + 1);
    CALL(jmp, find_actors);
}

#pragma optimize(pop)
