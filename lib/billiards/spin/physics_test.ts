import assert from "node:assert/strict";
import fc from "fast-check";
import { CENTRE_TIP, DEFAULT_PARAMETERS, Machine, MAX_SHOT_TICKS, tipFits } from "../engine.ts";
import { spinPhysics, spinPhysicsWith } from "./physics.ts";

const TEXTBOOK = spinPhysicsWith({ throw: false, losses: false });
const WIDE = { left: 3, right: 508, top: 3, bottom: 252 };

function machineWith(physics, spots, parameters = {}, pockets = false) {
  const machine = new Machine(physics);
  machine.configure(parameters);
  machine.newGame(spots.length, pockets);
  spots.forEach(([x, y], index) => machine.place(index + 1, x, y));
  machine.selectCue(1);
  return machine;
}

function shootRight(machine, speed, tip = CENTRE_TIP) {
  machine.aimAt(511, machine.position(1).y);
  machine.shoot(speed, tip);
  return machine;
}

function runUntil(machine, kind) {
  while (!machine.tick().some((event) => event.kind === kind)) assert.ok(machine.moving, kind);
}

/** Clockwise on the screen, from the right. */
const heading = ({ x, y }) => Math.atan2(y, x) * 180 / Math.PI;
const speedOf = ({ x, y }) => Math.hypot(x, y);

function assertNear(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
}

Deno.test("a ball struck at its centre rolls on at 5/7 of its speed", () => {
  for (const speed of [1, 21, 63]) {
    const machine = shootRight(machineWith(TEXTBOOK, [[10, 100]], WIDE), speed);
    assert.equal(machine.velocity(1).x, speed);
    assert.deepEqual(machine.advance(600), []);
    assertNear(machine.velocity(1).x, speed * 5 / 7, 1e-9);
  }
});

Deno.test("a stun shot separates at a right angle, and stays so", () => {
  // The balls are so close that the cue ball arrives before the cloth has turned it.
  for (const [dx, dy] of [[12, 3], [11, 6], [9, 9], [6, 11]]) {
    const machine = shootRight(machineWith(TEXTBOOK, [[100, 128], [100 + dx, 128 + dy]], WIDE), 41);
    runUntil(machine, "contact");
    assert.deepEqual(machine.advance(300), []);
    assertNear(heading(machine.velocity(2)) - heading(machine.velocity(1)), 90, 1e-6);
  }
});

Deno.test("a rolling cue ball is deflected by 27.3°, 33.7° and 27.6°", () => {
  // A quarter-ball hit overlaps by a quarter of 12 pixels, so the centres are 9 apart.
  for (const [offset, degrees] of [[9, 27.3], [6, 33.7], [3, 27.6]]) {
    const machine = shootRight(machineWith(TEXTBOOK, [[20, 120], [200, 120 + offset]], WIDE), 27);
    runUntil(machine, "contact");
    assert.deepEqual(machine.advance(300), []);
    assertNear(-heading(machine.velocity(1)), degrees, 0.05);
  }
});

Deno.test("draw comes back, stun stays and follow goes on", () => {
  const travel = (height) => {
    const machine = machineWith(spinPhysics, [[180, 147], [220, 147]], WIDE);
    shootRight(machine, 29, { side: 0, height }).runToRest();
    return machine.position(1).x - 208;
  };
  assert.ok(travel(-8) < -25, `${travel(-8)}`);
  assertNear(travel(-2), 0, 3);
  assert.ok(travel(8) > 40, `${travel(8)}`);
});

Deno.test("side spin sends the ball to that side off a cushion", () => {
  const drift = (side) => {
    const machine = shootRight(machineWith(spinPhysics, [[260, 147]]), 31, { side, height: 0 });
    runUntil(machine, "cushion");
    return machine.velocity(1).y;
  };
  // For a player who faces right, the right hand is down the screen.
  assert.ok(drift(8) > drift(4) && drift(4) > 3);
  assert.equal(drift(0), 0);
  assert.equal(drift(-8), -drift(8));
});

Deno.test("right side throws the object ball to the left by a few degrees", () => {
  const thrown = (physics) => {
    const machine = machineWith(physics, [[100, 147], [115, 147]]);
    runUntil(shootRight(machine, 21, { side: 8, height: 0 }), "contact");
    return heading(machine.velocity(2));
  };
  assertNear(thrown(spinPhysics), -2.9, 0.2);
  assert.equal(thrown(TEXTBOOK), 0);
});

function rollOf(speed, parameters) {
  const machine = shootRight(
    machineWith(spinPhysics, [[3, 100]], { ...WIDE, ...parameters }),
    speed,
  );
  machine.runToRest();
  return machine.position(1).x - 3;
}

Deno.test("damping and stop shorten a roll, and delay changes none", () => {
  assertNear(rollOf(21) / 21, 10, 1);
  assertNear(rollOf(31, { damping: 2 }) / rollOf(31), 0.2, 0.03);
  assertNear(rollOf(15, { damping: 40 }) / rollOf(15), 4, 0.6);
  assert.ok(rollOf(31, { stop: 40 }) < rollOf(31) - 20);
  assert.equal(rollOf(31, { delay: 255 }), rollOf(31));
});

Deno.test("a ball falls only where the table has a pocket of that size", () => {
  const fate = (x, parameters, pockets) => {
    const machine = machineWith(spinPhysics, [[x, 100]], parameters, pockets);
    machine.launch(2, 11, 90);
    machine.runToRest();
    return machine.pocketOf(1);
  };
  assert.deepEqual([fate(176, {}, true), fate(177, {}, true), fate(176, {}, false)], [8, 0, 0]);
  assert.equal(fate(177, { middle: 11 }, true), 8);
  assert.deepEqual([fate(26, {}, true), fate(26, { corner: 5 }, true)], [4, 0]);
});

Deno.test("a row of balls wedged between two cushions comes to rest", () => {
  const table = { ...DEFAULT_PARAMETERS, left: 200, right: 272, pockets: false };
  const row = [null, ...[0, 1, 2, 3, 4, 5, 6].map((index) => ({ x: 200 + 12 * index, y: 100 }))];
  for (const physics of [spinPhysics, TEXTBOOK]) {
    const stroke = { balls: 2, speed: 127, direction: { x: 1, y: 0 }, tip: CENTRE_TIP };
    const motion = physics.start(table, row, stroke);
    assert.ok(motion.advance(MAX_SHOT_TICKS, []) < 1000);
  }
});

const tips = fc.record({
  side: fc.integer({ min: -8, max: 8 }),
  height: fc.integer({ min: -8, max: 8 }),
})
  .filter(tipFits);
const tables = fc.record({
  left: fc.constantFrom(20, 240),
  top: fc.constantFrom(73, 181),
  damping: fc.constantFrom(10, 10, 1, 30),
  stop: fc.constantFrom(2, 0, 40),
  pockets: fc.boolean(),
}).map((changes) => ({ ...DEFAULT_PARAMETERS, ...changes }));

/** Balls on a grid of exactly one diameter from a corner: many touch each other and the cushions. */
const shots = fc.record({
  table: tables,
  cells: fc.uniqueArray(fc.nat(23), { minLength: 1, maxLength: 7, size: "max" }),
  balls: fc.oneof(fc.constant(2), fc.integer({ min: 2, max: 254 })),
  speed: fc.oneof(fc.constant(127), fc.nat(127)),
  degrees: fc.oneof(fc.nat(7).map((eighth) => 45 * eighth), fc.nat(359)),
  tip: tips,
}).map(({ table, cells, degrees, ...stroke }) => ({
  table,
  spots: [
    null,
    ...cells.map((cell) => ({ x: 312 - 12 * (cell % 6), y: 221 - 12 * Math.floor(cell / 6) })),
  ],
  stroke: {
    ...stroke,
    direction: { x: Math.cos(degrees * Math.PI / 180), y: Math.sin(degrees * Math.PI / 180) },
  },
}));

const positionsOf = (motion) => [1, 2, 3, 4, 5, 6, 7].map((ball) => motion.position(ball));

Deno.test("energy never rises, no ball enters another or jumps, and every shot ends", () => {
  const property = fc.property(shots, ({ table, spots, stroke }) => {
    const motion = spinPhysics.start(table, spots, stroke);
    let before = positionsOf(motion);
    for (let ticks = 0; motion.moving;) {
      const energy = motion.energy;
      // At 127, a ball covers 6 pixels in four ticks: too few to pass through another unseen.
      ticks += motion.advance(4, []);
      if (motion.energy > energy * (1 + 1e-12)) assert.fail(`energy rose at tick ${ticks}`);
      if (ticks > 30_000) assert.fail("the shot goes on");
      const now = positionsOf(motion);
      now.forEach((one, index) => {
        if (!one) return;
        const moved = Math.hypot(one.x - before[index].x, one.y - before[index].y);
        if (!(moved <= Math.sqrt(energy) * 6 / 128 + 1e-6)) assert.fail(`a jump of ${moved}`);
        for (const other of now.slice(0, index)) {
          const gap = other ? speedOf({ x: one.x - other.x, y: one.y - other.y }) : Infinity;
          if (gap < 11.999) assert.fail(`two balls are ${gap} apart`);
        }
      });
      before = now;
    }
  });
  fc.assert(property, { seed: 1985, numRuns: 400 });
});

Deno.test("neither the size of the strides nor copying changes a shot", () => {
  const property = fc.property(shots, fc.integer({ min: 1, max: 99 }), (shot, stride) => {
    const play = (stride) => {
      let motion = spinPhysics.start(shot.table, shot.spots, shot.stroke);
      const events = [];
      let ticks = 0;
      for (; motion.moving; motion = motion.clone()) ticks += motion.advance(stride, events);
      return { ticks, events, positions: positionsOf(motion), rolled: motion.rolled(1) };
    };
    assert.deepEqual(play(stride), play(MAX_SHOT_TICKS));
  });
  fc.assert(property, { seed: 1985, numRuns: 100 });
});
