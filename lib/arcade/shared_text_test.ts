import assert from "node:assert/strict";
import fc from "fast-check";
import { ReplayError } from "../replay/mod.ts";
import { codeInFile, codeInText, MAX_REPLAY_FILE_BYTES } from "./shared_text.ts";

const utf16 = (text) => new Uint8Array(Uint16Array.from(text, (c) => c.charCodeAt(0)).buffer);
const swapped = (bytes) => bytes.map((_, index) => bytes[index ^ 1]);

Deno.test("a code survives every way of pasting and saving it", () => {
  const asPasted = [
    (code) => code,
    (code) => ` "${code}"\r\n`,
    (code) => `http://localhost:8000/replay/${code}?at=12\n`,
    (code) => `Look: <https://arcade.example/replay#${code}>`,
    (code) => `https://arcade.example/replay/${code}.`,
    (code) => `https://arcade.example/replay/${code}`.replace(/.{1,30}/g, "> $&\r\n"),
    (code) => `${code}\u00a0\r\n\x1a`,
  ];
  const asSaved = [
    (text) => new TextEncoder().encode(text),
    (text) => new TextEncoder().encode(`\ufeff${text}`),
    (text) => utf16(text),
    (text) => utf16(`\ufeff${text}`),
    (text) => swapped(utf16(`\ufeff${text}`)),
  ];
  fc.assert(
    fc.property(fc.stringMatching(/^[\w-]{16,200}$/), (code) => {
      for (const paste of asPasted) {
        for (const save of asSaved) assert.equal(codeInFile(save(paste(code))), code);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

Deno.test("anything else is refused with the reason", () => {
  assert.throws(() => codeInText(" \n"), /empty/);
  assert.throws(() => codeInText("https://arcade.example/s/0123456789abcdef"), /short link/);
  assert.throws(() => codeInText("mov 0, 1"), /neither/);
  assert.throws(() => codeInFile(new Uint8Array(MAX_REPLAY_FILE_BYTES + 1)), /at most 2500000/);
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      try {
        assert.match(codeInFile(bytes), /\S/);
      } catch (error) {
        assert.ok(error instanceof ReplayError);
      }
    }),
    { seed: 1 },
  );
});
