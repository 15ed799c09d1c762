import type { Settings } from "../../settings.ts";
import { type Body, choose, firstEquals } from "../builder/control.ts";
import { buildModule } from "../builder/module.ts";
import { layoutFor } from "../layout.ts";
import { Core } from "./core.ts";
import { duel, melee } from "./loops.ts";
import type { PlayerState } from "./player.ts";
import { TurnWriter } from "./turn.ts";

/** What a module is generated for. */
export interface Blueprint {
  readonly settings: Settings;
  readonly warriorCount: number;
  /** The combinations to specialise for, the empty cell's first. Without them it runs any. */
  readonly combinations?: readonly number[];
}

export interface Generated {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The handler that a cell must name, by combination. Empty for a general module. */
  readonly handlers: ReadonlyMap<number, number>;
}

export function generate({ settings, warriorCount, combinations }: Blueprint): Generated {
  const layout = layoutFor(settings, warriorCount);
  const handlers = new Map<number, number>();

  const bytes = buildModule(layout.pages, (turns, declare) => {
    const core = new Core(layout, declare);
    const writer = new TurnWriter(core, settings, declare);
    let distinct: readonly number[] | undefined;

    function play(player: PlayerState): Body {
      if (!combinations) return writer.general(player);
      const write = (combination: number): Body => writer.specialised(combination, player);
      if (!distinct) {
        // Combinations that compile alike share a handler, which leaves less to predict.
        const models = firstEquals(combinations.map(write)).map((index) => combinations[index]);
        distinct = [...new Set(models)];
        combinations.forEach((each, i) => handlers.set(each, distinct!.indexOf(models[i])));
      }
      return choose(player.handler, distinct.map(write));
    }

    return (warriorCount === 2 ? duel : melee)(core, turns, declare, play);
  });
  return { bytes, handlers };
}
