import assert from "node:assert/strict";
import {
  dailyBilliards,
  decodeFrame,
  DEFAULT_PARAMETERS,
  FIRST_TALLY,
  LANDSCAPE,
  PHYSICS,
  practice,
  rulesOf,
  setupOf,
} from "../../lib/billiards/mod.ts";
import { Joystick, Switch } from "../../lib/c64/mod.ts";
import { complete } from "../../lib/pool/mod.ts";
import { playedRecord } from "../../tests/support/billiards.ts";
import { layoutOf } from "./arrange.ts";
import { Hands } from "./hands.ts";
import { Sitting } from "./sitting.ts";
import { Turns } from "./turns.ts";

const BREAK = { aim: { x: 111, y: 149 }, speed: 81 };

/** A table without a page. The computer's answers are given by hand, through `questions`. */
function seat(sitting, opponent = null) {
  const questions = [];
  const advise = (code, level) =>
    new Promise((resolve, reject) => questions.push({ code, level, resolve, reject }));
  const turns = new Turns(sitting, { advise, opponent: () => opponent, play() {}, keep() {} });
  const hands = new Hands({ turns: () => turns });
  const joystick = new Joystick();
  joystick.listen((...change) => hands.onJoystick(...change));
  function wait(ms) {
    for (; ms > 0; ms -= turns.stepMs()) {
      hands.step();
      turns.step(0);
    }
  }
  function waitFor(phase) {
    for (let ms = 0; turns.phase !== phase; ms++) assert.ok(wait(1) ?? ms < 100_000, `No ${phase}`);
  }
  const at = (x, y) => LANDSCAPE.toScreen({ x, y });
  return {
    turns,
    hands,
    joystick,
    questions,
    wait,
    waitFor,
    at,
    record: () => decodeFrame(sitting.code),
  };
}

const start = (game, changes) => Sitting.start(setupOf(rulesOf(game), changes));

Deno.test("a tap of the stick moves one pixel, holding it glides, and fire charges until let go", () => {
  const { turns, joystick, wait, record } = seat(start(3));
  joystick.tap(Switch.fire);
  assert.deepEqual([turns.phase, turns.notice], ["aiming", "Move the cross-hair first."]);
  joystick.hold("key", Switch.up);
  wait(90);
  joystick.hold("key", Switch.left);
  assert.deepEqual(turns.cue.machine.crosshair, { x: 259, y: 146 });
  wait(1000);
  joystick.hold("key", Switch.left | Switch.fire);
  wait(1000);
  joystick.hold("key", 0);
  assert.deepEqual(record().moves, [{ aim: { x: 164, y: 146 }, speed: 39 }]);
});

Deno.test("a pull gives the bar's range, and going back or cancelling shoots nothing", () => {
  const { turns, hands, at, record } = seat(start(3));
  hands.press(at(111, 147));
  const powers = [118, 156, 300, 112].map((x) => (hands.move(at(x, 147)), turns.cue.power));
  assert.deepEqual(powers, [3, 41, 81, 0]);
  hands.release();
  hands.press(at(113, 149));
  hands.move(at(200, 149));
  assert.equal(hands.cancel(), true);
  hands.release();
  assert.deepEqual(record().moves, []);
  hands.press(at(262, 150));
  hands.move(at(307, 150));
  hands.release();
  assert.deepEqual(record().moves, [{ aim: { x: 111, y: 147 }, speed: 41 }], "the aim was kept");
});

Deno.test("sliding sideways and the fine turn adjust the aim, which a passing mouse then keeps", () => {
  const { turns: { cue }, hands, at } = seat(start(3));
  hands.move(at(50, 100));
  assert.deepEqual(cue.machine.crosshair, { x: 50, y: 100 });
  hands.press(at(111, 147));
  hands.move(at(111, 157));
  hands.release();
  hands.move(at(50, 100));
  assert.deepEqual(cue.machine.crosshair, { x: 111, y: 149.5 });
  const before = cue.degrees(LANDSCAPE);
  cue.turn(2);
  assert.equal((before - cue.degrees(LANDSCAPE)).toFixed(1), "0.5");
});

Deno.test("under spin, fire on the cue ball lets the stick pick the tip", () => {
  const { joystick, record } = seat(start(3, { physics: PHYSICS[1] }));
  const taps = [
    Switch.fire,
    ...new Array(10).fill(Switch.down),
    Switch.fire,
    Switch.left,
    Switch.fire,
  ];
  for (const switches of taps) joystick.tap(switches);
  assert.deepEqual(record().moves, [{
    aim: { x: 259, y: 147 },
    speed: 1,
    tip: { side: 0, height: -8 },
  }]);
});

Deno.test("a retry starts from before the last shot, changes nothing, and ends after 2.2 s", () => {
  const sitting = start(4);
  const { turns, wait, waitFor, record } = seat(sitting);
  assert.equal(turns.canRetry, false);
  turns.shoot(BREAK);
  waitFor("aiming");
  const real = [layoutOf(sitting.frame.machine), sitting.frame.standing];
  for (const speed of [21, 41]) {
    turns.retry();
    assert.deepEqual([turns.cue.ball, turns.cue.machine.crosshair], [
      { x: 260, y: 147 },
      BREAK.aim,
    ]);
    turns.shoot({ ...BREAK, speed });
    waitFor("lingering");
    wait(2150);
    assert.equal(turns.retrying, true);
    wait(100);
    assert.deepEqual([layoutOf(turns.cue.machine), sitting.frame.standing], real);
  }
  assert.deepEqual([record().moves, record().marks.retries], [[BREAK], true]);
});

Deno.test("the computer takes player 2's turns, and the link holds its moves", async () => {
  const { turns, questions, waitFor, record } = seat(start(4), "medium");
  const miss = { aim: { x: 300, y: 147 }, speed: 3 };
  turns.shoot(miss);
  waitFor("thinking");
  assert.deepEqual([decodeFrame(questions[0].code).moves, questions[0].level], [[miss], "medium"]);
  await questions[0].resolve(BREAK);
  waitFor("rolling");
  assert.deepEqual([record().moves, record().marks.computer], [[miss, BREAK], true]);
});

Deno.test("a late answer is ignored, and without an answer the player takes over", async () => {
  const { turns, questions } = seat(start(4, { opener: 1 }), "easy");
  turns.begin();
  await questions[0].resolve(BREAK);
  assert.equal(turns.phase, "thinking");
  await questions[1].reject(new Error("No worker"));
  assert.deepEqual([turns.phase, turns.notice], [
    "aiming",
    "The computer could not start. Take this shot yourself.",
  ]);
});

Deno.test("the daily frame has no hints or retries", () => {
  const { turns, waitFor } = seat(
    Sitting.start(dailyBilliards.setup("2026-03-01"), FIRST_TALLY, "2026-03-01"),
  );
  turns.shoot(BREAK);
  waitFor("aiming");
  assert.deepEqual([turns.canHint, turns.canRetry], [false, false]);
});

Deno.test("the loser opens the next frame, and the tally goes on", () => {
  const sitting = complete(Sitting.resume(playedRecord(setupOf(rulesOf(4))), FIRST_TALLY, null));
  const winner = sitting.frame.standing.player;
  const { tally, frame } = sitting.next({});
  assert.deepEqual([tally.frame, tally.wins[winner], frame.standing.player], [2, 1, 1 - winner]);
});

Deno.test("tuning between two shots is one move, and tuning back is none", () => {
  const sitting = start(3);
  sitting.shoot(BREAK);
  sitting.frame.runToRest();
  const before = layoutOf(sitting.frame.machine);
  for (const left of [100, 200]) sitting.tune({ ...DEFAULT_PARAMETERS, left });
  assert.deepEqual(decodeFrame(sitting.code).moves, [BREAK, { ...DEFAULT_PARAMETERS, left: 200 }]);
  assert.notDeepEqual(layoutOf(sitting.frame.machine), before);
  sitting.tune(DEFAULT_PARAMETERS);
  assert.deepEqual([decodeFrame(sitting.code).moves, layoutOf(sitting.frame.machine)], [
    [BREAK],
    before,
  ]);
});

Deno.test("the practice table can undo its shots, even after a reload", () => {
  const record = playedRecord(setupOf(practice), 2);
  const sitting = complete(Sitting.resume(record, FIRST_TALLY, null));
  for (const shots of [1, 0]) {
    sitting.undo();
    assert.deepEqual([sitting.frame.standing.shots, decodeFrame(sitting.code).moves.length], [
      shots,
      shots,
    ]);
  }
  assert.equal(sitting.canUndo, false);
});

Deno.test("fire starts the next frame once the result has shown, but never after a daily one", () => {
  const record = playedRecord(dailyBilliards.setup("2026-03-01"));
  for (const daily of [null, "2026-03-01"]) {
    const { turns, wait } = seat(complete(Sitting.resume(record, FIRST_TALLY, daily)));
    assert.deepEqual([turns.phase, turns.resultSeen], ["over", false]);
    wait(1000);
    assert.equal(turns.resultSeen, daily === null);
  }
});
