/* The list commands that draw sprites. */
#include "list/interpreter.h"
#include "sprites/sprite.h"

void fc_do_sprite(void)
{
    if (fc_list_sprite(fc_arg[0])) {
        fc_sprite(fc_list_found, fc_arg[1], fc_arg[2]);
    }
}

void fc_do_opaque_sprite(void)
{
    if (fc_list_sprite(fc_arg[0])) {
        fc_opaque_sprite(fc_list_found, fc_arg[1], fc_arg[2]);
    }
}
