import type { Context } from "../../../server/context.ts";
import { HttpError } from "../../../server/http_error.ts";
import { judgeReplay } from "../../../server/replays.ts";

export const handler = {
  GET({ params }: Context): Response {
    const { game, outcome } = judgeReplay(params.code);
    if (!outcome) throw new HttpError(422, "This replay is too long for the server to play.");
    return Response.json({ game: game.name, result: outcome.result });
  },
};
