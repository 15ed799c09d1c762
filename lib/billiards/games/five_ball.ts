import { Colour } from "../../c64/mod.ts";
import {
  type Machine,
  numbersIn,
  opponentOf,
  placeOnSpot,
  pointsAfter,
  type Rules,
  type Standing,
} from "../engine.ts";

const POINTS_TO_WIN = 31;
const CUE_BALL = 0b000010;
const OBJECT_BALLS = 0b111100;

/** Balls 1 to 5: the cue ball, and a diamond. */
const SPOTS = [[260, 147], [136, 147], [106, 117], [106, 177], [76, 147]] as const;

function spotMissingBalls(machine: Machine): void {
  SPOTS.forEach(([x, y], index) => {
    if (!machine.position(index + 1)) placeOnSpot(machine, index + 1, x, y);
  });
}

function judge(standing: Standing, machine: Machine): Partial<Standing> {
  const { contacts, pocketed } = machine;
  spotMissingBalls(machine);
  const player = opponentOf(standing.player);
  if (pocketed & CUE_BALL) return { player, news: "Cue ball fell. No points." };

  const sunk = numbersIn(pocketed).length;
  const touched = numbersIn(contacts).length;
  const gain = 3 * sunk + (touched > 1 ? touched : 0);
  if (gain === 0) return { player, news: touched ? "Only one ball touched." : "No ball touched." };

  const points = pointsAfter(standing, gain);
  const news = `${sunk} sunk, ${touched} touched: ${gain} points.`;
  return { points, news, over: points[standing.player] >= POINTS_TO_WIN };
}

/** The article's suggestion to its readers: five balls, with pockets, where contacts count too. */
export const fiveBall: Rules = {
  id: 7,
  title: "Five-ball",
  description: [
    "Each ball that you sink scores 3 points, and comes back on its spot.",
    "If the cue ball touches two or more balls, each of them scores 1 point.",
    "You shoot again after scoring. If the cue ball falls, the shot scores nothing.",
    `The first to ${POINTS_TO_WIN} points wins the frame.`,
  ],
  players: 2,
  pockets: "plain",
  colours: [Colour.lightGrey, Colour.yellow, Colour.yellow, Colour.yellow, Colour.yellow],
  pointsToWin: POINTS_TO_WIN,
  rack: spotMissingBalls,
  targets: () => OBJECT_BALLS,
  task: () => "Sink a ball, or touch two",
  judge,
};
