import { type Joystick, Switch } from "../../lib/c64/mod.ts";
import { switchesToward, type Ways } from "./stick.ts";

/** In the standard mapping: the four face buttons and the direction pad. */
const BUTTONS: readonly (readonly [index: number, switches: number])[] = [
  [0, Switch.fire],
  [1, Switch.fire],
  [2, Switch.fire],
  [3, Switch.fire],
  [12, Switch.up],
  [13, Switch.down],
  [14, Switch.left],
  [15, Switch.right],
];
const DEAD_ZONE = 0.5;

function switchesOf({ axes: [x = 0, y = 0], buttons }: Gamepad, ways: Ways): number {
  return BUTTONS.reduce(
    (closed, [index, switches]) => buttons[index]?.pressed ? closed | switches : closed,
    switchesToward(x, y, ways, DEAD_ZONE),
  );
}

/** Wires every gamepad to a joystick, until `signal` aborts. Browsers offer them only by polling. */
export function connectGamepads(joystick: Joystick, ways: Ways, signal: AbortSignal): void {
  function poll(): void {
    if (signal.aborted) return;
    const pads = document.hasFocus() ? navigator.getGamepads?.() ?? [] : [];
    let switches = 0;
    for (const pad of pads) if (pad) switches |= switchesOf(pad, ways);
    joystick.hold("gamepad", switches);
    requestAnimationFrame(poll);
  }
  poll();
}
