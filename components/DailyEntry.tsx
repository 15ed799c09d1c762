import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { post } from "../client/api.ts";
import { type Slot, useRemembered } from "../client/storage.ts";
import { Dialog } from "./Dialog.tsx";
import { Icon } from "./Icon.tsx";

export interface DailyEntryProps {
  readonly game: "worm" | "billiards";
  /** The day whose game was played, as YYYY-MM-DD. */
  readonly date: string;
  readonly code: string;
}

interface Placing {
  /** Null beyond the rows that a board shows. */
  readonly rank: number | null;
  readonly name: string;
  readonly duplicate: boolean;
}

const NAME: Slot<string> = {
  name: "daily.name",
  version: 1,
  parse: (stored) => typeof stored === "string" ? stored : "",
};
const TIMEOUT_MS = 30_000;

/** A button that puts a finished daily game on its leaderboard. */
export function DailyEntry(props: DailyEntryProps): JSX.Element {
  return <EntryButton key={props.code} {...props} />;
}

function EntryButton({ game, date, code }: DailyEntryProps): JSX.Element {
  const name = useRemembered(NAME);
  const open = useSignal(false);
  const sending = useSignal(false);
  const failure = useSignal("");
  const placing = useSignal<Placing | null>(null);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (sending.value) return;
    sending.value = true;
    failure.value = "";
    try {
      const body = JSON.stringify({ name: name.value, code, date });
      placing.value = await post<Placing>(`/api/daily/${game}`, body, TIMEOUT_MS);
    } catch (error) {
      failure.value = (error as Error).message;
    }
    sending.value = false;
  }

  return (
    <>
      <button type="button" class="primary" onClick={() => open.value = true}>
        <Icon name={placing.value ? "check" : "trophy"} />
        {placing.value ? "On the board" : "Enter the board"}
      </button>
      {open.value && (
        <Dialog title="Daily board" onClose={() => open.value = false}>
          {!placing.value && (
            <form style={{ display: "grid", gap: "8px" }} onSubmit={submit}>
              <label for="daily-name">Your name, shown to everyone beside this replay</label>
              <input
                id="daily-name"
                autoFocus
                required
                maxLength={24}
                autocomplete="nickname"
                value={name.value}
                onInput={(event) => name.value = event.currentTarget.value}
              />
              <button type="submit" class="primary">
                {sending.value ? "Checking…" : "Submit"}
              </button>
            </form>
          )}
          <p role="status">{placing.value ? describe(placing.value) : failure.value}</p>
          <a class="button" href={`/daily?date=${date}#${game}`}>See the board</a>
        </Dialog>
      )}
    </>
  );
}

function describe({ rank, name, duplicate }: Placing): string {
  const place = rank === null ? "on the board" : `in place ${rank}`;
  return duplicate ? `These very moves are already ${place}, as ${name}.` : `You are ${place}.`;
}
