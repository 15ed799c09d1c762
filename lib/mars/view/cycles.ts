/** Converts between turns and cycles. A cycle gets shorter each time a warrior dies. @module */

/** Deaths in the order that they happened, each with the position before its fatal turn. */
type Deaths = readonly { readonly position: number }[];

/** A stretch of cycles of one length. */
interface Era {
  readonly position: number;
  readonly cycle: number;
  readonly turnsPerCycle: number;
}

function erasOf(warriorCount: number, deaths: Deaths): Era[] {
  const eras: Era[] = [{ position: 0, cycle: 0, turnsPerCycle: warriorCount }];
  deaths.forEach((death, earlier) => {
    const era = eras.findLast(({ position }) => position <= death.position)!;
    const cycles = Math.floor((death.position - era.position) / era.turnsPerCycle) + 1;
    eras.push({
      position: era.position + cycles * era.turnsPerCycle,
      cycle: era.cycle + cycles,
      turnsPerCycle: Math.max(warriorCount - earlier - 1, 1),
    });
  });
  return eras;
}

/** How many whole cycles lie before `position`. */
export function cycleAt(position: number, warriorCount: number, deaths: Deaths): number {
  const era = erasOf(warriorCount, deaths).findLast((era) => era.position <= position)!;
  return era.cycle + Math.floor((position - era.position) / era.turnsPerCycle);
}

/** The position at which `cycle` whole cycles have been played. */
export function positionOfCycle(cycle: number, warriorCount: number, deaths: Deaths): number {
  const era = erasOf(warriorCount, deaths).findLast((era) => era.cycle <= cycle)!;
  return era.position + (cycle - era.cycle) * era.turnsPerCycle;
}
