/* The display-list interpreter's state, and what a command's handler may use. */
#ifndef FACET_INTERPRETER_H
#define FACET_INTERPRETER_H

#include "backend.h"

typedef struct {
    const uint8_t *records; /* the current run's first record */
    uint16_t count;
    uint8_t opcode;
    uint8_t size;     /* of one record */
    uint8_t batch;    /* whether the handler takes the whole run */
    fc_status status; /* a handler reports an error by storing it here */
    uint8_t *data;
    size_t data_size;
    uint16_t blocks; /* the handle of the area's last block, or 0 if it is all one */
} fc_list_state;

extern fc_list_state fc_list;

/* An fc_do_ handler finds one record's fields in fc_arg. An fc_batch_ handler draws fc_list.count
 * records from fc_list.records, and changes neither. Fields may hold any 16-bit value. */
#define FC_COMMAND(NAME, name, fields, syntax) void fc_do_##name(void);
#define FC_BATCH_COMMAND(NAME, name, fields, syntax) void fc_batch_##name(void);
#include <facet/commands.def>
#undef FC_BATCH_COMMAND
#undef FC_COMMAND

/* Those, by FC_OPCODE_INDEX. */
extern void (*const fc_handlers[])(void);

/* The `size` bytes that a field names in the data area. If they are not all inside it, the result
 * is NULL and the list stops with FC_ERROR_DATA.
 *
 * BASIC's area has its variables between the blocks, so there they must lie in one block, or the
 * error is FC_ERROR_HANDLE; fc_list.data_size is left at that block's end. The word before a block
 * holds two handles: the block before, and its end. */
#define fc_list_data(field, size) (fc_list_find(field), fc_list_need(size))

/* Its two steps. The second may be taken again, once a header has told the whole size. The first
 * leaves the address here, which saves a handler a variable. */
extern void *fc_list_found;
void fc_list_find(uint16_t field);
void *fc_list_need(size_t size);

/* The same for an array of points. */
const fc_point *fc_list_points(uint16_t field, uint16_t count);

/* fc_each_record for the current run. */
void fc_each_in_run(void (*handler)(void));

/* Each carries out the current run: as it stands, by way of the frame layer, and by whichever of
 * those is right. */
void fc_run_unframed(void);
void fc_run_framed(void);
void fc_run_command(void);

#endif
