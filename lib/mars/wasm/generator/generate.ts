import type { Settings } from "../../settings.ts";
import { type Body, firstEquals } from "../builder/control.ts";
import { buildModule } from "../builder/module.ts";
import { layoutFor } from "../layout.ts";
import { duel, melee } from "./loops.ts";
import type { PlayerState } from "./player.ts";
import { TurnWriter } from "./turn.ts";

/** What a module is generated for. */
export interface Blueprint {
  readonly settings: Settings;
  readonly warriorCount: number;
  /** The combinations to specialise for, from 0 upward. Without them the module runs any. */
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
    const writer = new TurnWriter(settings, layout, declare);

    function specialised(combinations: readonly number[], player: PlayerState): Body {
      return writer.specialised(distinct ??= share(combinations, player), player);
    }

    // Combinations that behave alike share a handler, which gives the processor less to predict.
    let distinct: number[] | undefined;
    function share(combinations: readonly number[], player: PlayerState): number[] {
      const firsts = firstEquals(combinations.map((each) => writer.handler(each, player)));
      const kept = [...new Set(firsts)];
      combinations.forEach((each, index) => handlers.set(each, kept.indexOf(firsts[index])));
      return kept.map((index) => combinations[index]);
    }

    return (warriorCount === 2 ? duel : melee)(
      layout,
      turns,
      declare,
      (player) => combinations ? specialised(combinations, player) : writer.general(player),
    );
  });
  return { bytes, handlers };
}
