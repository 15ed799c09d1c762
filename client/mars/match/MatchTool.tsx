import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Form } from "../../../components/Form.tsx";
import { Icon } from "../../../components/Icon.tsx";
import { type Column, Table } from "../../../components/Table.tsx";
import { counted, grouped } from "../../../lib/format.ts";
import { estimateScore, scoreOf, type Tally } from "../../../lib/mars/match/mod.ts";
import { sideNames } from "../../../lib/mars/view/mod.ts";
import { ShareMoment } from "../battle/Controls.tsx";
import { matchup } from "../battle/matchup.ts";
import { player } from "../battle/player.ts";
import { Problems } from "../battle/Problems.tsx";
import { describePlan } from "../battle/rule_names.ts";
import { Rules } from "../battle/Rules.tsx";
import { Swatch } from "../battle/Swatch.tsx";
import { presentVersion } from "../warriors/library.ts";
import {
  matchIsCurrent,
  matchTask,
  openNextRound,
  openRound,
  type PlayedMatch,
  playedMatch,
  playMatchIfMissing,
  runMatch,
} from "./match.ts";
import { chosenPlan } from "./options.ts";
import { OutcomePlot, RESULTS } from "./OutcomePlot.tsx";
import { OutOfDate } from "./OutOfDate.tsx";
import { RunForm } from "./RunForm.tsx";

export default function MatchTool(): JSX.Element {
  const lineup = matchup.lineup.value;
  const chosen = { warriors: lineup.map(presentVersion), plan: chosenPlan(lineup.length) };
  const played = playedMatch.value;
  useEffect(playMatchIfMissing, [player.battle.value !== null]);
  return (
    <div class="stack">
      <div class="row">
        <h2>Match</h2>
        <Rules />
      </div>
      <RunForm
        task={matchTask}
        label="Play the match"
        sides={lineup.length}
        disabled={!matchup.ready.value}
        onRun={() => runMatch(chosen.warriors, chosen.plan)}
      />
      {!matchup.ready.value && (
        <div class="phone-only">
          <Problems />
        </div>
      )}
      {!played && (
        <p class="quiet">
          One round can be luck. A match plays many, each from new starting positions.
        </p>
      )}
      {played && (
        <OutOfDate
          played={{ warriors: played.lineup, plan: played.match }}
          now={chosen}
        />
      )}
      {played && <MatchScores {...played} />}
      {played && played.report.records.length > 0 && <Rounds {...played} />}
    </div>
  );
}

function MatchScores({ match, report }: PlayedMatch): JSX.Element {
  const names = sideNames(match.warriors);
  const part = report.rounds < match.rounds ? `${grouped(report.rounds)} of ` : "";
  const columns: Column<Tally>[] = [
    {
      title: "Warrior",
      value: (_, side) => names[side],
      show: (_, side) => (
        <>
          <Swatch side={side} /> <bdi>{names[side]}</bdi>
        </>
      ),
    },
    countColumn("Wins", ({ wins }) => wins),
    countColumn("Losses", ({ losses }) => losses),
    countColumn(match.settings.dialect === "atari" ? "Undecided" : "Ties", ({ ties }) => ties),
    countColumn("Points", (tally) => scoreOf(tally)),
    {
      title: "Score (95%)",
      meaning: "Points for each 100 rounds",
      value: (tally) => estimateScore(tally).score,
      show(tally): JSX.Element {
        const { score, low, high } = estimateScore(tally);
        return (
          <>
            <b>{score.toFixed(1)}</b> <small>{low.toFixed(0)}–{high.toFixed(0)}</small>
          </>
        );
      },
    },
  ];
  return (
    <div data-testid="match">
      <p class="quiet">
        <span>{part}{counted(match.rounds, "round")}</span> {describePlan(match)}
      </p>
      <Table label="Scores" class="dense" columns={columns} rows={report.tallies} />
    </div>
  );
}

export function countColumn<Row>(title: string, value: (row: Row) => number): Column<Row> {
  return { title, value, show: (row) => grouped(value(row)) };
}

function Rounds({ match, report }: PlayedMatch): JSX.Element {
  const [{ wins, ties, losses }] = report.tallies;
  const counts = { won: wins, tied: ties, lost: losses };
  const number = useRef<HTMLInputElement>(null);
  return (
    <>
      {match.warriors.length > 1 && (
        <OutcomePlot
          records={report.records}
          coreSize={match.settings.coreSize}
          names={sideNames(match.warriors)}
          onOpen={openRound}
        />
      )}
      <div class="row">
        {RESULTS.toReversed().map((result) => (
          <button
            key={result}
            type="button"
            disabled={counts[result] === 0}
            onClick={() => openNextRound(result)}
          >
            Open a {result} round
          </button>
        ))}
        <Form class="jump" onSubmit={() => openRound(number.current!.valueAsNumber - 1)}>
          <input
            ref={number}
            type="number"
            inputMode="numeric"
            required
            min={1}
            max={match.rounds}
            aria-label="Open round"
            placeholder="Open round"
          />
          <button type="submit" class="tool" aria-label="Open that round">
            <Icon name="next" />
          </button>
        </Form>
        {matchIsCurrent.value && (
          <div class="phone-only">
            <ShareMoment />
          </div>
        )}
      </div>
    </>
  );
}
