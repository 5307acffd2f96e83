/* The kernels for pixels, dots, lines and round shapes against their twins. */
#include "support/dice.h"
#include "support/screenshot.h"

#include <math.h>

#define SEED 1984
#define FAR 16000

typedef struct {
    int32_t x, y, width, height;
} view;

typedef void shape_writer(GString *text, const view *area);

/* The whole screen, Elite's view, one that starts part way down a cell, and a small one. */
static const view views[] = {
    {0, 0, 320, 256}, {32, 0, 256, 192}, {8, 5, 304, 243}, {264, 110, 24, 13}};

static int32_t in_range(double value)
{
    return (int32_t)CLAMP(value, FC_COORD_MIN, FC_COORD_MAX);
}

/* Inside the view, or just either side of one of its edges. */
static int32_t place(int32_t length)
{
    return between(0, 3) ? between(0, length - 1) : between(-2, 1) + length * between(0, 1);
}

static int32_t place_beyond(int32_t length)
{
    static const int32_t margins[] = {20, 200, FAR};
    int32_t margin = margins[between(0, G_N_ELEMENTS(margins) - 1)];

    return between(-margin, length + margin);
}

static void write_dots(GString *text, const view *area)
{
    g_string_append_printf(text, "plot %d %d\n", place(area->width), place(area->height));
    for (int32_t count = between(1, 9); count; --count) {
        g_string_append_printf(text, "dot %d %d %d\n", place(area->width), place(area->height),
                               between(0, 1) ? between(79, 80) : between(0, 255));
    }
}

static void write_line(GString *text, const view *area)
{
    int32_t x0 = place(area->width), y0 = place(area->height);
    int32_t x1 = place(area->width), y1 = place(area->height);

    switch (between(0, 7)) {
    case 0: /* short */
    case 1:
        x1 = x0 + between(-10, 10);
        y1 = y0 + between(-10, 10);
        break;
    case 2: /* nearly upright */
        x1 = x0 + between(-1, 1);
        break;
    case 3: /* right across, and perhaps nearly level */
        x0 = between(-9, 30);
        x1 = area->width - between(-9, 30);
        y1 = between(0, 1) ? y1 : y0 + between(-1, 1);
        break;
    case 4: /* through the view, from outside */
        x0 = place_beyond(area->width);
        y0 = place_beyond(area->height);
        x1 = in_range(2 * x1 - x0);
        y1 = in_range(2 * y1 - y0);
        break;
    default:
        break;
    }
    g_string_append_printf(text, "line %d %d %d %d\n", x0, y0, x1, y1);
}

static void write_lines(GString *text, const view *area)
{
    for (int32_t count = between(1, 3); count; --count) {
        write_line(text, area);
    }
}

static void write_circle(GString *text, const view *area)
{
    int32_t x = place(area->width), y = place(area->height);
    int32_t room = MIN(MIN(x, area->width - 1 - x), MIN(y, area->height - 1 - y));
    int32_t radius;

    switch (between(0, 4)) {
    case 0:
        radius = between(-1, 4);
        break;
    case 1: /* touching an edge, or just over it */
        radius = room + between(0, 1);
        break;
    case 2: /* through the view, from outside */
        x = place_beyond(area->width);
        y = place_beyond(area->height);
        radius = in_range(hypot(x - place(area->width), y - place(area->height)));
        break;
    default:
        radius = between(0, MAX(room, 0));
        break;
    }
    g_string_append_printf(text, "circle %d %d %d\n", x, y, radius);
}

/* Longer than 255 pixels, and ending at every place in a byte. */
static void write_long_flat_line(GString *text, const view *area)
{
    int32_t x0 = between(0, 2) ? between(-9, 30) : between(-900, 0);
    int32_t x1 = area->width - (between(0, 2) ? between(-9, 30) : between(-900, 0));
    int32_t y0 = place(area->height), most = between(0, 1) ? 40 : 255;
    int32_t y1 = y0 + between(-most, most);

    g_string_append_printf(text, "line %d %d %d %d\n", x0, y0, x1, y1);
}

/* Inside a wide view, with a width, or a width less the height, at the limit of a byte. */
static void write_line_of_256(GString *text, const view *area)
{
    int32_t height = between(0, 1) ? between(0, 3) : between(0, 40);
    int32_t width = between(254, 257) + height * between(0, 1);
    int32_t x0 = between(0, MAX(0, area->width - 1 - width)), x1 = x0 + width;
    int32_t y0 = between(0, MAX(0, area->height - 1 - height)), y1 = y0 + height;
    gboolean leftward = between(0, 1), upward = between(0, 1);

    g_string_append_printf(text, "line %d %d %d %d\n", leftward ? x1 : x0, upward ? y1 : y0,
                           leftward ? x0 : x1, upward ? y0 : y1);
}

/* With its centre anywhere from which it might reach the view. */
static void write_cut_circle(GString *text, const view *area)
{
    int32_t radius = between(0, 3) ? between(1, 60) : between(110, 130);
    int32_t x = between(-radius - 9, area->width + radius + 9);
    int32_t y = between(-radius - 9, area->height + radius + 9);

    g_string_append_printf(text, "circle %d %d %d\n", x, y, radius);
}

static void write_polyline(GString *text, const view *area)
{
    int32_t x = place(area->width), y = place(area->height);

    g_string_append_printf(text, "polyline %d %d", x, y);
    for (int32_t count = between(0, 3); count; --count) {
        g_string_append_printf(text, " %d %d", place(area->width), place(area->height));
    }
    g_string_append_printf(text, " %d %d\n", x, between(0, 1) ? y : 0);
}

/* Small, or either side of a size at which the Electron changes its method. */
static int32_t any_radius(void)
{
    static const int32_t limits[] = {120, 127, 160};

    if (between(0, 3)) {
        return between(0, 2) ? between(0, 40) : between(-1, 3);
    }
    return limits[between(0, G_N_ELEMENTS(limits) - 1)] + between(0, 1);
}

/* With its centre in the view, or anywhere from which it might reach it. */
static void write_round_shape(GString *text, const view *area)
{
    static const char *const fills[] = {"dither 16",      "dither 16",
                                        "dither 16",      "dither 5",
                                        "rgb 250 120 40", "pattern 240 1 2 36 129 7 0 255"};
    int32_t width = any_radius(), kind = between(0, 5), depth = kind < 4 ? any_radius() : width;
    int32_t x = between(0, 2) ? place(area->width) : between(-width - 2, area->width + width + 2);
    int32_t y = between(0, 2) ? place(area->height) : between(-depth - 2, area->height + depth + 2);

    g_string_append_printf(text, "%s\n", fills[between(0, G_N_ELEMENTS(fills) - 1)]);
    if (kind < 4) {
        g_string_append_printf(text, "%sellipse %d %d %d %d\n", kind % 2 ? "fill_" : "", x, y,
                               width, depth);
    } else {
        g_string_append_printf(text, "fill_circle %d %d %d\n", x, y, width);
    }
}

/* Often at an angle where a side is level, upright or nearly so, or of a radius at which the
 * Electron changes its method. */
static void write_wedge(GString *text, const view *area)
{
    static const int32_t limits[] = {120, 127, 180, 239};
    const int32_t radius = between(0, 2)
                               ? between(0, between(0, 2) ? 50 : 3)
                               : limits[between(0, G_N_ELEMENTS(limits) - 1)] + between(0, 1);
    const int32_t start =
        between(0, 1) ? between(0, 255) : (64 * between(0, 3) + between(-1, 1)) & 255;
    const int32_t sweep = between(0, 1) ? between(-260, 260) : 64 * between(-3, 3) + between(-2, 2);
    const int32_t margin = between(0, 2) ? 0 : radius + 2;

    g_string_append_printf(text, "dither %d\n%s %d %d %d %d %d\n", between(0, 2) ? 16 : 5,
                           between(0, 1) ? "arc" : "sector", between(-margin, area->width + margin),
                           between(-margin, area->height + margin), radius, start, sweep);
}

/* With its centre above the view or below, so that the Electron goes straight to its first row.
 * Many are near the sizes at which its sums are fullest. */
static void write_cap(GString *text, const view *area)
{
    static const char *const names[] = {"circle",       "fill_circle", "ellipse",
                                        "fill_ellipse", "arc",         "sector"};
    const char *name = names[between(0, G_N_ELEMENTS(names) - 1)];
    const int32_t depth = between(0, 2) ? between(1, 256) : between(157, 160);
    const int32_t width = between(0, 2) ? between(0, 160) : between(157, 160);
    const int32_t hidden = between(0, 2) ? between(1, depth) : depth - between(0, 1);

    g_string_append_printf(text, "%s %d %d ", name, between(-width, area->width + width),
                           between(0, 1) ? -hidden : area->height - 1 + hidden);
    if (g_str_has_suffix(name, "ellipse")) {
        g_string_append_printf(text, "%d %d\n", width, MIN(depth, 161));
    } else if (g_str_has_suffix(name, "circle")) {
        g_string_append_printf(text, "%d\n", depth);
    } else {
        g_string_append_printf(text, "%d %d %d\n", depth, between(0, 255), between(-260, 260));
    }
}

/* The background is half lit, so that both colours show in both modes. */
static void check_shapes(const char *name, shape_writer *write, int32_t count)
{
    static const char *const styles[] = {"mode eor\ncolour 77",  "mode set\ncolour 201",
                                         "mode eor\ncolour 3",   "mode set\ncolour 0",
                                         "mode eor\ncolour 78",  "mode eor\ncolour 0",
                                         "mode set\ncolour 255", "mode set\ncolour 6"};

    FOR_EACH_TARGET (target) {
        g_autoptr(GString) text =
            g_string_new("colour 90\ndither 8\nfill_circle 160 128 210\ndither 16\n");

        for (const view *area = views; area < views + G_N_ELEMENTS(views); ++area) {
            int32_t off_cell = target == ARCHIMEDES && area->y ? 3 : 0;

            g_string_append_printf(text, "view %d %d %d %d\n", area->x + off_cell, area->y,
                                   area->width, area->height);
            for (int32_t shape = 0; shape < (area->width < 32 ? count / 4 : count); ++shape) {
                g_string_append_printf(text, "%s\n", styles[shape % G_N_ELEMENTS(styles)]);
                write(text, area);
            }
        }
        assert_scene_draws_every_way(target, name, text->str);
    }
}

static void dots_match_on_and_off_every_edge(void **state)
{
    (void)state;
    check_shapes("dots", write_dots, 48);
}

/* A near dot's second row depends on where the view starts in its cell. What the dots know of the
 * view must outlast a fill. */
static void dots_match_in_the_edge_rows_of_every_skew(void **state)
{
    static const char *const styles[] = {"mode set\ncolour 255", "mode eor\ncolour 77",
                                         "mode set\ncolour 0"};
    static const int32_t rows[] = {0, 1, 10, 11};
    g_autoptr(GString) text = g_string_new("colour 90\ndither 8\nfill_rect 0 0 320 256\n");

    (void)state;
    for (int32_t skew = 0; skew < 8; ++skew) {
        g_string_append_printf(text, "view %d %d 304 12\n", skew % 3 * 8, 33 * skew);
        for (size_t style = 0; style < G_N_ELEMENTS(styles); ++style) {
            g_string_append_printf(text, "%s\ntriangle 0 4 300 2 90 9\n", styles[style]);
            for (size_t dot = 0; dot < 4 * G_N_ELEMENTS(rows); ++dot) {
                g_string_append_printf(text, "dot %d %d %d\n",
                                       dot & 1 ? between(0, 255) : between(256, 303), rows[dot / 4],
                                       dot & 2 ? 80 : 79);
            }
        }
    }
    FOR_EACH_TARGET (target) {
        assert_scene_draws_every_way(target, "dots in edge rows", text->str);
    }
}

static void lines_match_on_and_off_every_edge(void **state)
{
    (void)state;
    check_shapes("lines", write_lines, 96);
    check_shapes("long flat lines", write_long_flat_line, 36);
    check_shapes("lines of 256", write_line_of_256, 36);
}

/* In EOR the Electron has code for each pixel of a byte and each parity of row, at both ends of a
 * line. The view cuts some of these, and some reach past column 255. */
static void eor_lines_match_from_every_pixel_of_a_cell(void **state)
{
    g_autoptr(GString) text = g_string_new("view 8 3 304 120\nmode eor\ncolour 255\n");

    (void)state;
    for (int32_t line = 0; line < 8 * 64; ++line) {
        const int32_t x = 8 * between(0, 37) + line % 8, y = 8 * between(0, 14) + line / 8 % 8;
        const int32_t along = between(-44, 44), aside = between(-abs(along), abs(along));
        const gboolean is_steep = line / 64 % 2;

        g_string_append_printf(text, "line %d %d %d %d\n", x, y, x + (is_steep ? aside : along),
                               y + (is_steep ? along : aside / between(1, 3)));
    }
    FOR_EACH_TARGET (target) {
        assert_scene_draws_every_way(target, "lines from every pixel", text->str);
    }
}

static void circles_match_on_and_off_every_edge(void **state)
{
    (void)state;
    check_shapes("circles", write_circle, 48);
    check_shapes("cut circles", write_cut_circle, 48);
}

static void polylines_and_ellipses_match_on_and_off_every_edge(void **state)
{
    (void)state;
    check_shapes("polylines", write_polyline, 16);
    check_shapes("round shapes", write_round_shape, 40);
}

static void arcs_and_sectors_match_on_and_off_every_edge(void **state)
{
    (void)state;
    check_shapes("wedges", write_wedge, 48);
}

static void round_shapes_match_when_their_middle_rows_are_hidden(void **state)
{
    (void)state;
    check_shapes("caps", write_cap, 56);
}

/* In EOR, no shape hides a mistake in an earlier one. Each outline passes through the view. */
static void round_shapes_match_at_every_size(void **state)
{
    static const int32_t most_radii[] = {9, 60, 127, 260, 1100, FC_COORD_MAX};
    g_autoptr(GString) text = g_string_new("mode eor\n");

    (void)state;
    for (int32_t shape = 0; shape < 72; ++shape) {
        int32_t most = most_radii[shape % G_N_ELEMENTS(most_radii)];
        int32_t width = between(0, most), depth = between(0, most);
        int32_t height = most > 1000 ? 9 : between(1, 200);
        double angle = between(0, 15) * G_PI / 8, across = cos(angle), down = sin(angle);

        g_string_append_printf(text, "view %d %d 304 %d\n", 8 * between(0, 2),
                               between(0, 256 - height), height);
        for (int32_t filled = 0; filled < 2; ++filled) {
            const char *prefix = filled ? "fill_" : "";

            g_string_append_printf(text, "%scircle %d %d %d\n", prefix,
                                   in_range(place(304) + width * across),
                                   in_range(place(height) + width * down), width);
            g_string_append_printf(text, "%sellipse %d %d %d %d\n", prefix,
                                   in_range(place(304) + width * across),
                                   in_range(place(height) + depth * down), width, depth);
        }
    }
    g_string_append(text, "view 0 0 320 256\ndither 5\nellipse 160 1100 1023 1023\n"
                          "ellipse 99 99 0 0\nellipse 99 50 20 0\nellipse 50 99 0 20\n"
                          "fill_circle 200 99 0\nfill_circle 160 128 150\n");
    FOR_EACH_TARGET (target) {
        assert_scene_draws_every_way(target, "round shapes", text->str);
    }
}

/* 16-bit sums overflow first at these sizes. */
static void the_largest_shapes_match(void **state)
{
    static const char text[] = "mode eor\n"
                               "line -16384 -16384 16383 16383\n"
                               "line 16383 -16000 -16384 16383\n"
                               "line -16384 90 16383 101\n"
                               "line 0 7 319 7\nline 319 9 0 9\nline 3 0 3 255\n"
                               "line 0 255 255 0\nline 319 255 0 0\n"
                               "circle 127 127 127\ncircle 192 128 127\n"
                               "circle 160 16383 16383\ncircle -11500 -11500 16383\n"
                               "view 0 100 320 12\n"
                               "ellipse 160 5 255 20\nellipse 160 5 256 20\n"
                               "ellipse -16000 -2000 16383 2010\n"
                               "fill_ellipse 150 -16378 9000 16383\n"
                               "sector 150 16383 16383 63 2\narc -11500 -11500 16383 200 50\n"
                               "sector -16000 -400 16383 254 1\n";

    (void)state;
    assert_scene_draws_everywhere("largest strokes", text);
}

/* A batch's count is kept as two bytes. */
static void long_batches_draw_every_record(void **state)
{
    static const int32_t counts[] = {255, 256, 257};

    (void)state;
    FOR_EACH_TARGET (target) {
        g_autoptr(GString) text = g_string_new("mode eor\n");

        for (int32_t batch = 0; batch < (int32_t)G_N_ELEMENTS(counts); ++batch) {
            for (int32_t x = 0; x < counts[batch]; ++x) {
                g_string_append_printf(text, "dot %d %d 99\n", x + 9, batch * 80 + x % 32);
            }
            for (int32_t x = 0; x < counts[batch]; ++x) {
                g_string_append_printf(text, "line %d %d %d %d\n", x, batch * 80 + 40, x + 1,
                                       batch * 80 + 42);
            }
        }
        assert_scene_draws(target, VIA_LIST, "long batches", text->str);
    }
}

/* Each pixel that is read becomes the x of the point that the next command draws. */
static void assert_pixels_read_back(target_id target, const char *text)
{
    GError *error = NULL;
    g_autoptr(scene) drawing = scene_parse("pixels", text, target, &error);
    g_autofree picture *expected = g_new(picture, 1);
    g_autofree picture *actual = g_new(picture, 1);

    assert_no_error(error);
    for (uint32_t index = 0; index < drawing->commands->len; ++index) {
        scene_command *command = SCENE_COMMAND(drawing, index);

        if (command->opcode == FC_OP_READ_PIXEL) {
            command->fields[2] = command[1].fields[0];
        }
    }
    if (player_draw(test_player(target, VIA_LIST, 0), drawing, actual, &error) &&
        scene_draw_reference(drawing, expected, &error)) {
        pictures_match(expected, actual, "pixels read back", &error);
    }
    assert_no_error(error);
}

static void pixels_read_back_on_and_off_every_edge(void **state)
{
    g_autoptr(GString) text = g_string_new("colour 90\ndither 9\nfill_circle 160 128 210\n"
                                           "view 16 5 296 240\nmode eor\n");

    (void)state;
    for (int32_t y = 0; y < 200; ++y) {
        g_string_append_printf(text, "read_pixel %d %d\npolyline 5 %d\n", place(296), place(240),
                               y);
    }
    FOR_EACH_TARGET (target) {
        assert_pixels_read_back(target, text->str);
    }
}

static double time_dots(target_id target, way via, const char *state, int32_t count)
{
    g_autoptr(GString) text = g_string_new(state);
    double microseconds = 0;

    for (int32_t dot = 0; dot < count; ++dot) {
        g_string_append_printf(text, "dot %d %d %d\n", dot * 37 % 250, dot * 23 % 190 + 1,
                               dot * 71 % 256);
    }
    g_autoptr(scene) drawing = scene_parse("dots", text->str, target, NULL);

    MUST(player_time(test_player(target, via, 0), drawing, &microseconds, NULL, error));
    return microseconds;
}

/* Taking away the time of one dot leaves out that of the changes of state. */
static void a_dot_costs_much_the_same_in_every_state(void **state)
{
    static const char *const states[] = {
        "view 32 0 256 192\nmode eor\ncolour 1\n", "view 32 64 256 192\nmode set\ncolour 1\n",
        "view 40 61 256 192\nmode eor\ncolour 1\n", "view 56 31 256 192\nmode set\ncolour 0\n"};
    static const way ways[] = {VIA_ASM, VIA_C, VIA_BANKED, VIA_RAM};

    (void)state;
    FOR_EACH_TARGET (target) {
        for (size_t i = 0; target != ARCHIMEDES && i < G_N_ELEMENTS(ways); ++i) {
            double least = INFINITY, most = 0;

            for (size_t j = 0; j < G_N_ELEMENTS(states); ++j) {
                const double time = time_dots(target, ways[i], states[j], 61) -
                                    time_dots(target, ways[i], states[j], 1);

                least = MIN(least, time);
                most = MAX(most, time);
            }
            assert_in_range(lround(100 * most / least), 100, 120);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dots_match_on_and_off_every_edge),
        cmocka_unit_test(dots_match_in_the_edge_rows_of_every_skew),
        cmocka_unit_test(lines_match_on_and_off_every_edge),
        cmocka_unit_test(eor_lines_match_from_every_pixel_of_a_cell),
        cmocka_unit_test(circles_match_on_and_off_every_edge),
        cmocka_unit_test(polylines_and_ellipses_match_on_and_off_every_edge),
        cmocka_unit_test(arcs_and_sectors_match_on_and_off_every_edge),
        cmocka_unit_test(round_shapes_match_at_every_size),
        cmocka_unit_test(round_shapes_match_when_their_middle_rows_are_hidden),
        cmocka_unit_test(the_largest_shapes_match),
        cmocka_unit_test(pixels_read_back_on_and_off_every_edge),
        cmocka_unit_test(long_batches_draw_every_record),
        cmocka_unit_test(a_dot_costs_much_the_same_in_every_state),
    };

    seed_dice(SEED);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
