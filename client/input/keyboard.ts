import { type Joystick, Switch } from "../../lib/c64/mod.ts";

/** By `KeyboardEvent.key`, with letters in lower case: `p`, `Escape`, `Shift+ArrowLeft`. */
export type Shortcuts = Record<string, (() => void) | undefined>;

export interface KeyboardOptions {
  /** The keys that work the joystick. A page without a stick leaves them to `shortcuts`. */
  readonly stick: "arrows" | "arrows and WASD" | "none";
  readonly shortcuts?: Shortcuts;
}

// By physical key, so that WASD keeps its shape on any layout.
const ARROWS: Record<string, number> = {
  ArrowUp: Switch.up,
  ArrowDown: Switch.down,
  ArrowLeft: Switch.left,
  ArrowRight: Switch.right,
  Space: Switch.fire,
};
const WASD = { KeyW: Switch.up, KeyS: Switch.down, KeyA: Switch.left, KeyD: Switch.right };
const STICKS: Record<KeyboardOptions["stick"], Record<string, number>> = {
  "arrows": ARROWS,
  "arrows and WASD": { ...ARROWS, ...WASD },
  "none": {},
};

const FIELDS = "input:not([type=range]), textarea, select, [contenteditable], dialog[open]";
const PRESSABLE = "button, a, summary";

function shortcutName({ key, shiftKey }: KeyboardEvent): string {
  if (key.length === 1) return key.toLowerCase();
  return shiftKey ? `Shift+${key}` : key;
}

/** Wires the keyboard to a joystick and to shortcuts, until `signal` aborts. */
export function connectKeyboard(
  joystick: Joystick,
  options: () => KeyboardOptions,
  signal: AbortSignal,
): void {
  // Space presses a button that was tabbed to, but not one that merely kept focus after a click.
  let tabbed = false;

  function belongsToPage(event: KeyboardEvent): boolean {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
    if (!(event.target instanceof Element)) return false;
    if (event.target.closest(FIELDS)) return true;
    const pressing = event.key === " " || event.key === "Enter";
    return tabbed && pressing && event.target.closest(PRESSABLE) !== null;
  }

  addEventListener("keydown", (event) => {
    if (event.key === "Tab") tabbed = true;
    if (belongsToPage(event)) return;
    const { stick, shortcuts } = options();
    const switches = STICKS[stick][event.code];
    const shortcut = shortcuts?.[shortcutName(event)];
    if (switches) joystick.hold(event.code, switches);
    // Holding an arrow key repeats a step; holding P must not flicker the pause.
    else if (!event.repeat || event.key.startsWith("Arrow")) shortcut?.();
    if (switches || shortcut) event.preventDefault();
  }, { signal });
  addEventListener("keyup", (event) => joystick.hold(event.code, 0), { signal });
  addEventListener("pointerdown", () => tabbed = false, { signal });
}
