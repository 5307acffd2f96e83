#!/usr/bin/env bash
# Linking C programs for the Electron with the SDK's make fragment.
# shellcheck source=tests/tap.sh
. tests/tap.sh

cp -r build/sdk "$scratch/whole" && ln -s whole/share/facet "$scratch/sdk"
cp tests/electron/dots.c "$scratch"
cat >"$scratch/big.c" <<'END'
char room[BYTES];
int main(void) { return room[0]; }
END
cat >"$scratch/Makefile" <<'END'
FACET_SHARE := sdk
include sdk/electron/electron.mk
$(eval $(call electron_program,dots,ram,dots.c))
$(eval $(call electron_program,calls,ram,calls.c))
$(eval $(call electron_program,calls_parts,ram,calls.c parts.c))
$(eval $(call electron_program,parts,ram,parts.s))
$(eval $(call electron_program,big$(BYTES)$(SIZE),ram,big.c,-DBYTES=$(BYTES),$(SIZE)))
END

build() {
    MAKEFLAGS='' make -s -C "$scratch" "$@"
}

dots_are_small() {
    build dots && (($(wc -c <"$scratch/dots") < 3072))
}

# Prints the number in the linker's complaint.
bytes_over() {
    build "big$1${2-}" "BYTES=$1" "SIZE=${2-}" 2>&1 |
        sed -n 's/.*too big for the Electron by \([0-9]*\) bytes.*/\1/p'
}

the_count_is_exact() {
    local over
    over=$(bytes_over 20000 "$@")
    [[ $over -gt 0 && ! -e $scratch/big20000${1-} ]] &&
        [[ $(bytes_over $((20001 - over)) "$@") == 1 ]] &&
        build "big$((20000 - over))${1-}" "BYTES=$((20000 - over))" "SIZE=${1-}"
}

large_programs_have_more_room() {
    [[ -n $(bytes_over 17000) && -z $(bytes_over 17000 large) && -e $scratch/big17000large ]]
}

# Builds a program whose line 5 is the statement given.
build_call() {
    printf '%s\n' '#include <facet.h>' 'static int twice(int n) { return n * 2; }' 'int x, y;' \
        'int main(void) {' "$1" 'return twice(x); }' >"$scratch/calls.c" && build -B "${2:-calls}"
}

# Counts the calls that go round by a routine that keeps the arguments.
kept_calls() {
    build_call "$2" && (($(grep -c 'jsr *keep_' "$scratch/calls.objects/calls.s") == $1))
}

nesting_is_refused() {
    ! build_call "$1" 2>"$scratch/said" && grep '^calls.c(5): .*inside the arguments' "$scratch/said"
}

without_our_rules_calls_are_functions() {
    build_call 'fc_line(1, 2, 3, 4);' &&
        cc65 -t none -I"$scratch/sdk/include" -I"$scratch/sdk/electron/include" "$scratch/calls.c" &&
        grep 'jsr *_fc_line$' "$scratch/calls.s"
}

assembler_follows_its_includes() {
    printf '%s\n' '.export _main' '_main: .include "body.inc"' >"$scratch/parts.s" &&
        echo rts >"$scratch/body.inc" && build parts && build -q parts &&
        ! build -q -W body.inc parts && ! build -q -W sdk/electron/include/facet.inc parts
}

# jump_through CODE_BYTES SEGMENT OFFSET builds a jump through a vector at that offset in the segment.
jump_through() {
    printf '%s\n' '.export _main, vector' '_main: jmp (vector)' ".res $1" ".segment \"$2\"" ".res $3" \
        'vector: .res 2' >"$scratch/parts.s" && build -B parts
}

vectors_are_even() {
    local padding
    for padding in 1 2; do
        jump_through $padding BSS 0 && grep -E '^main +&...[02468ACE] +2 .*parts.o +BSS' "$scratch/parts.map" || return
    done
}

split_vector_is_refused() {
    ! jump_through 1 PAGES 255 2>"$scratch/said" && grep 'jumps through &..FF, the last byte of a page' "$scratch/said"
}

# The linker gives these endings a meaning in the library's names.
own_names_are_plain() {
    printf '%s\n' 'void stop_here(void) {}' 'void call_if_linked(void) {}' >"$scratch/parts.c" &&
        build_call '{ extern void stop_here(void), call_if_linked(void); stop_here(); call_if_linked(); }' calls_parts &&
        grep -w _call_if_linked "$scratch/calls_parts.sym" && grep -w _stop_here "$scratch/calls_parts.sym"
}

# Whatever has its variables below the screen cannot be used with two screens.
only_the_stage_is_high() {
    ! cat build/sdk/share/facet/electron/{,mode5/}facet.map | grep '^main  *&5' | grep -v -e -stage- -e music
}

# Prints any recorded address that has changed.
addresses_stay() {
    ! grep -vxFf build/sdk/share/facet/electron/facet.interface <(sed 1d electron/rom/entries.txt)
}

check "programs built before still find the ROMs' entries" addresses_stay
check "only the stage has variables outside the ROMs' workspace" only_the_stage_is_high
check "a program that draws only dots is under 3 KB" dots_are_small
check "a program too big fails with the bytes over" the_count_is_exact
check "so does a large one" the_count_is_exact large
check "a large program has the filing system's memory" large_programs_have_more_room
check "arguments that cannot draw cost nothing more" kept_calls 0 \
    'fc_line(fc_view(0, 0, 8, 8), x ? x * y : y / 3, twice(y), fc_random(0)); fc_clear();'
check "an argument that might draw is called with the others kept" kept_calls 1 \
    'fc_line(1, 2, fc_view(0, 0, 8, 8), 4); fc_clear();'
check "a macro inside another's arguments is refused by line" nesting_is_refused \
    'fc_line(1, 2, (fc_plot(3, 4), 5), 6);'
check "so is fc_mesh, which leaves the first field alone" nesting_is_refused \
    'fc_plot(1, (fc_mesh(&x, 0, 0, 0, 9, 0, 0, 0), 5));'
check "compiled without the SDK's rules, the calls are functions" without_our_rules_calls_are_functions
check "assembler is built again when a file that it includes changes" assembler_follows_its_includes
check "a vector for JMP is put where it cannot lie across two pages" vectors_are_even
check "and one that must lie so is refused" split_vector_is_refused
check "a program's own names may end as the linker's do" own_names_are_plain
