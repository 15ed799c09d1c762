import type { JSX } from "preact";
import ReplayPlayer, { type ReplayPlayerProps } from "../../islands/ReplayPlayer.tsx";
import type { Context, PageProps, PageResponse } from "../../server/context.ts";
import { judgeReplay } from "../../server/replays.ts";

export const handler = {
  GET({ params: { code }, state }: Context): PageResponse<ReplayPlayerProps> {
    const { game, outcome } = judgeReplay(code);
    state.title = outcome ? `${game.title}: ${outcome.headline}` : `${game.title} replay`;
    state.description = `Watch this game of ${game.title} step by step, then play it yourself.`;
    state.styles = ["replay"];
    return { data: { code, outcome } };
  },
};

export default function ReplayPage({ data }: PageProps<ReplayPlayerProps>): JSX.Element {
  return <ReplayPlayer {...data} />;
}
