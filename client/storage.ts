import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/**
 * One JSON value in the browser's storage. Its version is part of its key, so a later format can
 * migrate from this one, and an older tab never overwrites a newer one's data.
 */
export interface Slot<T> {
  readonly name: string;
  readonly version: number;
  /** Makes a sound value of whatever was stored, which is undefined if nothing was. */
  parse(stored: unknown): T;
}

function keyOf({ name, version }: Slot<unknown>): string {
  return `typein.${name}.v${version}`;
}

export function load<T>(slot: Slot<T>): T {
  try {
    return slot.parse(JSON.parse(localStorage.getItem(keyOf(slot)) ?? "null") ?? undefined);
  } catch {
    return slot.parse(undefined);
  }
}

/** Returns false if storage is full or blocked. */
export function save<T>(slot: Slot<T>, value: T): boolean {
  try {
    localStorage.setItem(keyOf(slot), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A signal that is remembered. It has the default at first, to match the server's rendering. */
export function useRemembered<T>(slot: Slot<T>): Signal<T> {
  const value = useSignal(slot.parse(undefined));
  useLayoutEffect(() => {
    let stored = value.value = load(slot);
    return value.subscribe((next) => {
      if (next !== stored) save(slot, stored = next);
    });
  }, []);
  return value;
}
