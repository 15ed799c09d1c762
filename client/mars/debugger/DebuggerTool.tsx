import type { JSX } from "preact";
import { ToolButton } from "../../../components/ToolButton.tsx";
import { formatInstruction } from "../../../lib/mars/assembler/mod.ts";
import { matchup } from "../battle/matchup.ts";
import { player } from "../battle/player.ts";
import { Swatch } from "../battle/Swatch.tsx";
import { titleOf } from "../warriors/library.ts";
import { NotKept } from "../warriors/NotKept.tsx";
import { debug } from "./debugger.ts";
import { JumpField } from "./JumpField.tsx";
import { Panes } from "./panes.tsx";
import { ProcessPlot } from "./ProcessPlot.tsx";

/** With more sides than this, the keys and the Queues pane step each one. */
const MOST_SIDE_BUTTONS = 4;

export default function DebuggerTool(): JSX.Element {
  const names = player.names.value;
  const deaths = debug.survey.value?.deaths ?? [];
  return (
    <div class="debugger">
      <KeepCopies />
      <ProcessPlot />
      {debug.surveying.failure.value && <p class="bad" role="alert">{debug.surveying.failure}</p>}
      <div class="row moves">
        {names.slice(0, MOST_SIDE_BUTTONS).map((name, side) => (
          <button
            key={side}
            type="button"
            aria-label={`Step ${name}`}
            title={`Go on to ${name}'s next turn (${side + 1})`}
            onClick={() => debug.stepSide(1, side)}
          >
            <Swatch side={side} /> Step
          </button>
        ))}
        <ToolButton
          icon="last"
          label="Go to the end"
          hotkey="End"
          compact
          onClick={() => debug.goToEnd()}
        />
        <JumpField to="cycle" onJump={(cycle) => debug.goToCycle(cycle)} />
        {deaths.toSorted((x, y) => x.side - y.side).slice(0, MOST_SIDE_BUTTONS).map(({ side }) => (
          <button
            key={side}
            type="button"
            class="why"
            title="Go to the write that killed it (Y)"
            onClick={() => debug.explainDeath(side)}
          >
            <span>
              {side === 0 && ["mine", "earlier"].includes(matchup.lineup.value[0].origin)
                ? "Why did I die?"
                : `Why did ${names[side]} die?`}
            </span>
          </button>
        ))}
      </div>
      <NextInstruction />
      <Panes />
    </div>
  );
}

function NextInstruction(): JSX.Element {
  const next = debug.explanation.value;
  const settings = player.start.value?.round.setup.settings;
  if (!next || !settings) {
    const text = debug.moment.value
      ? "The round is over. Step back to see how it ended."
      : "Pause, or slow down, to follow each instruction.";
    return (
      <div class="next-instruction">
        <p class="quiet">{text}</p>
      </div>
    );
  }
  return (
    <div class="next-instruction" data-testid="explanation">
      <p class="headline">
        <Swatch side={next.side} />
        <span>{player.names.value[next.side]} runs cell {next.address}</span>
        <code>{formatInstruction(next.instruction, settings)}</code>
      </p>
      <p>
        {next.text}{" "}
        {next.changes.map(({ address, instruction }) => (
          <span key={address} class="quiet">
            Cell {address} becomes <code>{formatInstruction(instruction, settings)}</code>.{" "}
          </span>
        ))}
      </p>
    </div>
  );
}

/** Links and counted rounds open here, so here is where their warriors can be kept. */
function KeepCopies(): JSX.Element | null {
  const unsaved = [...matchup.lineup.value.entries()]
    .filter(([, { origin }]) => origin === "link" || origin === "earlier");
  if (unsaved.length === 0) return null;
  return (
    <p class="keep-copies">
      {unsaved.map(([side, warrior]) => (
        <span key={side}>
          <bdi>{titleOf(warrior)}</bdi>: <NotKept side={side} />
        </span>
      ))}
    </p>
  );
}
