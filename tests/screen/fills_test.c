/* The kernels of filled shapes and text against their twins. */
#include "support/dice.h"
#include "support/screenshot.h"

#include <facet.h>
#include <math.h>

#define SEED 31
#define MOST_CORNERS 70
#define CROWD 40 /* corners whose edges outnumber the 6502's slots */

typedef struct {
    int32_t x, y, width, height;
} view;

static const view views[] = {
    {0, 0, 320, 256}, {32, 0, 256, 192}, {8, 3, 304, 250}, {104, 101, 24, 13}, {312, 255, 8, 1}};

/* Appends one shape to a scene. */
typedef void shape_maker(GString *text, const view *inside);

static target_id target_of(void **state)
{
    return GPOINTER_TO_UINT(*state);
}

/* In EOR mode every shape shows in the picture. In mode set each hides others, so there are fewer,
 * over a pattern that shows a stray store. */
static char *make_scene(shape_maker *make_shape, const view *inside, gboolean eor, int32_t count)
{
    GString *text = g_string_new("pattern 153 66 36 153 195 36 66 60\nfill_rect 0 0 320 256\n");

    g_string_append_printf(text, "dither 16\nview %d %d %d %d\nmode %s\n", inside->x, inside->y,
                           inside->width, inside->height, eor ? "eor" : "set");
    for (int32_t shape = eor ? count : count / 3; shape >= 0; --shape) {
        g_string_append_printf(text, "colour %d\n", between(0, eor ? 15 : 3) ? between(1, 255) : 0);
        if (between(0, 3) == 0) {
            g_string_append(text, "pattern");
            for (int32_t row = 0; row < 8; ++row) {
                g_string_append_printf(text, " %d", between(0, 255));
            }
            g_string_append_c(text, '\n');
        } else if (between(0, 1)) {
            g_string_append(text, "dither 16\n");
        }
        make_shape(text, inside);
    }
    return g_string_free(text, FALSE);
}

/* Each view and mode goes through asm, which the ROMs and the module answer, and one other way. */
static void assert_shapes_draw(void **state, const char *name, shape_maker *make_shape,
                               int32_t count)
{
    static const way others[] = {VIA_RAM, VIA_C, VIA_RAM, VIA_LIST};

    seed_dice(SEED);
    for (size_t index = 0; index < 2 * G_N_ELEMENTS(views); ++index) {
        const way ways[] = {VIA_ASM, others[(index + index / 2) % G_N_ELEMENTS(others)]};

        for (size_t turn = 0; turn < G_N_ELEMENTS(ways); ++turn) {
            g_autofree char *text = make_scene(make_shape, &views[index / 2], index % 2, count);

            assert_scene_draws(target_of(state), ways[turn], name, text);
        }
    }
}

static void append_shape(GString *text, const char *command, const fc_point *corners, int32_t count)
{
    g_string_append(text, command);
    for (int32_t corner = 0; corner < count; ++corner) {
        g_string_append_printf(text, " %d %d", corners[corner].x, corners[corner].y);
    }
    g_string_append_c(text, '\n');
}

/* Corners in a box of random proportions: tiny, tall, flat or large. The box lies inside the view,
 * or may stick out of it by `margin`. */
static void scatter(fc_point *corners, int32_t count, const view *inside, int32_t margin)
{
    static const int32_t sizes[] = {1, 3, 9, 30, 90, 400};
    const int32_t across = inside->width - 1 + 2 * margin, down = inside->height - 1 + 2 * margin;
    const int32_t any_width = sizes[between(0, 5)], any_height = sizes[between(0, 5)];
    const int32_t width = MIN(any_width, across), height = MIN(any_height, down);
    const int32_t left = between(0, across - width) - margin;
    const int32_t top = between(0, down - height) - margin;

    for (int32_t corner = 0; corner < count; ++corner) {
        corners[corner].x = left + between(0, width);
        corners[corner].y = top + between(0, height);
    }
}

/* On or beside an edge of the view, anywhere in range, or at its very limit. */
static int32_t awkward(int32_t size)
{
    const int32_t choices[] = {between(-2, 1),
                               size + between(-2, 1),
                               between(0, size),
                               between(-600, 900),
                               between(FC_COORD_MIN, FC_COORD_MAX),
                               between(0, 1) ? FC_COORD_MIN : FC_COORD_MAX};

    return choices[between(0, G_N_ELEMENTS(choices) - 1)];
}

static void scatter_anywhere(fc_point *corners, int32_t count, const view *inside)
{
    const gboolean far = between(0, 1);

    scatter(corners, count, inside, between(0, 20));
    for (int32_t corner = 0; far && corner < count; ++corner) {
        corners[corner].x = awkward(inside->width);
        corners[corner].y = awkward(inside->height);
    }
}

static void inner_triangle(GString *text, const view *inside)
{
    fc_point corners[3];

    scatter(corners, 3, inside, 0);
    append_shape(text, "triangle", corners, 3);
}

static void any_triangle(GString *text, const view *inside)
{
    fc_point corners[3];

    scatter_anywhere(corners, 3, inside);
    append_shape(text, "triangle", corners, 3);
}

/* Half are parallelograms where the fourth corner fits; the rest are often concave or crossed. */
static void any_quad(GString *text, const view *inside)
{
    fc_point corners[4];

    if (between(0, 5)) {
        scatter(corners, 4, inside, 0);
        if (between(0, 1)) {
            corners[3].x = CLAMP(corners[0].x - corners[1].x + corners[2].x, 0, inside->width - 1);
            corners[3].y = CLAMP(corners[0].y - corners[1].y + corners[2].y, 0, inside->height - 1);
        }
    } else {
        scatter_anywhere(corners, 4, inside);
    }
    append_shape(text, "quad", corners, 4);
}

static void any_polygon(GString *text, const view *inside)
{
    fc_point corners[MOST_CORNERS];
    int32_t count = between(1, 8);

    scatter_anywhere(corners, count, inside);
    if (between(0, 4) == 0) {
        const view strip = {0, 0, inside->width, MIN(inside->height, 12)};

        count = CROWD;
        scatter(corners, count, &strip, 3);
    }
    append_shape(text, "polygon", corners, count);
}

/* Corners round an ellipse, once or twice: convex, or a star, or ragged. */
static void round_polygon(GString *text, const view *inside)
{
    fc_point corners[MOST_CORNERS], box[2];
    const int32_t count = between(0, 9) ? between(3, 10) : between(11, MOST_CORNERS);
    const int32_t kind = between(0, 3), turns = between(0, 9) ? 1 : 2;
    const double start = between(0, 1) * between(0, 628) / 100.0, sense = between(0, 1) * 2 - 1;

    scatter(box, 2, inside, between(0, 3) ? 0 : 40);
    for (int32_t corner = 0; corner < count; ++corner) {
        const double angle = start + sense * 2 * G_PI * turns * corner / count;
        const double reach = kind == 0 && corner % 2 ? 0.2 : kind == 1 ? between(2, 5) / 10.0 : 0.5;

        corners[corner].x = lround(box[0].x + (box[1].x - box[0].x) * (0.5 + reach * cos(angle)));
        corners[corner].y = lround(box[0].y + (box[1].y - box[0].y) * (0.5 + reach * sin(angle)));
    }
    append_shape(text, "polygon", corners, count);
}

/* Text or a number, on whole cells or not, and often across an edge of the view. */
static void any_text(GString *text, const view *inside)
{
    const int32_t x = between(-60, inside->width + 1) & (between(0, 1) ? ~7 : ~0);
    const int32_t y = between(-9, inside->height + 1);

    if (between(0, 2)) {
        g_string_append_printf(text, "text %d %d \"", x,
                               between(0, 1) ? y : (y & ~7) - inside->y % 8);
        for (int32_t left = between(0, 5) ? between(0, 9) : 50; left; --left) {
            const int32_t code = between(' ', '~');

            g_string_append_unichar(text, code == '"' || code == '\\' ? 0xA3 : code);
        }
        g_string_append(text, "\"\n");
    } else {
        const int32_t bits = (int32_t)((uint32_t)between(0, 65535) << 16 | between(0, 65535));

        g_string_append_printf(text, "number %d %d %d %d\n", x, y, bits >> between(0, 31),
                               between(0, FC_MOST_DIGITS));
    }
}

static void any_rectangle(GString *text, const view *inside)
{
    fc_point corners[2];

    scatter_anywhere(corners, 2, inside);
    g_string_append_printf(text, "%s %d %d %d %d\n", between(0, 1) ? "rect" : "fill_rect",
                           MIN(corners[0].x, corners[1].x), MIN(corners[0].y, corners[1].y),
                           MIN(ABS(corners[0].x - corners[1].x) - !between(0, 9), FC_COORD_MAX),
                           MIN(ABS(corners[0].y - corners[1].y) - !between(0, 9), FC_COORD_MAX));
}

static void triangles_inside_the_view_match(void **state)
{
    assert_shapes_draw(state, "inner-triangles", inner_triangle, 90);
}

/* With corners at the sides of the view, its rows may be longer than the 6502's painters take. */
static void wide_triangle(GString *text, const view *inside)
{
    const int32_t top = between(0, inside->height - 1);
    const int32_t bottom = MIN(inside->height - 1, top + (between(0, 1) ? 9 : 90));
    fc_point corners[3];

    for (int32_t corner = 0; corner < 3; ++corner) {
        const int32_t inset = between(0, inside->width / 6);

        corners[corner].x = between(0, 1) ? inset : inside->width - 1 - inset;
        corners[corner].y = between(top, bottom);
    }
    append_shape(text, "triangle", corners, 3);
}

static void wide_triangles_match(void **state)
{
    seed_dice(SEED);
    for (gboolean eor = FALSE; eor <= TRUE; ++eor) {
        g_autofree char *text = make_scene(wide_triangle, &views[0], eor, 120);

        assert_scene_draws(target_of(state), VIA_ASM, "wide-triangles", text);
    }
}

static void clipped_triangles_match(void **state)
{
    assert_shapes_draw(state, "clipped-triangles", any_triangle, 20);
}

static void quads_match(void **state)
{
    assert_shapes_draw(state, "quads", any_quad, 30);
}

static void polygons_match(void **state)
{
    assert_shapes_draw(state, "polygons", any_polygon, 6);
}

static void round_polygons_match(void **state)
{
    assert_shapes_draw(state, "round-polygons", round_polygon, 21);
}

static void text_and_numbers_match(void **state)
{
    assert_shapes_draw(state, "text", any_text, 45);
}

/* The Electron chooses its first digit by a number's high bytes. */
static void numbers_match_either_side_of_each_change_of_length(void **state)
{
    static const int32_t edges[] = {10,       100,     1000,      39 << 8,   10000,
                                    1 << 16,  100000,  15 << 16,  1000000,   16 << 16,
                                    10000000, 1 << 24, 100000000, 1000000000};
    g_autoptr(GString) text = g_string_new(NULL);

    for (int32_t row = 0; row < (int32_t)G_N_ELEMENTS(edges); ++row) {
        g_string_append_printf(text, "number 0 %d %d 0\nnumber 96 %d %d 0\nnumber 200 %d %d 7\n",
                               8 * row, edges[row] - 1, 8 * row, edges[row], 8 * row, -edges[row]);
    }
    assert_scene_draws(target_of(state), VIA_ASM, "number-lengths", text->str);
}

/* Each style has its own loops on the 6502, for whole cells and for parts of them. */
static void text_on_cells_matches_in_every_colour_over_every_other(void **state)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (int32_t colour = 0; colour < 4; ++colour) {
        g_string_append_printf(text, "colour %d\nfill_rect %d 0 24 256\n", colour, 24 * colour);
    }
    for (int32_t style = 0; style < 8; ++style) {
        g_string_append_printf(text, "mode %s\ncolour %d\n", style < 4 ? "set" : "eor", style % 4);
        for (int32_t below = 0; below <= 11; below += 11) {
            g_string_append_printf(text, "text 0 %d \"Wg_#Wg_#Wg_#\"\n", 24 * style + below);
        }
    }
    assert_scene_draws(target_of(state), VIA_ASM, "text-styles", text->str);
    assert_scene_draws(target_of(state), VIA_RAM, "text-styles", text->str);
}

static void rectangles_match(void **state)
{
    assert_shapes_draw(state, "rectangles", any_rectangle, 24);
}

static void hard_triangles_match_in_every_order(void **state)
{
    static const fc_point triangles[][3] = {
        {{40, 40}, {40, 40}, {40, 40}},                      /* no area */
        {{10, 10}, {50, 90}, {30, 50}},                      /* on one line */
        {{0, 7}, {319, 7}, {100, 7}},                        /* on one row */
        {{3, 20}, {200, 20}, {90, 21}},                      /* one row tall */
        {{0, 30}, {319, 31}, {5, 31}},                       /* and across the screen */
        {{319, 40}, {19, 41}, {0, 42}},                      /* a step of over 255 */
        {{0, 50}, {300, 70}, {319, 76}},                     /* wide, but with short rows */
        {{0, 0}, {319, 3}, {1, 6}},                          /* rows that widen, */
        {{319, 9}, {0, 11}, {312, 14}},                      /* and narrow again, as fast */
        {{7, 15}, {319, 15}, {160, 17}},                     /* as they can */
        {{7, 80}, {247, 80}, {100, 90}},                     /* rows either side of the */
        {{7, 90}, {248, 90}, {100, 99}},                     /* longest that the 6502's */
        {{7, 100}, {249, 100}, {100, 109}},                  /* quick loop takes */
        {{-1, 110}, {319, 110}, {-1, 190}},                  /* clipped, with rows of many widths */
        {{320, 0}, {200, 255}, {-20, 0}},                    /* and the other way round */
        {{100, 0}, {101, 255}, {100, 255}},                  /* one column wide */
        {{-200, -55}, {55, 200}, {-200, 200}},               /* edges as large as a byte holds, */
        {{-200, -56}, {56, 199}, {60, -56}},                 /* a pixel wider, */
        {{400, 100}, {145, 356}, {400, 355}},                /* and a pixel taller */
        {{90, -1}, {140, 300}, {170, 256}},                  /* every row between two tall edges */
        {{210, -90}, {180, 99}, {240, 400}},                 /* one that goes on past a corner */
        {{-16384, -16384}, {16383, 16383}, {16383, 16382}},  /* a sliver between the limits */
        {{-16384, 16383}, {16383, -16384}, {16383, -16000}}, /* likewise, with some area */
        {{-16384, -16384}, {3, 250}, {-16384, 16383}},       /* a tip, after hidden rows */
        {{16383, -9000}, {315, 200}, {9000, 16383}},         /* the same on the right */
        {{-16384, -16384}, {16383, -16384}, {0, 16383}}};    /* the whole view */

    for (int32_t order = 0; order < 6; ++order) {
        g_autoptr(GString) text = g_string_new(order % 3 ? "mode eor\n" : "");

        for (size_t index = G_N_ELEMENTS(triangles); index--;) {
            const fc_point *from = triangles[index];
            const int32_t first = order / 2, second = (first + 1 + order % 2) % 3;
            const fc_point corners[] = {from[first], from[second], from[3 - first - second]};

            g_string_append_printf(text, "colour %zu\n", order % 3 || index % 2 ? index + 100 : 0);
            append_shape(text, "triangle", corners, 3);
        }
        assert_scene_draws(target_of(state), VIA_ASM, "hard-triangles", text->str);
        assert_scene_draws(target_of(state), order % 2 ? VIA_RAM : VIA_LIST, "hard-triangles",
                           text->str);
    }
}

static void clear_keeps_to_the_view(void **state)
{
    for (size_t index = 0; index < G_N_ELEMENTS(views); ++index) {
        g_autofree char *text = g_strdup_printf(
            "fill_rect 0 0 320 256\nview %d %d %d %d\nmode eor\ndither 5\nclear\n", views[index].x,
            views[index].y, views[index].width, views[index].height);

        assert_scene_draws(target_of(state), index % 2 ? VIA_RAM : VIA_ASM, "clear", text);
    }
}

static void dithers_and_rgb_match(void **state)
{
    g_autoptr(GString) text = g_string_new("view 8 3 304 250\n");

    seed_dice(SEED);
    for (int32_t level = 0; level <= FC_DITHER_SOLID; ++level) {
        g_string_append_printf(text, "colour 200\ndither %d\nfill_rect %d 1 15 20\n", level,
                               17 * level);
        g_string_append_printf(text, "rgb %d %d %d\nfill_rect %d 30 15 20\n", between(0, 255),
                               between(0, 255), between(0, 255), 17 * level);
        g_string_append_printf(text, "colour 9\ntriangle %d 60 %d 80 %d 70\n", 17 * level,
                               17 * level, 17 * level + 15);
    }
    assert_scene_draws_every_way(target_of(state), "dithers", text->str);
}

static void floods_match(void **state)
{
    static const char text[] = "view 8 3 304 60\ncircle 40 30 25\nline 0 50 303 2\n"
                               "text 200 30 \"B8%\"\nrect 100 10 31 40\ndither 6\nflood 303 59\n"
                               "colour 6\npattern 1 2 4 8 16 32 64 128\nflood 41 20\n"
                               "mode eor\ndither 16\nflood 100 11 16\nflood 0 0\nflood 304 0\n";

    assert_scene_draws_every_way(target_of(state), "floods", text);
}

/* Each strip is a view of its own, so that runs meet its sides at every place in a word. The specks
 * make islands, and a pattern leaves pixels of the old colour among those that it has filled. */
static void floods_among_specks_and_lines_match(void **state)
{
    static const char *const inks[] = {"mode set\ndither 16", "mode set\ndither 9",
                                       "mode eor\ndither 16",
                                       "mode eor\npattern 1 254 60 153 85 15 226 113"};
    const int32_t step = target_of(state) == ARCHIMEDES ? 1 : 8;
    g_autoptr(GString) text = g_string_new(NULL);

    seed_dice(SEED);
    for (int32_t strip = 0; strip < 16; ++strip) {
        const int32_t left = strip % 3 ? step * between(0, 7) : 0;
        const int32_t width = strip % 5 ? 320 - left - step * between(0, 3) : step * between(1, 19);

        g_string_append_printf(text, "reset\nview %d %d %d 16\n", left, 16 * strip, width);
        for (int32_t speck = strip * strip; speck; --speck) {
            const int32_t x = between(0, width), y = between(0, 15), far = speck % 32 ? 0 : 30;

            g_string_append_printf(text, "colour %d\nline %d %d %d %d\n", between(1, 3), x, y,
                                   x + between(-far, far), y + between(-far, far) / 4);
        }
        for (int32_t flood = 0; flood < 2; ++flood) {
            g_string_append_printf(text, "colour %d\n%s\nflood %d %d 200\n", 1 + 2 * flood,
                                   inks[(strip + flood * (strip / 4)) % 4], between(0, width - 1),
                                   between(0, 1) * between(0, 15));
        }
    }
    assert_scene_draws(target_of(state), VIA_LIST, "specks", text->str);
}

static void fonts_and_coloured_triangles_leave_their_state(void **state)
{
    assert_scene_draws_every_way(target_of(state), "lasting",
                                 "text 0 0 \"\xC2\xA3\"\nfont common/examples/assets/letters.png\n"
                                 "coloured_triangle 10 10 100 10 50 80 2\nfill_rect 150 150 50 50\n"
                                 "text 19 101 \"Own font\"\nnumber 8 120 -42 4\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(triangles_inside_the_view_match),
        cmocka_unit_test(wide_triangles_match),
        cmocka_unit_test(clipped_triangles_match),
        cmocka_unit_test(hard_triangles_match_in_every_order),
        cmocka_unit_test(quads_match),
        cmocka_unit_test(polygons_match),
        cmocka_unit_test(round_polygons_match),
        cmocka_unit_test(text_and_numbers_match),
        cmocka_unit_test(numbers_match_either_side_of_each_change_of_length),
        cmocka_unit_test(text_on_cells_matches_in_every_colour_over_every_other),
        cmocka_unit_test(rectangles_match),
        cmocka_unit_test(floods_match),
        cmocka_unit_test(floods_among_specks_and_lines_match),
        cmocka_unit_test(fonts_and_coloured_triangles_leave_their_state),
        cmocka_unit_test(clear_keeps_to_the_view),
        cmocka_unit_test(dithers_and_rgb_match)};

    return run_for_each_target(tests, G_N_ELEMENTS(tests));
}
