import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as ours from "../../lib/mars/headless.ts";
import { complete } from "../../lib/pool/mod.ts";
import { Random } from "../../lib/replay/mod.ts";
import { warriorOf } from "../warrior.ts";
import type { Contender } from "./contenders.ts";
import { hills } from "./workloads.ts";

const settings = ours.PRESETS.nano;

export function nanoWarriors(): ours.Warrior[] {
  return hills()[0].files.map((file) => warriorOf(Deno.readFileSync(file), { settings }));
}

/** One of the parents after another, each time with one part of one instruction drawn afresh. */
export function* mutants(parents: readonly ours.Warrior[]): Generator<ours.Warrior, never> {
  const random = new Random(15);
  const pick = <Item>(items: readonly Item[]): Item => items[random.below(items.length)];
  const opcodes = ours.OPCODES.filter((opcode) => opcode !== "LDP" && opcode !== "STP");
  for (;;) {
    const parent = pick(parents);
    const change = pick<Partial<ours.Instruction>>([
      { opcode: pick(opcodes) },
      { modifier: pick(ours.MODIFIERS) },
      { aMode: pick(ours.MODES) },
      { bMode: pick(ours.MODES) },
      { a: random.below(settings.coreSize) },
      { b: random.below(settings.coreSize) },
    ]);
    const at = random.below(parent.instructions.length);
    const instructions = parent.instructions.with(at, { ...parent.instructions[at], ...change });
    yield { ...parent, instructions };
  }
}

/** With -P no placement comes twice, so remembering rounds gains nothing. */
export const planOf = (rounds: number): Omit<ours.Match, "warriors" | "settings"> => ({
  rounds,
  seed: 40,
  permute: true,
});

/**
 * The `playMatch` of the checkout at `base`, and our `Benchmark`. Each play scores the next `count`
 * mutants against the nano warriors, so no candidate is met twice.
 */
export async function candidateContenders(
  base: string,
  rounds: number,
  count: number,
): Promise<Contender[]> {
  const entry = pathToFileURL(join(resolve(base), "lib", "mars", "headless.ts"));
  const { playMatch }: typeof ours = await import(entry.href);
  const opponents = nanoWarriors();
  const plan = planOf(rounds);
  const benchmark = new ours.Benchmark(opponents, settings);

  function contender(name: string, winsAndTies: (candidate: ours.Warrior) => number[]): Contender {
    const candidates = mutants(opponents);
    const next = (): number[] => winsAndTies(candidates.next().value);
    return { name, play: () => Array.from({ length: count }, next).join() };
  }
  return [
    contender("the base", (candidate) =>
      opponents.flatMap((opponent) => {
        const match = { ...plan, settings, warriors: [candidate, opponent] };
        const [{ wins, ties }] = complete(playMatch(match)).tallies;
        return [wins, ties];
      })),
    contender(
      "Benchmark",
      (candidate) =>
        complete(benchmark.score(candidate, plan)).records.flatMap((
          { wins, ties },
        ) => [wins, ties]),
    ),
  ];
}
