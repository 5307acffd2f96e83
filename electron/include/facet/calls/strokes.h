/* The calls of <facet/strokes.h> that pass their arguments in this machine's own way.
 *
 * Every entry here may change A, X, Y, fc_arg and fc_scratch. */

/* The entries that clip. Each finds its 16-bit arguments in fc_arg, in the order of the C call. */
void fc_plot_entry(void);
void fc_dot_entry(void);
void fc_line_entry(void);
void fc_circle_entry(void);
void fc_fill_circle_entry(void);
void fc_ellipse_entry(void);
void fc_fill_ellipse_entry(void);

/* The entries for a shape inside the view. A dot or a line must lie left of column 256.
 *
 * Dot:     X = x, Y = y, A = distance
 * Line:    X = x0, Y = y0, and x1 and y1 in the low bytes of fc_arg[2] and fc_arg[3]
 * Circle:  as fc_circle_entry
 *
 * In a `ram` program, fc_dot_fast brings 1,280 bytes of tables that fc_dot does without. */
void fc_dot_fast_entry(void);
void fc_line_fast_entry(void);
void fc_circle_fast_entry(void);

/* As fc_dot_entry, for an x that is not from 0 to 255. It brings those tables too. */
void fc_dot_right_entry(void);

#ifdef FC_MACRO_CALLS

#define FC_STORE_DOT(x, y, d) FC_STORE_2(x, y), FC_ARG_BYTES.low2 = (d)

/* cc65 reaches a byte of a cast array through a pointer, but a field directly. */
struct fc_arg_bytes {
    uint8_t low0, high0, low1, high1, low2, high2;
};
#define FC_ARG_BYTES (*(struct fc_arg_bytes *)fc_call_arg)

/* With the +0, the optimiser does not know the function, and so keeps the loads before it. */
#define FC_LOAD(op, field) __asm__(op " %v+%b", fc_call_arg, 2 * field)
#define FC_CALL_WITH_REGISTERS(entry) __asm__("jsr %v+0", entry)

#define fc_plot(x, y) (FC_STORE_2(x, y), fc_plot_entry())
#define fc_dot(x, y, distance) (FC_STORE_DOT(x, y, distance), fc_dot_entry())
#define fc_line(x0, y0, x1, y1) (FC_STORE_4(x0, y0, x1, y1), fc_line_entry())
#define fc_circle(x, y, radius) (FC_STORE_3(x, y, radius), fc_circle_entry())
#define fc_fill_circle(x, y, radius) (FC_STORE_3(x, y, radius), fc_fill_circle_entry())
#define fc_ellipse(x, y, a, b) (FC_STORE_4(x, y, a, b), fc_ellipse_entry())
#define fc_fill_ellipse(x, y, a, b) (FC_STORE_4(x, y, a, b), fc_fill_ellipse_entry())
#define fc_circle_fast(x, y, radius) (FC_STORE_3(x, y, radius), fc_circle_fast_entry())

/* These two are statements. Past column 255 they take an entry that clips. */
#define fc_dot_fast(x, y, distance)                    \
    do {                                               \
        FC_STORE_DOT(x, y, distance);                  \
        if (FC_ARG_BYTES.high0) {                      \
            fc_dot_right_entry();                      \
        } else {                                       \
            FC_LOAD("ldx", 0);                         \
            FC_LOAD("ldy", 1);                         \
            FC_LOAD("lda", 2);                         \
            FC_CALL_WITH_REGISTERS(fc_dot_fast_entry); \
        }                                              \
    } while (0)

#define fc_line_fast(x0, y0, x1, y1)                    \
    do {                                                \
        FC_STORE_4(x0, y0, x1, y1);                     \
        if (FC_ARG_BYTES.high0 || FC_ARG_BYTES.high2) { \
            fc_line_entry();                            \
        } else {                                        \
            FC_LOAD("ldx", 0);                          \
            FC_LOAD("ldy", 1);                          \
            FC_CALL_WITH_REGISTERS(fc_line_fast_entry); \
        }                                               \
    } while (0)

#endif
