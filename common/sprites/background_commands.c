/* The list commands that save and restore backgrounds. */
#include "list/interpreter.h"
#include "sprites/sprite.h"

#define BACKGROUND ((fc_background_header *)fc_list_found)

/* Gives what fc_list_find has found, if that has room for a background of the size in fc_box at any
 * phase, and otherwise NULL. */
static void *need_room(void)
{
    if ((size_t)fc_box.width > FC_SCREEN_WIDTH || (size_t)fc_box.height > FC_SCREEN_HEIGHT) {
        fc_list.status = FC_ERROR_DATA;
        return NULL;
    }
    fc_box.width += FC_SPRITE_UNIT - FC_PIXEL_WIDTH;
    fc_box.masked = 0;
    return fc_list_need_strips(sizeof *BACKGROUND);
}

void fc_do_save(void)
{
    fc_box.width = fc_arg[2];
    fc_box.height = fc_arg[3];
    fc_list_find(fc_arg[4]);
    if (need_room()) {
        fc_box.x = fc_arg[0];
        fc_box.y = fc_arg[1];
        fc_box.width = fc_arg[2];
        fc_save(BACKGROUND, fc_box.x, fc_box.y, fc_box.width, fc_box.height);
    }
}

void fc_do_restore(void)
{
    if (!fc_list_data(fc_arg[0], sizeof *BACKGROUND)) {
        return;
    }
    fc_box.width = BACKGROUND->width;
    fc_box.height = BACKGROUND->height;
    if (need_room()) {
        fc_restore(BACKGROUND);
    }
}
