import assert from "node:assert/strict";
import fc from "fast-check";
import { choose, Encoder, returnWith, until, when } from "./control.ts";
import { buildModule, Variables } from "./module.ts";
import { add, memory16, memory32, not, subtract } from "./values.ts";
import { Writer } from "./writer.ts";

function compile(build) {
  const memory = new WebAssembly.Memory({ initial: 1, maximum: 1 });
  const variables = new Variables();
  const body = build(variables.parameter, variables.declare);
  const module = new WebAssembly.Module(buildModule(1, [{ name: "run", variables, body }]));
  return new WebAssembly.Instance(module, { env: { memory } }).exports.run;
}

Deno.test("every constant and offset survives its encoding", () => {
  const edges = fc.constantFrom(63, 64, -64, -65, 8191, 8192, 2 ** 31 - 1, -(2 ** 31));
  const survives = (value, offset) => {
    const run = compile(() => [memory32(0, offset).set(value), returnWith(memory32(offset, 0))]);
    assert.equal(run(0), value);
  };
  fc.assert(fc.property(fc.oneof(edges, fc.integer()), fc.nat(65_532), survives), { seed: 1 });
});

Deno.test("a branch finds its label through the scopes between", () => {
  const triangle = compile((count, declare) => {
    const total = declare("i32");
    const step = [total.set(add(total, count)), count.set(subtract(count, 1))];
    return [until(not(count), when(count, choose(0, [step]))), returnWith(total)];
  });
  assert.deepEqual([0, 1, 100].map((count) => triangle(count)), [0, 1, 5050]);
  assert.throws(() => new Writer().label(Symbol()), /outside its block/);
});

Deno.test("choose runs one case and goes on, and equal cases can be shared", () => {
  const result = memory16(0, 0);
  const encoder = new Encoder();
  const shared = [10, 20, 10, 30].map((value) => encoder.encode(result.set(value)));
  assert.deepEqual(shared.map((body) => shared.indexOf(body)), [0, 1, 0, 3]);
  const run = compile((index) => [choose(index, shared), returnWith(add(result, 1))]);
  assert.deepEqual([0, 1, 2, 3].map((index) => run(index)), [11, 21, 11, 31]);
});

Deno.test("choose corrects an index past its cases, and no other", () => {
  const result = memory16(0, 0);
  const cases = [10, 20, 30].map((value) => result.set(value));
  const run = compile((index) => [choose(index, cases, index.set(1)), returnWith(result)]);
  assert.deepEqual([0, 1, 2, 3, 0xffff].map((index) => run(index)), [10, 20, 30, 20, 20]);
});
