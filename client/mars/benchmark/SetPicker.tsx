import type { JSX } from "preact";
import { Check } from "../../../components/fields.tsx";
import { counted } from "../../../lib/format.ts";
import { titleOf, type WarriorSource } from "../warriors/library.ts";
import { choicesFor, chosenSetFor, ticked } from "./opponents.ts";

export interface SetPickerProps {
  /** The warrior that the set is for. */
  readonly without: WarriorSource | undefined;
  readonly isTournament?: boolean;
}

export function SetPicker({ without, isTournament }: SetPickerProps): JSX.Element {
  const { own, builtIn } = choicesFor(without);
  const chosen = new Set(chosenSetFor(without).map(({ id }) => id));
  return (
    <details class="set-picker">
      <summary>
        {isTournament
          ? `Everyone against everyone: ${counted(chosen.size, "warrior")}`
          : `The set: ${counted(chosen.size, "opponent")}`}
      </summary>
      <Group title="Your warriors" warriors={own} chosen={chosen} />
      <Group title="Built in" warriors={builtIn} chosen={chosen} />
    </details>
  );
}

interface GroupProps {
  readonly title: string;
  readonly warriors: readonly WarriorSource[];
  readonly chosen: ReadonlySet<string>;
}

function Group({ title, warriors, chosen }: GroupProps): JSX.Element | null {
  if (warriors.length === 0) return null;
  const count = warriors.filter(({ id }) => chosen.has(id)).length;
  const tickAll = (on: boolean): void =>
    ticked.patch(Object.fromEntries(warriors.map(({ id }) => [id, on])));
  const all = count === warriors.length;
  return (
    <fieldset>
      <legend>
        <Check checked={all} indeterminate={count > 0 && !all} onChange={tickAll}>
          <b>{title}</b>
        </Check>
      </legend>
      {warriors.map((warrior) => (
        <Check
          key={warrior.id}
          checked={chosen.has(warrior.id)}
          onChange={(on) => ticked.patch({ [warrior.id]: on })}
        >
          <bdi>{titleOf(warrior)}</bdi>
        </Check>
      ))}
    </fieldset>
  );
}
