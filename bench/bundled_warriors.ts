/**
 * How well the bundled warriors fight against published ones, in points for each 100 rounds.
 *
 *     deno run -A bench/bundled_warriors.ts
 */
import { scoreOf } from "../lib/mars/match/mod.ts";
import { playMatch } from "../lib/mars/play/mod.ts";
import { PRESETS, type Settings } from "../lib/mars/settings.ts";
import {
  type BundledWarrior,
  NANO_WARRIORS,
  P_SPACE_HILL_WARRIORS,
  STANDARD_WARRIORS,
  TINY_WARRIORS,
} from "../lib/mars/warriors/mod.ts";
import { complete } from "../lib/pool/mod.ts";
import { corpusFiles } from "./mars_speed/workloads.ts";
import { warriorOf } from "./warrior.ts";

const ROUNDS = 200;

function report(ours: readonly BundledWarrior[], folder: string, settings: Settings): void {
  const plan = { settings, rounds: ROUNDS };
  const rivals = corpusFiles(folder).map((file) => warriorOf(Deno.readFileSync(file), plan));
  console.log(`\nAgainst the ${rivals.length} in ${folder}, ${ROUNDS} rounds each`);
  for (const { name, source } of ours) {
    const warrior = warriorOf(source, plan);
    let points = 0;
    for (const rival of rivals) {
      const match = { ...plan, warriors: [warrior, rival], seed: 4000 };
      points += scoreOf(complete(playMatch(match)).tallies[0]);
    }
    console.log(`  ${name.padEnd(12)}${Math.round(100 * points / ROUNDS / rivals.length)}`);
  }
}

report(STANDARD_WARRIORS, "bench", PRESETS["94"]);
report(STANDARD_WARRIORS, "warriors/wilmoo", PRESETS["94"]);
report(NANO_WARRIORS, "warriors/nano", PRESETS.nano);
report(TINY_WARRIORS, "warriors/tiny", PRESETS.tiny);
report(P_SPACE_HILL_WARRIORS, "bench", PRESETS["94"]);
