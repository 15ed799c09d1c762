import { type Banner, type Ending, headlineOf, withCommas } from "../../lib/worm/mod.ts";
import type { WormMachine } from "./machine.ts";

const ENDING_TITLES: Readonly<Record<Ending, string>> = {
  "hit-edge": "Bonk!",
  "hit-self": "Ouch!",
  "filled": "Full up!",
  "time-up": "Time up",
};

/** The message over the board, if there is one. Lines of up to 20 characters fit any board. */
export function bannerOf(machine: WormMachine, touch: boolean): Banner | undefined {
  const { round } = machine.live.value;
  const challenge = machine.challenge.value;
  const fire = touch ? "Tap" : "Space";
  switch (machine.phase.value) {
    case "playing":
      return undefined;
    case "paused":
      return { title: "Paused", lines: [`${fire} to go on`] };
    case "ready": {
      const start = touch ? "Swipe to start" : "Press an arrow key";
      if (challenge.kind === "free") return { title: "Worm", lines: [start] };
      if (challenge.kind === "daily") return { title: "Daily", lines: [machine.date, start] };
      return { title: "Race", lines: [`Beat ${challenge.score}`, start] };
    }
    case "over": {
      const verdict = verdictOf(machine);
      const lines = [`Score ${round.score}`, ...verdict ? [verdict] : [], `${fire} to play again`];
      return { title: ENDING_TITLES[round.ending!], lines };
    }
  }
}

/** The right end of the score line: whatever there is to keep an eye on. */
export function noteOf(machine: WormMachine): string | undefined {
  const { round, ghost, onAutopilot } = machine.live.value;
  const { stepLimit } = round.settings;
  if (onAutopilot) return "Auto";
  if (ghost) return `Ghost ${ghost.score}`;
  if (stepLimit !== null) return `${stepLimit - round.steps} left`;
  if (machine.best > 0) return `Best ${machine.best}`;
}

/** The line under the board, which is also what a screen reader announces. */
export function statusOf(machine: WormMachine, touch: boolean): string {
  const live = machine.live.value;
  const challenge = machine.challenge.value;
  const phase = machine.phase.value;
  const steer = touch ? "Swipe, or use the stick." : "Steer with the arrow keys or WASD.";
  if (phase === "paused") return "Paused.";
  if (phase === "over") return `${headlineOf(live.result)}. ${verdictOf(machine) ?? ""}`.trim();
  if (machine.onAutopilot.value) return "Autopilot. Steer to take over.";
  switch (challenge.kind) {
    case "free":
      return (phase === "ready" && challenge.problem) || steer;
    case "daily":
      return `Today's game: ${withCommas(live.round.settings.stepLimit!)} steps to score in.`;
    case "race":
      return `The ghost scored ${withCommas(challenge.score)}. It can't hurt you.`;
  }
}

function verdictOf(machine: WormMachine): string | undefined {
  const challenge = machine.challenge.value;
  if (challenge.kind !== "race") return machine.isNewBest ? "New best!" : undefined;
  const lead = machine.live.value.round.score - challenge.score;
  return lead > 0 ? "You beat the ghost!" : lead < 0 ? "The ghost wins." : "A dead heat!";
}
