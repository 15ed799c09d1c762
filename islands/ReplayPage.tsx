import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ReplayPlayer, type ReplayPlayerProps } from "../components/ReplayPlayer.tsx";

export interface ReplayPageProps extends ReplayPlayerProps {
  /** The game's title. */
  readonly title: string;
}

/**
 * The result, and in a browser the player. The player opens the code, which is more work than the
 * server may do while it renders.
 */
export default function ReplayPage({ code, title, outcome }: ReplayPageProps): JSX.Element {
  const inBrowser = useSignal(false);
  useLayoutEffect(() => void (inBrowser.value = true), []);
  if (inBrowser.value) return <ReplayPlayer code={code} outcome={outcome} />;
  return (
    <div class="replay">
      <h1>
        <span>{title}</span>{" "}
        <span data-testid="result">{outcome?.headline ?? "Working out the result…"}</span>
      </h1>
    </div>
  );
}
