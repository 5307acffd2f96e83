/* Moves and copies a program's routines among its banks, so that few far calls are made.
 *
 * A piece is a routine with what must share its bank. Each step changes one piece's banks at
 * random, and stands unless it raises the cost by more than a threshold that falls to nothing. On
 * the way a bank may be over-full, at a price that rises. One such heat often settles far from the
 * best, however slowly it cools, so there are several, and the best layout that fits is kept. The
 * numbers are whole and the seed is fixed, so a link always gives the same result. */
#include "link/banks.h"
#include "objects/opcodes.h"

#define HEATS 8
#define ROUNDS 60        /* in a heat */
#define STEPS_A_PIECE 12 /* in a round */
#define WEIGHT_BITS 10   /* the coldest call costs as much as a kilobyte */
#define FIRST_THRESHOLD (INT64_C(600) << WEIGHT_BITS)
#define FIRST_PRICE 200 /* of a byte that its bank has no room for */
#define MARGIN_STEP 40  /* bytes of each bank, for gaps that nothing fits */
#define TRIES 4

typedef struct {
    GPtrArray *nodes;
    uint32_t banks, needed; /* sets of banks: where it is, and where it must be */
    gboolean is_single;
} piece;

typedef struct {
    bank_plan *plan;
    GArray *pieces, *calls;
    uint32_t doubled; /* copies of what must be single */
} search;

static void count_node(search *state, node *item, uint32_t bank, int32_t change)
{
    const gboolean was_there = item->holders[bank] > 0;

    item->holders[bank] += change;
    if (was_there != (item->holders[bank] > 0)) {
        item->places ^= IN(bank);
        state->plan->used[bank] += change * item->part->size;
        if (item->is_single && !item->is_escaping && (item->places & ~IN(bank))) {
            state->doubled += change;
        }
    }
}

static void put_piece(search *state, piece *moved, uint32_t banks)
{
    for (uint32_t bank = 0; bank < state->plan->count; bank++) {
        for (uint32_t i = 0; ((banks ^ moved->banks) & IN(bank)) && i < moved->nodes->len; i++) {
            count_node(state, moved->nodes->pdata[i], bank, banks & IN(bank) ? 1 : -1);
        }
    }
    moved->banks = banks;
}

/* Adds the bytes of their gates to `reserved`, unless that is NULL. */
static uint32_t far_weight(const search *state, uint32_t *reserved)
{
    uint32_t weight = 0;

    for (uint32_t i = 0; i < state->calls->len; i++) {
        const weighed_call *call = &g_array_index(state->calls, weighed_call, i);
        const uint32_t served = call->way->to->places;

        if (!(served & IN(MAIN)) && (call->from->places & IN_BANKS & ~served)) {
            weight += call->weight;
            if (reserved) {
                *reserved += JUMP_BYTES;
            }
        }
    }
    return weight;
}

/* Gives the cost of the far calls and, to break ties, of the bytes. `excess` gets the bytes that
 * have no room. */
static int64_t cost_of(const search *state, uint32_t *excess)
{
    const bank_plan *plan = state->plan;
    uint32_t reserved = plan->reserved;
    int64_t cost = (int64_t)far_weight(state, &reserved) << WEIGHT_BITS;

    *excess = state->doubled * FC_ROM_BYTES;
    for (uint32_t bank = 0; bank < plan->count; bank++) {
        cost += plan->used[bank];
        *excess += MAX(plan->used[bank] + reserved, FC_ROM_BYTES) - FC_ROM_BYTES;
    }
    return cost;
}

static void put_pieces(search *state, const uint32_t *banks)
{
    for (uint32_t i = 0; i < state->pieces->len; i++) {
        put_piece(state, &g_array_index(state->pieces, piece, i), banks[i]);
    }
}

/* Leaves the best layout that it has found to fit, and says whether there was one. */
static gboolean anneal(search *state, GRand *dice)
{
    const uint32_t count = state->pieces->len;
    g_autofree uint32_t *best = g_new0(uint32_t, count);
    int64_t threshold = FIRST_THRESHOLD, price = FIRST_PRICE, least = INT64_MAX;
    uint32_t excess;
    int64_t cost = cost_of(state, &excess);

    for (uint32_t step = 1; step <= HEATS * ROUNDS * STEPS_A_PIECE * count; step++) {
        piece *moved = &g_array_index(state->pieces, piece, g_rand_int(dice) % count);
        const uint32_t old = moved->banks, bank = IN(g_rand_int(dice) % state->plan->count);
        const uint32_t banks =
            moved->needed | (moved->is_single || g_rand_boolean(dice) ? bank : old ^ bank);
        uint32_t new_excess;

        if (banks && banks != old) {
            put_piece(state, moved, banks);
            const int64_t new_cost = cost_of(state, &new_excess);
            const int64_t rise = new_cost - cost + price * ((int64_t)new_excess - excess);

            if (rise > 0 && rise > threshold / (1 + g_rand_int(dice) % 16)) {
                put_piece(state, moved, old);
            } else {
                cost = new_cost;
                excess = new_excess;
            }
        }
        for (uint32_t i = 0; excess == 0 && cost < least && i < count; i++) {
            best[i] = g_array_index(state->pieces, piece, i).banks;
        }
        least = excess == 0 ? MIN(least, cost) : least;
        if (step % (ROUNDS * STEPS_A_PIECE * count) == 0) {
            threshold = FIRST_THRESHOLD;
            price = FIRST_PRICE;
        } else if (step % (STEPS_A_PIECE * count) == 0) {
            threshold -= threshold / 9;
            price += price / 9;
        }
    }
    if (least != INT64_MAX) {
        put_pieces(state, best);
    }
    return least != INT64_MAX;
}

static void piece_clear(gpointer data)
{
    g_ptr_array_unref(((piece *)data)->nodes);
}

static gboolean is_in_piece(const search *state, const node *item)
{
    for (uint32_t i = 0; i < state->pieces->len; i++) {
        if (g_ptr_array_find(g_array_index(state->pieces, piece, i).nodes, item, NULL)) {
            return TRUE;
        }
    }
    return FALSE;
}

/* The banks must be empty. `placed` has each node's earlier banks, and `fixed` those that it is in
 * as a fixture. Routines come first, and then whatever none of them brings along. */
static void find_pieces(search *state, const uint32_t *placed, const uint32_t *fixed)
{
    const bank_group *first = state->plan->groups->pdata[0];

    for (uint32_t pass = 0; pass < 2; pass++) {
        EACH (node, item, state->plan->all->nodes) {
            const gboolean is_first = g_ptr_array_find(first->roots, item, NULL);
            const gboolean is_routine = item->kind == CODE && !item->is_local;

            if (!(placed[item_index] & IN_BANKS) || fixed[item_index] ||
                is_routine != (pass == 0) ||
                ((!is_routine || item->is_single) && !is_first && is_in_piece(state, item))) {
                continue;
            }
            const piece found = {banks_companions(state->plan, item), placed[item_index] & IN_BANKS,
                                 is_first ? IN(0) : 0, item->is_single};

            g_array_append_val(state->pieces, found);
        }
    }
}

static uint32_t *copy_places(const graph *all)
{
    uint32_t *places = g_new(uint32_t, all->nodes->len);

    EACH (node, item, all->nodes) {
        places[item_index] = item->places & IN_BANKS;
    }
    return places;
}

uint32_t banks_refine(bank_plan *plan, uint32_t given_gates)
{
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(piece));
    g_autoptr(GArray) calls = heat_of_calls(plan->all);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autofree uint32_t *placed = copy_places(plan->all);
    search state = {plan, pieces, calls, 0};
    uint32_t excess;
    const int64_t first_cost = cost_of(&state, &excess);

    g_array_set_clear_func(pieces, piece_clear);
    banks_empty(plan);
    banks_place_fixtures(plan);
    g_autofree uint32_t *fixed = copy_places(plan->all);

    banks_empty(plan);
    find_pieces(&state, placed, fixed);
    banks_place_fixtures(plan);
    EACH (node, item, plan->all->nodes) {
        for (uint32_t bank = 0; bank < plan->count; bank++) {
            item->holders[bank] = (fixed[item_index] & IN(bank)) != 0;
        }
    }
    for (uint32_t i = 0; i < pieces->len; i++) {
        piece *each = &g_array_index(pieces, piece, i);
        const uint32_t banks = each->banks;

        each->banks = 0;
        put_piece(&state, each, banks);
    }
    plan->reserved = ROM_HEADER_END - FC_ROM_START + given_gates * JUMP_BYTES;
    for (uint32_t try = 0; try < TRIES; try++, plan->reserved += MARGIN_STEP) {
        g_ptr_array_set_size(plan->gates, (gint)given_gates);
        if (anneal(&state, dice) && cost_of(&state, &excess) < first_cost && banks_lay_out(plan)) {
            return far_weight(&state, NULL);
        }
    }
    g_ptr_array_set_size(plan->gates, (gint)given_gates);
    banks_fit(plan);
    return far_weight(&state, NULL);
}
