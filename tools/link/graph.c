#include "link/graph.h"
#include "link/link.h"
#include "objects/opcodes.h"
#include "support/failure.h"
#include <string.h>

#define MOST_DEPTH 400

/* An fc_ import with this ending means NAME_0 in the first bank, NAME_1 in the next, and so on. */
#define HERE "_here"

/* One with this ending means NAME if something else brings that in, and is otherwise 0. NAME is not
 * drawn into the importer's bank, so it must be of a unit that has one address. */
#define IF_LINKED "_if_linked"

static void node_free(gpointer data)
{
    node *item = data;

    g_array_unref(item->edges);
    g_ptr_array_unref(item->ties);
    g_ptr_array_unref(item->unread);
    g_free(item);
}

static void G_GNUC_PRINTF(3, 0)
    keep_failure(graph *all, gint code, const char *format, va_list arguments)
{
    if (!all->error) {
        all->error = g_error_new_valist(failure_quark(), code, format, arguments);
    }
}

void graph_fail(graph *all, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    keep_failure(all, FAILED_INPUT, format, arguments);
    va_end(arguments);
}

void graph_misfit(graph *all, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    keep_failure(all, LINK_DOES_NOT_FIT, format, arguments);
    va_end(arguments);
}

gboolean graph_is_sound(const graph *all, GError **error)
{
    if (all->error) {
        g_propagate_error(error, g_error_copy(all->error));
    }
    return !all->error;
}

/* A name as C spells it. */
static const char *plain(const char *name)
{
    return name + (*name == '_');
}

graph *graph_new(const GPtrArray *objects)
{
    graph *all = g_new(graph, 1);

    *all = (graph){.own = object_new("the linker"),
                   .exports = g_hash_table_new(g_str_hash, g_str_equal),
                   .nodes_by_unit = g_hash_table_new(NULL, NULL),
                   .nodes = g_ptr_array_new_with_free_func(node_free),
                   .left_out = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    EACH (object, module, objects) {
        EACH (label, export, module->exports) {
            const label *rival = g_hash_table_lookup(all->exports, export->name);

            if (!rival) {
                g_hash_table_insert(all->exports, (gpointer) export->name, export);
            } else if (!module->is_member) {
                graph_fail(all, "%s: %s is also defined in %s", module->name, plain(export->name),
                           rival->owner->name);
            }
        }
    }
    return all;
}

void graph_free(graph *all)
{
    g_hash_table_unref(all->exports);
    g_hash_table_unref(all->nodes_by_unit);
    g_hash_table_unref(all->left_out);
    g_ptr_array_unref(all->nodes);
    object_free(all->own);
    g_clear_error(&all->error);
    g_free(all);
}

void graph_define(graph *all, const char *name, int32_t number)
{
    term *value = object_add_term(all->own, (term){.op = TERM_NUMBER, .number = number});
    label *defined = g_hash_table_lookup(all->exports, name);

    if (!defined || defined->owner != all->own) {
        defined = object_add_label(all->own, all->own->exports, name, NULL);
        g_hash_table_replace(all->exports, (gpointer)defined->name, defined);
    }
    defined->value = value;
}

gboolean object_is_foreign(const object *module)
{
    return module->is_member && !g_str_has_prefix(module->name, "electron-") &&
           !g_str_has_prefix(module->name, "common-");
}

gboolean object_is_portable(const object *module)
{
    return module->is_compiled &&
           !(module->is_member && g_str_has_prefix(module->name, "electron-"));
}

uint32_t node_address(const node *item, uint32_t place)
{
    return item
        ->address[item->places & IN(place)  ? place
                  : item->places & IN(MAIN) ? (uint32_t)MAIN
                                            : (uint32_t)MAX(g_bit_nth_lsf(item->places, -1), 0)];
}

/* A program's own names may end in any way. */
static gboolean is_marked(const char *name, const char *ending)
{
    return g_str_has_prefix(plain(name), "fc_") && g_str_has_suffix(name, ending);
}

static const term *meaning(const graph *all, const char *name, uint32_t place)
{
    g_autofree char *meant = NULL;

    if (is_marked(name, HERE)) {
        meant = g_strdup_printf("%.*s_%u", (int)(strlen(name) - strlen(HERE)), name, place);
    } else if (is_marked(name, IF_LINKED)) {
        meant = g_strndup(name, strlen(name) - strlen(IF_LINKED));
    }
    const label *found = g_hash_table_lookup(all->exports, meant ? meant : name);

    return found ? found->value : NULL;
}

static gboolean evaluate(const graph *all, const term *value, uint32_t place, uint32_t depth,
                         int64_t *result)
{
    int64_t left = 0, right = 0;

    *result = 0;
    if (!value || depth > MOST_DEPTH) {
        return FALSE;
    }
    if (value->op == TERM_NUMBER) {
        *result = value->number;
        return TRUE;
    }
    if (value->op == TERM_IMPORT) {
        return evaluate(all, meaning(all, value->import, place), place, depth + 1, result) ||
               is_marked(value->import, IF_LINKED);
    }
    if (value->op == TERM_UNIT) {
        const node *item = g_hash_table_lookup(all->nodes_by_unit, value->start);

        *result = place != NOWHERE && item ? node_address(item, place) : 0;
        return place == NOWHERE || (item && item->places);
    }
    return evaluate(all, value->left, place, depth + 1, &left) &&
           (!value->right || evaluate(all, value->right, place, depth + 1, &right)) &&
           term_apply(value->op, left, right, result);
}

gboolean graph_value(const graph *all, const term *value, uint32_t place, int64_t *result)
{
    return evaluate(all, value, place, 0, result);
}

uint32_t graph_address(const graph *all, const char *name, uint32_t place)
{
    int64_t address;

    return graph_value(all, meaning(all, name, place), place, &address) ? address : 0;
}

/* Lists the units whose addresses a term uses. Returns the first name that means nothing. */
static const char *find_units(const graph *all, const term *value, uint32_t depth, GPtrArray *found)
{
    if (!value || (value->op == TERM_IMPORT &&
                   (is_marked(value->import, HERE) || is_marked(value->import, IF_LINKED)))) {
        return NULL;
    }
    if (value->op == TERM_IMPORT) {
        const term *meant = meaning(all, value->import, NOWHERE);

        return meant && depth < MOST_DEPTH ? find_units(all, meant, depth + 1, found)
                                           : value->import;
    }
    if (value->op == TERM_UNIT) {
        g_ptr_array_add(found, value->start);
    }
    const char *unknown = find_units(all, value->left, depth + 1, found);

    return unknown ? unknown : find_units(all, value->right, depth + 1, found);
}

static node_kind kind_of(const unit *part)
{
    static const struct {
        const char *prefix;
        node_kind kind;
    } kinds[] = {{"RODATA", TABLE},      {"PAGES", TABLE},         {"DATA", DATA},
                 {"BSS", BSS},           {"WORKSPACE", WORKSPACE}, {"LOWBSS", LOW_BSS},
                 {"ZEROPAGE", ZERO_PAGE}};

    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (g_str_has_prefix(part->segment, kinds[i].prefix)) {
            return kinds[i].kind;
        }
    }
    return CODE;
}

/* An assembler source of the user's may keep data among its code, and so gets no gate. */
static use use_of(const node *from, const fixup *at, const unit *target, gboolean is_alone)
{
    const gboolean is_operand = from->kind == CODE && at->size == 2 && at->opcode != 0;
    const gboolean is_routine = is_alone && target && kind_of(target) == CODE && !at->is_signed;

    if (is_operand) {
        return is_routine && (at->opcode == JSR || at->opcode == JMP) ? BY_CALL : BY_OPERAND;
    }
    if (at->is_signed) {
        return BY_OPERAND;
    }
    const object *owner = from->part->owner;

    /* cc65's library keeps addresses of its routines in variables, which every bank shares. */
    return is_routine &&
                   (object_is_portable(owner) ||
                    (object_is_foreign(owner) && from->kind == DATA)) &&
                   (target->owner->is_compiled || target->owner->is_member)
               ? BY_POINTER
               : BY_ADDRESS;
}

static void add_edges(graph *all, node *from, const fixup *at, gboolean lists_handlers)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    const term *value = at->value;

    if (value && (value->op == TERM_LOW_BYTE || value->op == TERM_HIGH_BYTE)) {
        value = value->left;
    }
    if (value && value->op == TERM_IMPORT &&
        ((lists_handlers && g_hash_table_contains(all->left_out, value->import)) ||
         (all->unused && g_strv_contains(all->unused, value->import)))) {
        value = meaning(all, "_fc_left_out", NOWHERE);
    }
    const char *unknown = find_units(all, value, 0, found);

    if (unknown) {
        graph_fail(all, "%s: %s is not defined", from->part->owner->name, plain(unknown));
        return;
    }
    EACH (unit, target, found) {
        int64_t offset;

        graph_value(all, value, NOWHERE, &offset);
        edge added = {target, NULL, (int32_t)offset, use_of(from, at, target, found->len == 1), at};

        /* The 6502 cannot jump through an address that lies across two pages. */
        if (added.how == BY_OPERAND && at->opcode == JMP_INDIRECT && offset % 2 == 0) {
            target->alignment = MAX(target->alignment, 2);
        }
        if (!all->is_outside || !all->is_outside(all->context, target, added.offset, added.how)) {
            added.to = graph_add(all, target);
        }
        g_array_append_val(from->edges, added);
    }
}

static unit *unit_named(const graph *all, const char *name)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();

    find_units(all, meaning(all, name, NOWHERE), 0, found);
    return found->len ? found->pdata[0] : NULL;
}

node *graph_add(graph *all, unit *part)
{
    node *item = g_hash_table_lookup(all->nodes_by_unit, part);

    if (!item) {
        const unit *handlers = unit_named(all, "_fc_handlers");
        const gboolean lists_handlers = handlers && part == handlers;

        item = g_new(node, 1);
        *item = (node){.part = part,
                       .kind = kind_of(part),
                       .edges = g_array_new(FALSE, FALSE, sizeof(edge)),
                       .ties = g_ptr_array_new(),
                       .unread = g_ptr_array_new()};
        g_hash_table_insert(all->nodes_by_unit, part, item);
        g_ptr_array_add(all->nodes, item);
        for (uint32_t i = 0; i < part->fixups->len; i++) {
            add_edges(all, item, &g_array_index(part->fixups, fixup, i), lists_handlers);
        }
    }
    return item;
}

node *graph_want(graph *all, const char *name)
{
    unit *part = unit_named(all, name);

    if (!part) {
        graph_fail(all, "%s is not defined", plain(name));
        part = object_add_unit(all->own, "CODE");
    }
    return graph_add(all, part);
}

gboolean graph_lacks_part(const graph *all, const object *module)
{
    EACH (unit, part, module->units) {
        if (part->fixups->len && !g_hash_table_contains(all->nodes_by_unit, part)) {
            return TRUE;
        }
    }
    return FALSE;
}

node *graph_find(const graph *all, const char *name, int32_t *offset)
{
    int64_t value;

    if (offset) {
        graph_value(all, meaning(all, name, NOWHERE), NOWHERE, &value);
        *offset = (int32_t)value;
    }
    return g_hash_table_lookup(all->nodes_by_unit, unit_named(all, name));
}
