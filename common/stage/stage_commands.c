/* The list commands of <facet/stage.h> that change the picture's parts. */
#include "list/interpreter.h"
#include "sprites/sprite.h"
#include "stage/stage.h"

void fc_do_scroll(void)
{
    fc_scroll(fc_arg[0], fc_arg[1]);
}

void fc_do_actor(void)
{
    if (fc_list_sprite(fc_arg[1]) && (size_t)fc_arg[0] < FC_ACTORS) {
        fc_actor((uint8_t)fc_arg[0], fc_list_found, fc_arg[2], fc_arg[3]);
    }
}

void fc_do_hide(void)
{
    if ((size_t)fc_arg[0] < FC_ACTORS) {
        fc_hide((uint8_t)fc_arg[0]);
    }
}

/* The cells end before the tiles start, and the tiles inside the data area. That holds at most
 * 32 KB on the Electron, so no sum there that fits it has overflowed. */
static uint8_t is_whole(register const fc_tilemap_header *map)
{
    static size_t start;

    start = map->tiles * (size_t)4;
    if (map->tiles < sizeof *map / 4 || map->tiles > fc_list.data_size / 4 || !map->rows ||
        map->columns > (start - sizeof *map) / map->rows) {
        fc_list.status = FC_ERROR_DATA;
        return 0;
    }
    start += (map->tile_count + 3) & ~3;
    return fc_list_need(start + (size_t)FC_TILE_BYTES(map->tile_size) * (map->tile_count + 1)) !=
           NULL;
}

void fc_do_tilemap(void)
{
    register const fc_tilemap_header *map = fc_list_data(fc_arg[0], sizeof *map);

    if (!map || (fc_list.status = fc_tilemap(map)) != FC_OK) {
        return;
    }
    if (is_whole(map)) {
        fc_stage.can_change = 1;
    } else {
        fc_tilemap(NULL);
    }
}
