import { type Frame, numbersIn, opponentOf } from "../engine.ts";
import { cuePosition, distanceBetween, potsOf, targetsOf } from "./pots.ts";

const WORTH = {
  frame: 40,
  turn: 25,
  /** A point, or a ball that stays down. */
  score: 10,
  /** The best possible position for the next shot. */
  position: 3,
  touchingATarget: 2,
  losingTheCueBall: -4,
} as const;

/**
 * What a shot did for the player who took it. It reads only the standing and the rules' targets,
 * so it serves any game.
 */
export function worthOf(before: Frame, after: Frame): number {
  const { rules } = before.setup;
  const { standing, machine } = before;
  const me = standing.player;
  const keepsTurn = after.standing.player === me;
  if (after.standing.over && !keepsTurn) return -WORTH.frame;

  const mine = rules.targets(standing, machine);
  const theirs = rules.players === 1
    ? 0
    : rules.targets({ ...standing, player: opponentOf(me) }, machine) & ~mine;
  const gone = machine.onTable & ~after.machine.onTable;
  const lead = ({ standing: { points } }: Frame): number => points[me] - points[opponentOf(me)];
  const gain = lead(after) - lead(before) + numbersIn(gone & mine).length -
    numbersIn(gone & theirs).length;
  return WORTH.score * gain +
    (after.standing.over ? WORTH.frame : 0) +
    (keepsTurn ? WORTH.turn : 0) +
    (after.machine.contacts & mine ? WORTH.touchingATarget : 0) +
    (after.machine.pocketed & (1 << machine.cueBall) ? WORTH.losingTheCueBall : 0);
}

/** What the balls' new places are worth: an easy next shot is good only if it is one's own. */
export function positionWorth(before: Frame, after: Frame): number {
  if (after.standing.over) return 0;
  const sign = after.standing.player === before.standing.player ? 1 : -1;
  return sign * WORTH.position * easeOf(after);
}

function easeOf(frame: Frame): number {
  if (frame.machine.table.pockets) return Math.max(0, ...potsOf(frame).map(({ ease }) => ease));
  const cue = cuePosition(frame);
  return 1 /
    (1 + targetsOf(frame).reduce((sum, ball) => sum + distanceBetween(cue, ball), 0) / 100);
}
