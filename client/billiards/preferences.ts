import {
  checkPlayable,
  type Cloth,
  DEFAULT_PARAMETERS,
  type Level,
  LEVELS,
  type Parameters,
  PHYSICS,
} from "../../lib/billiards/mod.ts";
import type { Slot } from "../storage.ts";

export interface Preferences {
  readonly cloth: Cloth;
  readonly guide: boolean;
  /** The name of the physics for new frames. */
  readonly physics: string;
  /** Who player 2 is: the computer at a level, or null for a person. */
  readonly opponent: Level | null;
  /** What new frames start with. */
  readonly parameters: Parameters;
}

function playableOrDefault(stored: Parameters | undefined): Parameters {
  try {
    checkPlayable(stored!);
    return stored!;
  } catch {
    return DEFAULT_PARAMETERS;
  }
}

export const PREFERENCES: Slot<Preferences> = {
  name: "billiards.preferences",
  version: 1,
  parse(stored: unknown): Preferences {
    const { cloth, guide, physics, opponent, parameters } = (stored ?? {}) as Partial<Preferences>;
    return {
      cloth: cloth === "green" ? "green" : "brown",
      guide: guide === true,
      physics: (PHYSICS.find(({ name }) => name === physics) ?? PHYSICS[0]).name,
      opponent: LEVELS.find((level) => level === opponent) ?? null,
      parameters: playableOrDefault(parameters),
    };
  },
};
