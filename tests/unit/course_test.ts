import assert from "node:assert/strict";
import { opponentIn } from "../../client/mars/course/course.ts";
import { checkGoal } from "../../lib/mars/course/mod.ts";
import { complete } from "../../lib/pool/mod.ts";
import { courseOf } from "../../server/manual/build/course.ts";
import { readDocs } from "../../server/manual/build/manual.ts";

const DOCS = readDocs();
const PATH = "playing/first-warrior.md";
const { lessons, endingHtml } = courseOf(DOCS);

const check = ({ goal }, source) => complete(checkGoal(goal, source, opponentIn(goal)));
const lesson = (id) => lessons.find((one) => one.id === id);

Deno.test("the lessons keep the ids that progress is stored under, and say their goals", () => {
  const goals = lessons.map(({ id, goal }) => [id, ...Object.values(goal)].join(" "));
  assert.deepEqual(goals, [
    "alive survive 1 1 Duck",
    "bomb win 1 1 Duck",
    "search win 20 20 Duck",
    "thrower win 60 100 Thrower",
    "step win 35 100 Lighthouse",
    "split survive 65 100 Pebble",
    "paper win 40 100 Pebble",
  ]);
  assert.match(endingHtml, /href="\/manual\/redcode"/);
});

for (const one of lessons) {
  Deno.test(`in "${one.title}", the warrior fails the goal and the hint's meets it`, () => {
    assert.equal(check(one, one.start).passed, false);
    assert.equal(check(one, one.answer).passed, true);
    assert.match(one.hintHtml, /^<p>/);
    assert.doesNotMatch(one.html + one.hintHtml, /<(pre|details|summary)/);
  });
}

Deno.test("every step that the fifth lesson suggests passes, and the one it warns of fails", () => {
  const { start, hintHtml } = lesson("step");
  const passes = (step) => check(lesson("step"), start.replace("#4", step)).passed;
  assert.deepEqual(hintHtml.match(/#\d+(?=<)/g).map(passes), [true, true, true]);
  assert.equal(passes("#1000"), false);
});

Deno.test("a goal is judged by play, so an answer of the learner's own counts", () => {
  assert.equal(check(lesson("alive"), "mov 0, 1").passed, true);
  const { wins, ties, losses, passed } = check(lesson("search"), "jmp 0");
  assert.deepEqual([wins, ties, losses, passed], [0, 20, 0, false]);
  assert.equal(check(lesson("alive"), "loop nop 0\n jmp lop").errors[0].line, 2);
});

Deno.test("a lesson without a goal or an answer stops the build, and is named", () => {
  const broken = (from, to) => () => courseOf({ [PATH]: DOCS[PATH].replace(from, to) });
  assert.throws(broken("survive a round", "live"), /"1. Stay alive" has no goal/);
  assert.throws(broken("```redcode\n", "```\n"), /"1. Stay alive" has no answer/);
});
