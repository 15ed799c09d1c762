/** Warriors of at most five instructions, for a core of 80 cells. @module */
import type { BundledWarrior } from "./bundled.ts";

const MIDGE: BundledWarrior = {
  id: "midge",
  name: "Midge",
  summary: "Three streams of bombs, fed by a SPL.",
  source: `;redcode-nano
;name Midge
;author Type-In Arcade
;strategy Three streams of bombs, fed by a SPL
;assert CORESIZE == 80

start   spl #5, >20         ; keep the loop alive when it is hit
loop    mov {30, <-8        ; each MOV copies stray cells
        mov {40, {-12       ; over a run of others
        mov >33, {50
        djn.f loop, {-20
`,
};

const GNAT: BundledWarrior = {
  id: "gnat",
  name: "Gnat",
  summary: "Stone: one aimed bomb on every lap.",
  source: `;redcode-nano
;name Gnat
;author Type-In Arcade
;strategy Stone: one aimed bomb on every lap
;assert CORESIZE == 80

start   spl #15, 25         ; the two steps
loop    mov {30, 20         ; damage one cell, bomb another
        add.f start, loop
        djn.f loop, <-9
`,
};

const FLEA: BundledWarrior = {
  id: "flea",
  name: "Flea",
  summary: "Paper: hops about by silk.",
  source: `;redcode-nano
;name Flea
;author Type-In Arcade
;strategy Paper: hops about by silk
;assert CORESIZE == 80

start   spl 1               ; four processes in step
        spl 1
sheet   spl @0, 23          ; start a copy, then write it
        mov }sheet, >sheet
        mov.i #1, {40       ; throw this line about
`,
};

const TICK: BundledWarrior = {
  id: "tick",
  name: "Tick",
  summary: "One-shot scanner: clears from its first find.",
  source: `;redcode-nano
;name Tick
;author Type-In Arcade
;strategy One-shot scanner: clears from its first find
;assert CORESIZE == 80

scan    add #7, aim
aim     jmz.f scan, 12      ; empty? Keep looking
clear   mov bomb, <aim      ; wipe backwards from the find
        djn.f clear, {40
bomb    dat 1, -5
`,
};

const LOUSE: BundledWarrior = {
  id: "louse",
  name: "Louse",
  summary: "Core-clear that runs forwards.",
  source: `;redcode-nano
;name Louse
;author Type-In Arcade
;strategy Core-clear that runs forwards
;assert CORESIZE == 80

        org start
gate    dat 0, 10           ; the pointer
start   spl #0, <40
clear   mov bomb, >gate
        djn.f clear, {-9
bomb    dat 3, 5            ; lands on the pointer, and resets it
`,
};

const ANT: BundledWarrior = {
  id: "ant",
  name: "Ant",
  summary: "Imp spiral: hard to kill, and seldom kills.",
  source: `;redcode-nano
;name Ant
;author Type-In Arcade
;strategy Imp spiral: hard to kill, and seldom kills
;assert CORESIZE == 80

; 3 * 27 is 81, one cell more than a lap.
pump    spl #27, <40        ; makes processes for ever,
        mov {30, <-9
        add.a #27, launch   ; and each one jumps to
launch  djn.f imp-27, {50   ; the spiral's next point
imp     mov.i #3, 27
`,
};

const WASP: BundledWarrior = {
  id: "wasp",
  name: "Wasp",
  summary: "Two quick stings, then a small clear.",
  source: `;redcode-nano
;name Wasp
;author Type-In Arcade
;strategy Two quick stings, then a small clear
;assert CORESIZE == 80

start   mov <20, 40         ; two shots before any loop
        mov >30, 60
        spl #7, {25
loop    mov {45, {-1        ; the SPL's A number is the pointer
        djn.f loop, {-15
`,
};

const MOTH: BundledWarrior = {
  id: "moth",
  name: "Moth",
  summary: "Bombs through two pointers that it carries.",
  source: `;redcode-nano
;name Moth
;author Type-In Arcade
;strategy Bombs through two pointers that it carries
;assert CORESIZE == 80

start   spl #-5, 40         ; both numbers are pointers
loop    mov 20, {start
        mov 30, <start
        mov 25, {start
        djn.f loop, <-20
`,
};

const BEETLE: BundledWarrior = {
  id: "beetle",
  name: "Beetle",
  summary: "Runs away, and clears from its new home.",
  source: `;redcode-nano
;name Beetle
;author Type-In Arcade
;strategy Runs away, and clears from its new home
;assert CORESIZE == 80

away    equ 40
start   mov loop+1, loop+1+away ; copy the loop
        mov loop, loop+away
        spl loop+away, <30  ; both copies then run
loop    mov 20, <-6
        djn.f loop, {-12
`,
};

const APHID: BundledWarrior = {
  id: "aphid",
  name: "Aphid",
  summary: "Scanner that bombs each find and goes on.",
  source: `;redcode-nano
;name Aphid
;author Type-In Arcade
;strategy Scanner that bombs each find and goes on
;assert CORESIZE == 80

scan    add.f stride, look
look    sne 20, 30          ; two empty cells are alike
stride  jmp.f scan, 8
        mov 10, @look       ; a difference: bomb it
        djn.f scan, {-10
`,
};

export const NANO_WARRIORS: readonly BundledWarrior[] = [
  MIDGE,
  GNAT,
  FLEA,
  TICK,
  LOUSE,
  ANT,
  WASP,
  MOTH,
  BEETLE,
  APHID,
];
