import { useEffect, useMemo } from "preact/hooks";
import { Joystick, type JoystickListener } from "../../lib/c64/mod.ts";
import { useLatest } from "../latest.ts";
import { connectGamepads } from "./gamepad.ts";
import { connectKeyboard, type KeyboardOptions } from "./keyboard.ts";
import type { Ways } from "./stick.ts";

export interface ControlOptions extends KeyboardOptions {
  /** How a gamepad's analogue stick is read. 8 by default. */
  readonly ways?: Ways;
  readonly onJoystick?: JoystickListener;
}

/** The one input path: keyboard and gamepads drive the joystick returned, as `TouchControls` does. */
export function useControls(options: ControlOptions): Joystick {
  const latest = useLatest(options);
  const joystick = useMemo(() => new Joystick(), []);
  useEffect(() => {
    const connection = new AbortController();
    const { signal } = connection;
    const stopListening = joystick.listen((...change) => latest.current.onJoystick?.(...change));
    connectKeyboard(joystick, () => latest.current, signal);
    connectGamepads(joystick, options.ways ?? 8, signal);
    // A key let go in another window sends no keyup here.
    addEventListener("blur", () => joystick.releaseAll(), { signal });
    document.addEventListener("visibilitychange", () => joystick.releaseAll(), { signal });
    return () => {
      stopListening();
      connection.abort();
    };
  }, []);
  return joystick;
}
