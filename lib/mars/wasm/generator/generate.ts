import type { Work } from "../../../pool/mod.ts";
import type { Settings } from "../../settings.ts";
import type { Meter } from "../../simulator/meter.ts";
import { type Body, choose } from "../builder/control.ts";
import { buildModule, Variables, type WasmFunction } from "../builder/module.ts";
import { call } from "../builder/values.ts";
import { type Layout, layoutFor } from "../layout.ts";
import { clear } from "./clear.ts";
import { CoreCode } from "./core.ts";
import { harmlessBytes } from "./harmless.ts";
import { duel, melee } from "./loops.ts";
import { shortDuel } from "./short_duel.ts";
import { TurnWriter } from "./turn.ts";

/** What a module is generated for. */
export interface ModuleSpec {
  readonly settings: Settings;
  readonly warriorCount: number;
  /** The combinations that get a handler of their own: none, or the empty cell's and others. */
  readonly combinations: readonly number[];
  /** Whether it also has the general handler, which runs any standard combination more slowly. */
  readonly general?: boolean;
  /** Whether it counts what a round's details need. */
  readonly details?: boolean;
}

export interface Generated {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly layout: Layout;
  /** The handler that a cell must name, by combination. */
  readonly handlers: ReadonlyMap<number, number>;
  /** The handler that a cell of any other combination must name. */
  readonly generalHandler: number;
  readonly hasShortDuel: boolean;
}

/** The handler of the cell past the core's end. No module has that many. */
const PAST_THE_END = 0xffff;

export function* generate(spec: ModuleSpec, meter: Meter): Work<Generated> {
  const { settings, warriorCount, general, details = false } = spec;
  // A cleared cell names handler 0, so the empty cell must come first.
  const combinations = spec.combinations.toSorted((x, y) => x - y);
  const layout = layoutFor(settings, warriorCount, details);
  const variables = new Variables();
  const core = new CoreCode(layout, variables.declare);
  const loop = (warriorCount === 2 ? duel : melee)(core, variables, details);
  const hasShortDuel = warriorCount === 2 && layout.numberBytes === 2 && !details &&
    settings.dialect !== "atari";
  const handlers = new Map<number, number>();
  let generalHandler = 0;

  const turns: Body[] = [];
  for (const state of loop.warriors) {
    const { handler, pc } = state;
    const writer = new TurnWriter(core, settings, state, variables.declare, meter);
    const bodies = yield* writer.specialised(combinations);
    // Combinations that compile alike share a handler, which leaves less to predict.
    const cases: Body[] = [...new Set(bodies)];
    combinations.forEach((each, index) => handlers.set(each, cases.indexOf(bodies[index])));
    generalHandler = cases.length;
    if (general) cases.push([handler.set(core.combination(pc)), yield* writer.general(handler)]);

    turns.push(choose(handler, cases, [pc.set(0), handler.set(core.handler(0))]));
  }

  const markEnd = core.handler(layout.coreBytes).set(PAST_THE_END);
  const functions: WasmFunction[] = [
    { name: "run", variables, body: [core.opening(), markEnd, loop.around(turns)] },
    clear(layout),
    harmlessBytes(layout),
  ];
  if (hasShortDuel) {
    functions.push(shortDuel(layout, {
      run: (x) => call(0, x),
      clear: (x) => call(1, x),
      harmlessBytes: (x) => call(2, x),
    }));
  }
  const bytes = buildModule(layout.pages, functions);
  return { bytes, layout, handlers, generalHandler, hasShortDuel };
}
