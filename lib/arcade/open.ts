import { decodeCode, type Game, payloadFor, type Replay, ReplayError } from "../replay/mod.ts";
import { GAMES } from "./games.ts";

/** Code in, replay out. Throws a `ReplayError` for a code that cannot be played. */
export function openReplay(code: string): { game: Game; replay: Replay } {
  const id = decodeCode(code).game;
  const game = GAMES.find((game) => game.id === id);
  if (!game) throw new ReplayError("newer-version", `this copy has no game number ${id}`);
  const { payload, rules } = payloadFor(game, code);
  return { game, replay: game.open(payload, rules) };
}
