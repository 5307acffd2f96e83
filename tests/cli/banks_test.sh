#!/usr/bin/env bash
# A project's builds for the Electron, the banks that they take, and `facet rom`.
# shellcheck source=tests/tap.sh
. tests/tap.sh
unset MAKEFLAGS MAKELEVEL

tests=$PWD/tests/electron
cp common/examples/assets/* "$scratch"
cd "$scratch" || exit
real_roms=${ACORN_ROMS:-}
unset ACORN_ROMS

# project NAME SETTINGS... builds one from the source on standard input, and saves what make said.
project() {
    local name=$1
    shift
    "$facet" new "$name" >/dev/null && cat >"$name/main.c" && cp gem.* ball.png "$name" &&
        make -s -C "$name" MACHINES=electron "$@" | tee "$name.said" &&
        test "${PIPESTATUS[0]}" = 0
}

# shows SCENE_TEXT IMAGE OPTIONS...
shows() {
    printf '%b\n' "$1" >wanted.scene && shift &&
        "$facet" render wanted.scene -m electron --screen "${screen:-4}" --reference -o wanted.png &&
        "$facet" run "$@" -o shown.png && "$facet" compare wanted.png shown.png
}

# Each build plots a pixel that tells where its code is, and what is paged in.
which_build='#include "ball.h"
#include <facet.h>
static void code(void) {}
int main(void)
{
    const uint8_t is_banked = (uint16_t)code >= FC_ROM_START;
    const uint8_t calls_rom = (uint16_t)&fc_plot_entry >= FC_ROM_START;

    fc_frames(2);
#ifndef BARE
    fc_sprite(sprite_ball, 50, 50);
    fc_triangle(0, 200, 90, 210, 40, 250);
    fc_text(100, 100, "Hello");
#endif
    fc_plot(is_banked ? 30 : calls_rom ? 20 : 10, 9);
    fc_frame();
    for (;;) {
    }
}'
flat='sprite ball.png 50 50\ntriangle 0 200 90 210 40 250\ntext 100 100 Hello\nplot'

a_flat_game_takes_one_bank() {
    project flat ASSETS=ball.png <<<"$which_build" && grep '^build/flat.rom: 1 bank, with [0-9]* bytes left' flat.said
}
check "a 2D program takes one bank, and the link says what is left" a_flat_game_takes_one_bank
has_no_dots() {
    grep -q state-refresh "$1" && ! grep -q dots-dot_ "$1"
}
check "it has none of the dot's code, though a change of colour chooses among that" has_no_dots flat/build/flat.rom.map
check "its cartridge starts by its name" shows "$flat 30 9" flat/build/flat.rom --seconds 1
check "its disc starts the banked build with sideways RAM" shows "$flat 30 9" flat/build/flat.ssd --fit ram --seconds 3
check "the rom build with the ROMs" shows "$flat 20 9" flat/build/flat.ssd --fit library --seconds 2
check "and the ram build with neither" shows "$flat 10 9" flat/build/flat.ssd --fit nothing --seconds 2

in_colour() {
    project hue ASSETS=ball.png ELECTRON_SCREEN=5 FLAGS=-DBARE <<<"$which_build" &&
        screen=5 shows "plot 30 9" hue/build/hue.rom --seconds 1 &&
        screen=5 shows "plot 20 9" hue/build/hue.ssd --seconds 2
}
check "the same builds run in MODE 5" in_colour

names_the_mode() {
    make -s -C hue MACHINES=electron ASSETS=ball.png ELECTRON_SCREEN=5 FLAGS=-DBARE ELECTRON_BUILDS=rom &&
        "$facet" run hue/build/hue.ssd --fit nothing --seconds 2 | grep 'Needs the Facet ROMs for MODE 5'
}
check "and a disc names the mode of the ROMs that it needs" names_the_mode

pointed='mesh gem.obj wire 0 0 400 30 20 0\nsprite ball.png 20 20\ntext 8 240 first\ntext 8 230 second
polyline 250 10 300 20 270 60\nplot 20 200\nplot 200 250'
pointers_work() {
    project far 'ASSETS=gem.obj ball.png' <"$tests/pointers.c" && grep -E 'far.rom: [2-4] banks' far.said &&
        shows "$pointed" far/build/far.rom --seconds 3
}
check "pointers work across banks, with 9 KB of constants, a mesh and two screens" pointers_work

large_text_stays_apart() {
    project story ASSETS=gem.obj ELECTRON_BUILDS=banked <<<'#include "gem.h"
#include <facet.h>
static const char story[9000] = "Once";
static fc_object gem = {{0, 0, 400}};
int main(void)
{
    gem.mesh = mesh_gem;
    fc_orient(&gem.orientation, 30, 20, 0);
    if (fc_frames(2) == FC_OK) {
        fc_wire_object(&gem);
        fc_text(8, 8, story);
        fc_frame();
    }
    for (;;) {
    }
}' && shows 'mesh gem.obj wire 0 0 400 30 20 0\ntext 8 8 Once' story/build/story.ssd --fit abr --seconds 5
}
check "9 KB that only fc_text reads leaves a mesh and two screens room in two banks" large_text_stays_apart

callbacks_work() {
    project calls ELECTRON_BUILDS=banked "ELECTRON_SOURCES=$tests/callbacks.s" <"$tests/callbacks.c" &&
        grep -E 'calls.rom: [3-6] banks' calls.said &&
        { "$facet" run calls/build/calls.rom --seconds 22 2>&1 || true; } | grep 'all work'
}
check "so do those given to the C library, the OS and a vector, and a constant can be saved" callbacks_work

left_out() {
    grep 'the ram build is left out: too big for the Electron by [0-9]* bytes' far.said &&
        shows "$pointed" far/build/far.ssd --fit ram --seconds 6 &&
        "$facet" run far/build/far.ssd --fit nothing --seconds 2 | grep 'Needs .*sideways RAM'
}
check "a build that does not fit is left out, and the disc does without it" left_out

asked_for_by_name() {
    ! make -s -C far MACHINES=electron 'ASSETS=gem.obj ball.png' ELECTRON_BUILDS=ram 2>said &&
        grep 'too big for the Electron by [0-9]* bytes; ELECTRON_BUILDS := banked' said
}
check "one that was asked for fails, and names the setting that would help" asked_for_by_name

# The compact loops for lines write to themselves.
compact_kernels() {
    project tight ELECTRON_BUILDS=banked ELECTRON_BANKS=1 <<<'#include <facet.h>
const uint8_t filler[6500] = {9};
uint8_t first;
int main(void)
{
    fc_line(filler[first], 0, 60, 250);
    fc_line(300, 10, 20, 70);
    fc_dot(200, 9, 0);
    fc_triangle(100, 200, 190, 210, 140, 250);
    for (;;) {
    }
}' && grep '1 bank, .* with compact kernels' tight.said &&
        shows 'line 9 0 60 250\nline 300 10 20 70\ndot 200 9 0\ntriangle 100 200 190 210 140 250' tight/build/tight.rom --seconds 1
}
check "a program takes the compact kernels to fit its banks" compact_kernels

constants_past_a_bank() {
    ! project huge ELECTRON_BUILDS=banked 2>said <<<'#include <facet.h>
const char one[16000] = {1}, two[16000] = {2}, three[4000] = {3};
int main(void) { fc_text(0, 0, one); fc_text(0, 0, two); fc_text(0, 0, three); return 0; }' &&
        grep 'too big .* move some from ASSETS to FILES' said
}
check "constants that no bank can show to the library fail the link" constants_past_a_bank

changing_code() {
    "$facet" new smc >/dev/null && printf '%s\n' '.export _main' '_main: inc _main + 4' 'lda #0' 'rts' >smc/own.s &&
        make -s -C smc MACHINES=electron SOURCES= ELECTRON_SOURCES=own.s | grep 'banked build is left out: it writes to'
}
check "code that changes itself gets no cartridge" changing_code

strings_among_code() {
    printf '%s\n' '.export _main' '_main: ldx #<text' 'ldy #>text' "jmp \$FFF7" 'text: .byte "HELP", 13' >smc/own.s &&
        make -s -C smc MACHINES=electron SOURCES= ELECTRON_SOURCES=own.s | grep 'left out: .* to segment RODATA'
}
check "nor does code that gives the OS a string in itself" strings_among_code

jump_table_in_a_bank() {
    "$facet" new rays >/dev/null && printf '%s\n' '.include "facet.inc"' '.export _main' '_main: ldx #7' \
        ': lda fields,x' 'sta FC_ZP_ARG,x' 'dex' 'bpl :-' 'jsr fc_line' 'wait: jmp wait' \
        'fields: .word 1, 2, 300, 200' >rays/own.s &&
        make -s -C rays MACHINES=electron SOURCES= ELECTRON_SOURCES=own.s &&
        shows 'line 1 2 300 200' rays/build/rays.rom --seconds 1 &&
        shows 'line 1 2 300 200' rays/build/rays.uef --fit nothing --seconds 2
}
check "assembler that calls the jump table runs with no ROMs too" jump_table_in_a_bank

# The second link is 100 bytes past what main RAM holds.
tables_fill_the_workspace() {
    local left source='#include <facet.h>
static const uint8_t table[200] = {7, 9};
static uint8_t room[ROOM];
int main(void) { fc_plot(table[room[0]], table[room[1] + 1]); for (;;) { } }'
    project full ELECTRON_BUILDS=ram FLAGS=-DROOM=1000 <<<"$source" &&
        left=$(sed -n 's/.*: \([0-9]*\) bytes of RAM left.*/\1/p' full.said) &&
        make -s -C full MACHINES=electron ELECTRON_BUILDS=ram FLAGS=-DROOM=$((1100 + left)) &&
        shows 'plot 7 9' full/build/full.uef --seconds 2
}
check "a full program keeps tables in what is left of the workspace" tables_fill_the_workspace

loads_a_file='#include <facet.h>
static char text[8];
int main(void) { fc_load("WORD", text, 7); fc_text(8, 8, text); for (;;) { } }'
large_with_files() {
    printf Loaded >WORD && project big ELECTRON_SIZE=large FILES=../WORD ELECTRON_BUILDS=ram <<<"$loads_a_file" &&
        ACORN_ROMS=$real_roms shows 'text 8 8 Loaded' big/build/big.adm --fit nothing --seconds 12
}
check "a large program with FILES loads them from disc" large_with_files

if [[ $real_roms ]]; then
    ACORN_ROMS=$real_roms check "the real OS starts a cartridge" shows "$pointed" far/build/far.rom --seconds 4
    ACORN_ROMS=$real_roms check "and a disc's banks" shows "$flat 30 9" flat/build/flat.adm --fit ram --seconds 12
else
    skip "the real OS starts a cartridge, and a disc's banks" "ACORN_ROMS is not set"
fi

# stops TEXT STATEMENTS SETTINGS...
stops() {
    rm -rf crash && project crash ELECTRON_BUILDS=ram "${@:3}" <<<"#include <facet.h>
#include <facet/os.h>
static void (*nothing)(void);
static uint8_t deep(uint8_t n) { uint8_t room[100]; room[n] = n; return n ? deep(n - 1) + room[n] : 0; }
static uint8_t left; static void thin(void) { if (--left) { thin(); ++left; } }
int main(void) { nothing = 0; deep(0); left = 1; thin(); { $2; } return 0; }" &&
        { "$facet" run crash/build/crash.uef --seconds 1 2>&1; echo "status $?"; } | paste -s | grep "$1"
}
check "a C stack that overflows stops the run" stops 'Stack full, in deep, called from main.status 4' 'deep(12)'
check "so does the processor's" stops 'Stack full, in thin, called from main.status 4' 'left = 200; thin()'
check "ELECTRON_STACK makes room" stops '^status 0' 'deep(12)' ELECTRON_STACK=2K
check "a wild jump is named, with the call that made it" \
    stops 'wild jump at &0000, after a call from &[12]..., in main.status 4' 'nothing()'

check "*KEY would spoil the library's variables" stops "function keys' memory.*status 4" 'fc_oscli(" *k.1 RUN")'
check "so would a high envelope" stops 'envelopes 5 to 16.*status 4' 'fc_osword(8, "\5")'

real_stops() {
    stops . "$2" >/dev/null
    { ACORN_ROMS=$real_roms "$facet" run crash/build/crash.adm --seconds 10 2>&1; echo "status $?"; } | paste -s | grep "$1"
}
if [[ $real_roms ]]; then
    check "and a character" real_stops "alive.*VDU 23's memory" \
        'const char *c = "\27\1\1\1\1\1\1\1\1\1alive\27\340"; while (*c) fc_vdu(*c++)'
    check "and a tape file" real_stops "tape files' memory" \
        'static const char n[] = "F\r"; fc_registers r = {0x80}; r.x = (int)n; r.y = (int)n >> 8; fc_oscli("TAPE");
        fc_osbyte(138, 0, 13); fc_os_call(OSFIND, &r)'
else
    skip "so would a character, and a tape file" "ACORN_ROMS is not set"
fi

# unscanned STATEMENTS: a banked program goes on drawing after they have stopped the keyboard's scan.
unscanned() {
    rm -rf quiet && project quiet ELECTRON_BUILDS=banked <<<"#include <facet.h>
#include <facet/os.h>
int main(void) { $1; fc_vsync(); fc_clear(); fc_text(8, 8, \"Alive\"); for (;;) { } }" &&
        ACORN_ROMS=$real_roms shows 'text 8 8 Alive' quiet/build/quiet.rom --seconds 4
}
if [[ $real_roms ]]; then
    check "a bank survives OSBYTE 178" unscanned 'fc_osbyte(178, 0, 0)'
    check "by fc_os_call too" unscanned 'fc_registers r = {178}; fc_os_call(OSBYTE, &r)'
    check "and *FX 178" unscanned 'fc_oscli("fx178"); fc_oscli("FX 4,1")'
else
    skip "a bank survives *FX 178" "ACORN_ROMS is not set"
fi

# foreign SCREEN FORMAT CALL: each build names a sprite of that format.
foreign() {
    local run
    rm -rf alien && project alien ELECTRON_SCREEN="$1" <<<"#include <facet.h>
static const uint8_t sprite[80] = {'F', 'S', 1, $2, 8, 0, 8, 0};
int main(void) { $3; return 0; }" || return
    for run in 'rom' 'ssd --fit library' 'ssd --fit nothing'; do
        # shellcheck disable=SC2086
        { "$facet" run alien/build/alien.$run --seconds 3 2>&1; echo "status $?"; } | paste -s |
            grep 'Made for another screen.*status 4' || return
    done
}
check "a sprite of another screen is named by every build" foreign 4 2 'fc_sprite(sprite, 8, 8)'
check "and so is an actor, in MODE 5" foreign 5 136 'fc_actor(0, sprite, 8, 8)'
check "a format that no screen has stops nothing" stops '^status 0' 'fc_sprite("FS\1\5\10\0\10", 8, 8)'

mesh_on_two_screens() {
    project spun ASSETS=gem.obj ELECTRON_BUILDS=rom <<<'#include "gem.h"
#include <facet.h>
int main(void) { if (fc_frames(2) == FC_OK) { fc_mesh(mesh_gem, 0, 0, 0, 400, 30, 20, 0); fc_frame(); } for (;;) { } }' &&
        shows 'mesh gem.obj wire 0 0 400 30 20 0' spun/build/electron/spun-rom --seconds 1
}
check "the stock ROMs draw a mesh on two screens" mesh_on_two_screens

two_screens_and_the_stage() {
    project both ELECTRON_BUILDS=rom <<<'#include <facet.h>
int main(void) { fc_scroll(0, 0); fc_stop(fc_error_text(fc_frames(2))); return 0; }' &&
        { "$facet" run both/build/both.ssd --seconds 3 2>&1 || true; } | grep 'No room for screen bank'
}
check "the stock ROMs refuse a second screen over the stage's variables" two_screens_and_the_stage

# The mark is put back before `facet run` could see it, so only the program's own check is left.
check "a program finds a spoilt stack by itself at the next sync" stops 'Stack full' \
    'fc_vsync(); __asm__("dec fc_stack_floor"); fc_vsync(); __asm__("inc fc_stack_floor")'

chosen_commands() {
    "$facet" rom line -o lines.rom | grep '1 bank' &&
        "$facet" rom dot line -o set && test ! -e set/facet3d.rom
}
check "facet rom links only the commands that are named" chosen_commands
check "and refuses one that it does not know" refuses "'lime' is not a command" "$facet" rom lime -o no.rom
check "facet link refuses what is not an object" refuses 'ball.png: not a whole object' "$facet" link ball.png -o no
