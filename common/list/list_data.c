/* Finding a field's bytes in the data area. The variables are static, and each argument is read
 * once, because cc65's stack would take most of the time. */
#include "list/interpreter.h"

typedef struct {
    uint16_t before, end;
} FC_ALIGNED block_header;

void *fc_list_found;
static size_t room, wanted;

/* Cuts the area short at the end of the block that holds the handle `wanted`, or to nothing. */
static void find_block(void)
{
    register const block_header *header;
    register size_t block = fc_list.blocks;

    do {
        header = (const block_header *)(fc_list.data + block * 4) - 1;
        if (wanted >= block) {
            fc_list.data_size = (size_t)header->end * 4;
            return;
        }
        block = header->before;
    } while (block);
    fc_list.data_size = 0;
}

void fc_list_find(uint16_t field)
{
    wanted = field;
    if (fc_list.blocks) {
        find_block();
    }
    if (!fc_list.data || fc_list.data_size / 4 < wanted) {
        fc_list_found = NULL;
        return;
    }
    room = wanted * 4;
    fc_list_found = fc_list.data + room;
    room = fc_list.data_size - room;
}

void *fc_list_need(size_t size)
{
    wanted = size;
    if (fc_list_found && room >= wanted) {
        return fc_list_found;
    }
    fc_list.status =
        fc_list_found && fc_list.blocks && fc_list.data_size ? FC_ERROR_HANDLE : FC_ERROR_DATA;
    return NULL;
}
