import { signal } from "@preact/signals";
import type { Sound } from "../lib/c64/mod.ts";
import { load, save, type Slot } from "./storage.ts";
import { workerUrl } from "./worker.ts";

const MUTED: Slot<boolean> = { name: "muted", version: 1, parse: (stored) => stored === true };

export const muted = signal(false);

let context: AudioContext | undefined;
let chip: AudioWorkletNode | undefined;

async function wake(): Promise<void> {
  if (muted.value) return;
  if (context) return await context.resume();
  context = new AudioContext({ latencyHint: "interactive" });
  await context.audioWorklet.addModule(workerUrl("sid_worklet"));
  chip = new AudioWorkletNode(context, "sid", { numberOfInputs: 0 });
  chip.connect(context.destination);
}

/** Starts the SID at the first key or tap, as browsers demand. Returns a function that stops waiting. */
export function enableAudio(): () => void {
  muted.value = load(MUTED);
  const listening = new AbortController();
  for (const type of ["keydown", "click", "pointerup"]) {
    // Without a worklet, as on a plain-HTTP address, the games are silent and still play.
    addEventListener(type, () => wake().catch(() => {}), { signal: listening.signal });
  }
  return () => listening.abort();
}

export function toggleMuted(): void {
  muted.value = !muted.value;
  save(MUTED, muted.value);
  if (muted.value) context?.suspend();
}

/** Plays sounds `delayMs` from now. Pass a step's `offsetMs`, to keep a frame's sounds apart. */
export function playSounds(sounds: readonly Sound[], delayMs: number = 0): void {
  if (muted.value || context?.state !== "running") return;
  for (const sound of sounds) chip?.port.postMessage({ sound, delayMs });
}
