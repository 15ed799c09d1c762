import type { Frame } from "../games/frame.ts";
import { isPractice } from "../games/practice.ts";
import type { Player } from "../games/rules.ts";
import { numbersIn } from "../machine/table.ts";

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function nameOf(player: Player, computer: boolean = false): string {
  return player === 1 && computer ? "Computer" : `Player ${player + 1}`;
}

/** The object balls still on the table. */
export function ballsLeft({ machine }: Frame): number {
  return numbersIn(machine.onTable & ~0b10).length;
}

/** How the frame stands, or how it ended. */
export function scoreLine(frame: Frame, computer: boolean = false): string {
  const { rules } = frame.setup;
  const { over, player, points } = frame.standing;
  const shots = counted(frame.standing.shots, "shot");
  if (isPractice(rules)) return shots;
  if (rules.players === 2) {
    const score = over && player === 1 ? points.toReversed().join("-") : points.join("-");
    if (over) {
      return `${nameOf(player, computer)} wins ${rules.pointsToWin ? score : `in ${shots}`}`;
    }
    return `${
      rules.pointsToWin ? score : `${counted(ballsLeft(frame), "ball")} left`
    } after ${shots}`;
  }
  if (rules.pointsToWin) return `${counted(points[0], "point")} in ${shots}`;
  return over ? `Cleared in ${shots}` : `${counted(ballsLeft(frame), "ball")} left after ${shots}`;
}

/** Whose turn it is and what to hit; at the end, the result. */
export function taskLine(frame: Frame, computer: boolean = false): string {
  const { standing, setup: { rules } } = frame;
  if (standing.over) return scoreLine(frame, computer);
  const task = rules.task(standing);
  return rules.players === 2 ? `${nameOf(standing.player, computer)}: ${task}` : task;
}
