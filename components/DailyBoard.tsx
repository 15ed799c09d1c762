import type { JSX } from "preact";
import type { DailyGame } from "../lib/arcade/mod.ts";
import { Icon } from "./Icon.tsx";

interface Row {
  readonly id: string;
  readonly name: string;
  readonly score: number;
}

export interface DailyBoardProps {
  readonly game: DailyGame;
  /** Null when storage is unavailable. */
  readonly rows: readonly Row[] | null;
  /** Whether this is today's board. */
  readonly open: boolean;
}

export function DailyBoard({ game, rows, open }: DailyBoardProps): JSX.Element {
  return (
    <section class="panel" id={game.name} aria-labelledby={`${game.name}-title`}>
      <header>
        <h2 id={`${game.name}-title`}>{game.title}</h2>
        {open && (
          <a class="button primary" href={`/${game.name}?daily`}>
            <Icon name="play" />Play<span class="visually-hidden">today's {game.title}</span>
          </a>
        )}
      </header>
      <p class="quiet">{game.task}</p>
      {!rows && <p class="empty failure">This board is unavailable. The game still works.</p>}
      {rows?.length === 0 && (
        <p class="empty">{open ? "No entries yet. Be first!" : "No entries."}</p>
      )}
      {Boolean(rows?.length) && <Rows rows={rows!} unit={game.unit} />}
    </section>
  );
}

function Rows({ rows, unit }: { rows: readonly Row[]; unit: string }): JSX.Element {
  return (
    <table class="ranking">
      <thead>
        <tr>
          <th class="number">Place</th>
          <th>Name</th>
          <th class="number">{unit}</th>
          <th>Replay</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, score }, index) => (
          <tr key={id}>
            <td class="place">{index + 1}</td>
            <td class="name">
              <bdi>{name}</bdi>
            </td>
            <td class="score">{score}</td>
            <td>
              <a href={`/s/${id}`} aria-label={`Watch ${name}'s game`}>Watch</a>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
