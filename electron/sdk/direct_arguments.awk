# Makes fc_dot and fc_line quicker where each argument is a plain variable or a constant. It copies
# the assembler that keep_arguments.awk gives, and is for the `banked` build, which can spare about
# 30 bytes for a dot and 90 for a line.
#
# The macro's stores move to a stub at the end of the function. The stub first tests the arguments
# where they lie, and for a shape clear of the view's edges goes to the kernel with them in
# registers. Otherwise it does what the macro did. The call only shrinks, so branches still reach.
#
# `held` has the latest run of plain loads and stores, and `source` the operand that it has stored in
# each byte of fc_arg.

BEGIN { print "\t.importzp fc_last_x, fc_last_y, fc_line_dy" }

function start_run() {
    held = ""
    split("", source)
    split("", loaded)
}

function flush() {
    printf "%s", held
    start_run()
}

function emit(instruction) { stubs = stubs "\t" instruction "\n" }

function place(label) { stubs = stubs label ":\n" }

function jump(entry) {
    imports = imports "\t.import " entry "\n"
    emit("jmp " entry)
}

# Loads a coordinate's low byte, and gives up unless it is less than the view's last.
function check(register, byte, last) {
    emit("ld" register " " source[byte])
    emit((register == "a" ? "cmp" : "cp" register) " " last)
    emit("bcs " slow)
}

# Each end is given by its first byte. The upper end's y needs no test.
function draw_upward(lower, upper) {
    emit("sta fc_line_dy")
    check("a", upper, "fc_last_x")
    emit("sta _fc_arg+4")
    check("x", lower, "fc_last_x")
    check("a", lower + 2, "fc_last_y")
    jump("_fc_line_upward")
}

function draw_line() {
    emit("sec")
    emit("lda " source[2])
    emit("sbc " source[6])
    emit("bcc swapped_" count)
    draw_upward(0, 4)
    place("swapped_" count)
    emit("eor #$FF")
    emit("adc #1")
    draw_upward(4, 0)
}

function draw_dot() {
    check("x", 0, "fc_last_x")
    check("y", 2, "fc_last_y")
    emit("lda " source[4])
    jump("_fc_dot_inside")
}

function add_stub(entry,    byte, is_line) {
    is_line = entry == "_fc_line_entry"
    slow = "clipped_" ++count
    place("direct_" count)
    for (byte = 1; byte < (is_line ? 8 : 4); byte += 2) emit((byte == 1 ? "lda " : "ora ") source[byte])
    emit("bne " slow)
    if (is_line) draw_line(); else draw_dot()
    stubs = stubs slow ":\n" held "\tjmp " entry "\n"
    start_run()
    print "\t" $1 " direct_" count
}

function has_sources(bytes,    byte) {
    for (byte = 0; byte < bytes; byte++) {
        if (source[byte] == "") return 0
    }
    return 1
}

$1 == ".dbg" && $2 ~ /^line/ || $1 ~ /^;/ {
    print
    next
}

# Hardware is not read twice.
$1 ~ /^ld[ax]$/ && NF == 2 && $2 !~ /,|_fc_arg|^\$F[C-E]../ {
    loaded[substr($1, 3)] = $2
    held = held $0 "\n"
    next
}

$1 ~ /^st[ax]$/ && $2 ~ /^_fc_arg(\+[0-9]+)*$/ && loaded[substr($1, 3)] != "" {
    terms = split($2, term, "+")
    for (offset = 0; terms > 1; terms--) offset += term[terms]
    source[offset] = loaded[substr($1, 3)]
    held = held $0 "\n"
    next
}

$1 ~ /^j(sr|mp)$/ && ($2 == "_fc_dot_entry" && has_sources(5) || $2 == "_fc_line_entry" && has_sources(8)) {
    add_stub($2)
    next
}

{ flush() }

# Later versions of cc65 put a function's variables after its code.
$1 == ".endproc" || $1 == ".segment" {
    printf "%s", stubs
    stubs = ""
}

{ print }

END { printf "%s", imports }
