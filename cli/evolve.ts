import { counted, grouped } from "../lib/format.ts";
import { Evolution, type EvolveState, holdOut } from "../lib/mars/search/mod.ts";
import { asUsage } from "./command.ts";
import { jsonLine } from "./mars/report.ts";
import { type Entrant, Inputs, warriorsOf } from "./search/inputs.ts";
import { COMMON_HELP, OUTPUT_FLAGS, OUTPUT_HELP, readOptions } from "./search/options.ts";
import { Output, seedOf } from "./search/output.ts";
import { labelled, scoreText, statusOf } from "./search/report.ts";
import { Session } from "./search/session.ts";
import { print, warn } from "./terminal.ts";
import { filesAt } from "./tournament/entrants.ts";

const BUDGET = 1_000_000;

const HELP = `Usage: typein evolve [options] --against PATH...

Breeds a warrior that scores well against the opponents. Ctrl-C keeps the best so far.

  --from PATH... warriors to start from (random code)
  --hold-out PATH...  opponents that the search never meets, for a second score;
                 or N, or N%, to have the seed choose so many of --against
  --budget N     the most rounds to play, the final scoring included (${BUDGET})
${OUTPUT_HELP}
${COMMON_HELP}
`;

/** A warrior that is named on both sides is held out, and so is a copy of it. */
function split(
  all: readonly Entrant[],
  words: readonly string[],
  inputs: Inputs,
  seed: number,
): { opponents: Entrant[]; heldOut: Entrant[] } {
  const [, number, percent] = /^(\d+)(%?)$/.exec(words.join(" ")) ?? [];
  if (number) {
    return holdOut(all, Math.ceil(Number(number) * (percent ? all.length : 100) / 100), seed);
  }
  const heldOut = inputs.load(words, "second");
  const codeOf = ({ warrior }: Entrant): string =>
    JSON.stringify([warrior.instructions, warrior.start]);
  const held = new Set(heldOut.map(codeOf));
  return { opponents: all.filter((entrant) => !held.has(codeOf(entrant))), heldOut };
}

function describe({ history }: EvolveState): string {
  return `best about ${history.at(-1)![1].toFixed(0)}`;
}

export async function run(args: string[]): Promise<number> {
  const options = readOptions(args, { ...OUTPUT_FLAGS, withList: ["--from", "--hold-out"] });
  if (options === "help") return print(HELP), 0;
  const { flags: { files, lists }, budget = BUDGET } = options;
  const from = [...files, ...lists.get("--from") ?? []];

  const inputs = new Inputs(options, from.flatMap(filesAt)[0]);
  const { settings, rounds } = inputs.plan;
  const parents = warriorsOf(inputs.load(from, "first"));
  const all = inputs.load(options.against, "second");
  const seed = seedOf(options);
  const sides = asUsage(() => split(all, lists.get("--hold-out") ?? [], inputs, seed));
  const [opponents, heldOut] = [sides.opponents, sides.heldOut].map(warriorsOf);
  const evolution = asUsage(() =>
    new Evolution({ settings, rounds, opponents, heldOut, parents, seed, budget })
  );
  const output = new Output("evolve", evolution, options, inputs.files);

  using session = new Session(options);
  const { state, ending } = await output.advance(session, describe);
  const checkpoint = await output.finish(state, ending, evolution.sourceOf(state));
  const report = await evolution.report(state, session.scoring);

  const { tried, generation: generations, history } = state;
  const against = ({ length }: readonly unknown[]): string =>
    `, against ${counted(length, "opponent")}`;
  const summary = labelled([
    ["Score", scoreText(report.score) + against(opponents)],
    ...heldOut.length
      ? [["Held out", `${scoreText(report.heldOut)}${against(heldOut)} never met`] as const]
      : [],
    ...parents.length
      ? [["Started at", `${scoreText(report.parent)}, by ${parents[0].name}`] as const]
      : [],
  ]) + `Tried ${counted(tried, "candidate")} in ${counted(generations, "generation")}, ` +
    `in ${grouped(report.rounds)} of ${grouped(budget)} rounds, with --seed ${seed}.\n`;
  if (options.json) {
    print(jsonLine({
      ...report,
      score: report.score ?? null,
      heldOut: report.heldOut ?? null,
      parent: report.parent ?? null,
      heldOutFiles: sides.heldOut.map(({ file }) => file),
      ...{
        budget,
        tried,
        generations,
        history,
        seed,
        ending,
        checkpoint,
        broken: inputs.broken,
        settings,
      },
    }));
  } else if (output.out) print(summary);
  else {
    print(report.source);
    warn(summary);
  }
  return statusOf(ending, inputs.broken);
}
