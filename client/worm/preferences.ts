import {
  EDGES,
  FOODS,
  type Settings,
  type SizeName,
  SIZES,
  SKIN_NAMES,
  type SkinName,
  SPEEDS,
} from "../../lib/worm/mod.ts";
import type { Slot } from "../storage.ts";

export interface Preferences extends Pick<Settings, "edges" | "food" | "speed"> {
  readonly size: SizeName;
  readonly skin: SkinName;
}

export const SIZE_NAMES = Object.keys(SIZES) as SizeName[];

export const PREFERENCES: Slot<Preferences> = {
  name: "worm.preferences",
  version: 1,
  parse(stored) {
    const fields: Record<string, unknown> = Object(stored);
    const pick = <T>(name: string, choices: readonly T[], fallback: T = choices[0]): T =>
      choices.find((choice) => choice === fields[name]) ?? fallback;
    return {
      size: pick("size", SIZE_NAMES, "medium"),
      skin: pick("skin", SKIN_NAMES),
      edges: pick("edges", EDGES),
      food: pick("food", FOODS),
      speed: pick("speed", SPEEDS),
    };
  },
};

/** The settings of a new round. Where the space is `upright`, the board stands on end to fill it. */
export function settingsFor(preferences: Preferences, upright: boolean = false): Settings {
  const { size, edges, food, speed } = preferences;
  const { width, height } = SIZES[size];
  const board = upright ? { width: height, height: width } : { width, height };
  return { ...board, edges, food, speed, stepLimit: null };
}
