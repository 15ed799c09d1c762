import assert from "node:assert/strict";
import { judgeCode, liveRound, openCode } from "../../tests/support/worm.ts";
import { Screen } from "../c64/mod.ts";
import { complete } from "../pool/mod.ts";
import { decodeRecording, encodeRecording } from "./mod.ts";

const CODE = liveRound(">>>>>>> ^^^^^^^^").code();

function picture(playback, fraction) {
  const screen = new Screen(openCode(CODE).screenSize);
  playback.draw(screen, fraction);
  return screen.pixels.join("");
}

Deno.test("the outcome has a headline, and a chapter for each meal", () => {
  const { headline, length, chapters } = judgeCode(CODE);
  assert.deepEqual([headline, length, chapters], ["24 points, length 2, hit the wall", 15, [5]]);
  assert.equal(judgeCode(liveRound("^").code()).headline, "1 point, length 1, still crawling");
});

Deno.test("playback sounds the meal and the crash, and nothing else", () => {
  const playback = complete(openCode(CODE).start());
  const audible = [];
  while (!playback.finished) if (playback.step().length > 0) audible.push(playback.position);
  assert.deepEqual(audible, [5, 15]);
  assert.equal(playback.caption, "Step 15 · length 2 · score 24");
});

Deno.test("playback glides towards the next step without taking it", () => {
  const playback = complete(openCode(CODE).start());
  playback.step();
  const copy = playback.clone();
  assert.equal(new Set([0, 0.25, 0.5, 1].map((at) => picture(playback, at))).size, 4);
  assert.equal(playback.position, 1);
  copy.step();
  assert.equal(picture(playback, 1), picture(copy, 0));
});

Deno.test("drawing does not throw at an illegal step ahead: that is left to stepping", () => {
  const legs = [{ direction: "right", steps: 5 }, { direction: "left", steps: 1 }];
  const playback = complete(openCode(encodeRecording({ ...decodeRecording(CODE), legs })).start());
  while (playback.position < 5) playback.step();
  assert.equal(picture(playback, 0.5), picture(playback, 0));
  assert.throws(() => playback.step(), { fault: "invalid" });
});
