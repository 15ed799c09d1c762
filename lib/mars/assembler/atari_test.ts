import assert from "node:assert/strict";
import fc from "fast-check";
import { accepted, assertSaid, refused } from "../../../tests/support/redcode.ts";

Deno.test("Atari operands are parted by a space, a comma or a mode mark", () => {
  for (const source of ["MOV 10<20", "MOV 10 <20", "mov $10, < 20 ; note", "MOV$+10,<-7980"]) {
    assert.deepEqual(accepted(source, "atari").code, ["MOV $10, <20"]);
  }
});

Deno.test("DAT's operand is its value, with or without #; JMP's and SPL's go in A", () => {
  const { instructions, start } = accepted("DAT 5\nDAT #5\nJMP @-1\nSPL 2", "atari").warrior;
  const cell = (opcode, aMode, a, b) => ({ opcode, modifier: "F", aMode, a, bMode: "$", b });
  assert.deepEqual(instructions, [
    cell("DAT", "$", 0, 5),
    cell("DAT", "$", 0, 5),
    cell("JMP", "@", 7999, 0),
    cell("SPL", "$", 2, 0),
  ]);
  assert.equal(start, 0);
});

Deno.test("an immediate is refused as a target or a destination, and nowhere else", () => {
  for (const source of ["JMP #1", "SPL #1", "JMZ #1 2", "JMN #1 2", "DJN #1 2"]) {
    assertSaid(refused(source, "atari"), /^1:5 Expected a cell as the target/);
  }
  for (const source of ["MOV 1 #2", "ADD 1 #2", "SUB 1 #2"]) {
    assertSaid(refused(source, "atari"), /^1:7 Expected a cell as the destination/);
  }
  assert.equal(accepted("MOV #1 2\nCMP #1 #2\nDJN 0 #9\nJMZ 1 #0", "atari").code.length, 4);
});

Deno.test("what the dialect lacks is refused with an explanation", () => {
  const source =
    "top MOV 0 1\nJMP top\ntop:\nMOV.I 0 1\nSLT 1 2\nDAT 1+2\nMOV 1\nJMP *1\nMOV 1-2\nEND";
  assertSaid(
    refused(source, "atari"),
    /^1:1 .*label "top". The Atari dialect has no labels/,
    /^2:5 .*no labels/,
    /^3:1 .*no labels/,
    /^4:4 .*no modifiers/,
    /^5:1 Expected an Atari opcode \(DAT, MOV, /,
    /^6:6 .*DAT takes one operand/,
    /^7:6 Expected a second operand/,
    /^8:5 .*modes are # \$ @ < and >/,
    /^9:6 .*no expressions/,
    /^10:1 .*starts at its first cell/,
  );
  assertSaid(refused("DAT 0\n".repeat(101), "atari"), /^101:1 Expected at most 100/);
});

Deno.test("an Atari instruction's spelling assembles to itself", () => {
  const operand = (modes) =>
    fc.tuple(fc.constantFrom(...modes), fc.integer({ min: -3999, max: 4000 }))
      .map((parts) => parts.join(""));
  const form = (opcodes, ...modes) =>
    fc.tuple(fc.constantFrom(...opcodes.split(" ")), ...modes.map(operand))
      .map(([opcode, ...operands]) => `${opcode} ${operands.join(", ")}`);
  const line = fc.oneof(
    form("DAT JMP SPL", "$@<>"),
    form("MOV ADD SUB", "#$@<>", "$@<>"),
    form("JMZ JMN DJN", "$@<>", "#$@<>"),
    form("CMP", "#$@<>", "#$@<>"),
  );
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      assert.deepEqual(accepted(lines.join("\n"), "atari").code, lines);
    }),
    { seed: 1991 },
  );
});
