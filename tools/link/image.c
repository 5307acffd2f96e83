#include "link/image.h"
#include "electron/include/facet/os.h"
#include "objects/opcodes.h"
#include <string.h>

#define BLANK 0xFF

ram_image image_reserve(graph *all)
{
    unit *part = object_add_unit(all->own, "RODATA");
    term *start = object_add_term(all->own, (term){.op = TERM_UNIT, .start = part});
    label *name = object_add_label(all->own, all->own->exports, "fc_ram_image", start);

    g_hash_table_replace(all->exports, (gpointer)name->name, name);
    graph_define(all, "fc_ram_start", 0);
    graph_define(all, "fc_ram_size", 0);
    graph_want(all, "fc_unpack");
    return (ram_image){graph_add(all, part), 0, 0};
}

void image_size(graph *all, const ram_image *image)
{
    unit *part = image->holder->part;

    part->size = image->end - image->start;
    g_byte_array_set_size(part->bytes, part->size);
    graph_define(all, "fc_ram_start", (int32_t)image->start);
    graph_define(all, "fc_ram_size", (int32_t)part->size);
}

static void store(uint8_t *bytes, uint32_t size, int64_t value)
{
    for (uint32_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}

/* The address to which a use leads, if that is not simply its target's. Otherwise 0. */
static uint32_t diversion(const bank_plan *plan, const bank_plan *roms, const edge *way,
                          uint32_t place)
{
    if (!way->to) {
        return gate_find(roms, way->part, way->offset)->address;
    }
    if (plan && edge_needs_gate(plan, way, place)) {
        return gate_find(plan, way->part, way->offset)->address;
    }
    /* Either may lead to the stand-in for a routine that was left out. */
    return way->how == BY_POINTER || way->how == BY_CALL
               ? node_address(way->to, place) + way->offset
               : 0;
}

static void write_node(graph *all, const bank_plan *plan, const bank_plan *roms, const node *item,
                       uint32_t place, uint8_t *bytes)
{
    const unit *part = item->part;

    if (part->size > 0) {
        memcpy(bytes, part->bytes->data, part->size);
    }
    for (uint32_t i = 0; i < part->fixups->len; i++) {
        const fixup *at = &g_array_index(part->fixups, fixup, i);
        const int64_t range = (int64_t)1 << 8 * at->size, least = at->is_signed ? -range / 2 : 0;
        int64_t value;
        gboolean is_known = graph_value(all, at->value, place, &value);

        EACH_EDGE (to, item) {
            const uint32_t address = to->at == at ? diversion(plan, roms, to, place) : 0;

            if (address) {
                is_known = TRUE;
                value = at->value->op == TERM_LOW_BYTE    ? address & UINT8_MAX
                        : at->value->op == TERM_HIGH_BYTE ? address >> 8
                                                          : address;
            }
            if (to->at == at && to->how == BY_OPERAND && at->size == 2 &&
                CHANGES_MEMORY(at->opcode) && value >= FC_ROM_START &&
                !(plan && plan->is_writable && to->to->is_single)) {
                graph_misfit(all,
                             "%s: it writes to its own code or constants, which lie in ROM: "
                             "move what changes to segment DATA",
                             part->owner->name);
            }
        }
        if (!is_known || (at->size < 4 && (value < least || value >= least + range))) {
            graph_fail(all, "%s: a value at byte %u of segment %s is out of range",
                       part->owner->name, at->offset, part->segment);
        }
        if (item->kind == CODE && at->size == 2 && at->opcode == JMP_INDIRECT &&
            (uint8_t)value == UINT8_MAX) {
            graph_fail(all,
                       "%s: it jumps through &%04X, the last byte of a page, which a 6502 cannot: "
                       "move that by a byte",
                       part->owner->name, (uint32_t)value);
        }
        store(bytes + at->offset, at->size, value);
    }
    EACH (label, assertion, part->owner->assertions) {
        int64_t holds;

        if (graph_value(all, assertion->value, place, &holds) && !holds) {
            graph_fail(all, "%s: %s", part->owner->name, assertion->name);
        }
    }
}

static void write_place(graph *all, const bank_plan *plan, const bank_plan *roms, uint32_t place,
                        uint32_t start, uint32_t end, uint8_t *bytes)
{
    EACH (node, item, all->nodes) {
        const uint32_t address = item->address[place];

        if (item->kind <= DATA && (item->places & IN(place)) && address >= start && address < end) {
            write_node(all, plan, roms, item, place, bytes + address - start);
        }
    }
}

GBytes *image_of_main(graph *all, const bank_plan *plan, const bank_plan *roms, uint32_t start,
                      uint32_t end)
{
    uint8_t *bytes = g_malloc0(end - start + 1);

    write_place(all, plan, roms, MAIN, start, end, bytes);
    return g_bytes_new_take(bytes, end - start);
}

static void write_jump(uint8_t *bank, uint32_t address, uint8_t opcode, uint32_t target)
{
    store(bank + address - FC_ROM_START, JUMP_BYTES, opcode | target << 8);
}

static void write_gates(const bank_plan *plan, uint32_t index, uint8_t *bank)
{
    EACH (gate, way, plan->gates) {
        const uint32_t target = node_address(way->to, index) + way->offset;
        g_autofree char *far = g_strdup_printf("fc_far_to_%d", g_bit_nth_lsf(way->to->places, -1));

        if (!(way->to->places & (IN(index) | IN(MAIN)))) {
            write_jump(bank, way->address, JSR, graph_address(plan->all, far, index));
        } else if (target != way->address) {
            write_jump(bank, way->address, JMP, target);
        }
    }
}

static void write_header(const graph *all, uint32_t index, const char *title, uint8_t *bank)
{
    g_autofree char *text =
        g_strdup_printf("%s|%d.%d|(C)Facet|", title, FC_VERSION_MAJOR, FC_VERSION_MINOR);
    const size_t length = strlen(text), first = OS_ROM_TITLE - FC_ROM_START;

    memset(bank, 0, ROM_HEADER_END - FC_ROM_START);
    write_jump(bank, OS_ROM_SERVICE, JMP,
               graph_address(all, index ? "fc_later_service" : "fc_service", index));
    bank[OS_ROM_TYPE - FC_ROM_START] = OS_SERVICE_ROM_TYPE;
    bank[OS_ROM_COPYRIGHT - FC_ROM_START] = first + (strstr(text, "|(C)") - text);
    bank[OS_ROM_VERSION - FC_ROM_START] = FC_ROM_VERSION;
    memcpy(bank + first, g_strdelimit(text, "|", '\0'), length);
}

static char *list_symbols(const graph *all, uint32_t place)
{
    GString *text = g_string_new(NULL);
    g_autoptr(GPtrArray) owners = g_ptr_array_new();

    g_ptr_array_add(owners, all->own);
    EACH (node, item, all->nodes) {
        if ((item->places & IN(place)) && !g_ptr_array_find(owners, item->part->owner, NULL)) {
            g_ptr_array_add(owners, item->part->owner);
        }
    }
    EACH (object, owner, owners) {
        const uint32_t exported = owner->exports->len;

        for (uint32_t i = 0; i < exported + owner->labels->len; i++) {
            const label *name =
                i < exported ? owner->exports->pdata[i] : owner->labels->pdata[i - exported];
            const term *base = name->value;
            int64_t value;

            while (base && base->left) {
                base = base->left;
            }
            const node *item = base ? g_hash_table_lookup(all->nodes_by_unit, base->start) : NULL;

            if ((item ? item->places & IN(place) : place == MAIN) &&
                graph_value(all, name->value, place, &value)) {
                g_string_append_printf(text, "al %06X .%s\n", (uint16_t)value, name->name);
            }
        }
    }
    return g_string_free(text, FALSE);
}

gboolean image_add_banks(linked *result, const bank_plan *plan, const ram_image *image,
                         const char *title, uint8_t kind, uint32_t screen, GError **error)
{
    graph *all = plan->all;
    uint8_t *banks[ROM_MOST_BANKS];
    uint32_t hash = 0;

    write_place(all, plan, NULL, MAIN, image->start, image->end, image->holder->part->bytes->data);
    for (uint32_t index = 0; index < plan->count; index++) {
        g_autofree char *own_title = index == 0 ? g_strdup(title)
                                     : index == 1 && kind == ROM_IS_LIBRARY
                                         ? g_strconcat(title, " 3D", NULL)
                                         : g_strdup_printf("%s %u", title, index + 1);
        uint8_t *bank = banks[index] = memset(g_malloc(FC_ROM_BYTES), BLANK, FC_ROM_BYTES);

        write_header(all, index, own_title, bank);
        write_place(all, plan, NULL, index, FC_ROM_START, FC_ROM_START + FC_ROM_BYTES, bank);
        write_gates(plan, index, bank);
        write_jump(bank, ROM_START_PROGRAM, JMP, graph_address(all, "fc_start_banked", index));
        bank[ROM_INDEX - FC_ROM_START] = index;
        bank[ROM_COUNT - FC_ROM_START] = plan->count;
        bank[ROM_KIND - FC_ROM_START] = kind;
        bank[ROM_SCREEN - FC_ROM_START] = screen;
        bank[ROM_WRITES_ITSELF - FC_ROM_START] = plan->is_writable;
        g_ptr_array_add(result->banks, g_bytes_new_take(bank, FC_ROM_BYTES));
        g_ptr_array_add(result->bank_symbols, list_symbols(all, index));
        hash = hash * 31 + g_bytes_hash(result->banks->pdata[index]);
    }
    /* Neither blank memory nor a spoilt signature, which is even, must pass for the build's. */
    for (uint32_t index = 0; index < plan->count; index++) {
        store(banks[index] + ROM_BUILD_ID - FC_ROM_START, 2, ((hash ^ hash >> 16) & INT16_MAX) | 1);
    }
    return graph_is_sound(all, error);
}

uint8_t link_header_byte(GBytes *bank, uint32_t address)
{
    static const char mark[] = "(C)Facet";
    const uint8_t *header = g_bytes_get_region(bank, 1, 0, ROM_HEADER_END - FC_ROM_START);

    return header && memmem(header, ROM_BUILD_ID - FC_ROM_START, mark, sizeof mark)
               ? header[address - FC_ROM_START]
               : 0;
}

static gint by_text(gconstpointer first, gconstpointer second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static char *draw_map(const graph *all)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

    EACH (node, item, all->nodes) {
        for (uint32_t place = 0; place < PLACES; place++) {
            g_autofree char *bank = g_strdup_printf("bank %u", place + 1);

            if ((item->places & IN(place)) && item->part->size > 0) {
                g_ptr_array_add(lines,
                                g_strdup_printf("%-6s  &%04X %5u  %s  %s\n",
                                                place == MAIN ? "main" : bank, item->address[place],
                                                item->part->size, item->part->owner->name,
                                                item->part->segment));
            }
        }
    }
    g_ptr_array_sort(lines, by_text);
    g_ptr_array_add(lines, NULL);
    return g_strjoinv("", (char **)lines->pdata);
}

linked *image_describe(const graph *all, GError **error)
{
    if (!graph_is_sound(all, error)) {
        return NULL;
    }
    linked *result = g_new0(linked, 1);

    result->banks = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    result->bank_symbols = g_ptr_array_new_with_free_func(g_free);
    result->symbols = list_symbols(all, MAIN);
    result->map = draw_map(all);
    return result;
}

char *image_bytes_left(const bank_plan *plan)
{
    GString *text = g_string_new(NULL);

    for (uint32_t bank = 0; bank < plan->count; bank++) {
        g_string_append_printf(text, "%s%u", bank ? " + " : "",
                               FC_ROM_BYTES - (ROM_HEADER_END - FC_ROM_START) - plan->used[bank] -
                                   plan->gates->len * JUMP_BYTES);
    }
    return g_string_free(text, FALSE);
}
