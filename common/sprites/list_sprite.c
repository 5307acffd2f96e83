/* Checks that a sprite or a background lies inside a list's data area. */
#include "list/interpreter.h"
#include "sprites/sprite.h"

void *fc_list_need_strips(size_t header_bytes)
{
    static size_t count;

    count = FC_STRIP_COUNT((size_t)fc_box.width, fc_box.height);
    if (fc_box.masked) {
        count *= 2;
    }
    return fc_list_need(count * FC_STRIP_BYTES((size_t)fc_box.width, fc_box.height) + header_bytes);
}

#define SPRITE ((const fc_sprite_header *)fc_list_found)

const void *fc_list_sprite(uint16_t field)
{
    if (!fc_list_data(field, sizeof *SPRITE) ||
        (fc_list.status = fc_open_sprite(SPRITE)) != FC_OK ||
        !fc_list_need_strips(fc_box.strips - (const uint8_t *)SPRITE)) {
        return NULL;
    }
    if (SPRITE->format & FC_SPRITE_FAST) {
        return fc_list_need(((const fc_sprite_parts *)(SPRITE + 1))->size);
    }
    return SPRITE;
}
