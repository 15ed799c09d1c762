import { isPractice, LANDSCAPE, type Point, type Projection } from "../../lib/billiards/mod.ts";
import { isClosed, JOYSTICK_IDLE, Switch } from "../../lib/c64/mod.ts";
import { aimGesture, dragGesture, type Gesture, tipGesture } from "./gesture.ts";
import type { Turns } from "./turns.ts";

/** What the hands work on. */
export interface Controls {
  /** Undefined while the menu shows. */
  turns(): Turns | undefined;
  nextFrame(): void;
  moveBall(ball: number, to: Point, first: boolean): void;
}

/** Turns joystick and pointer into aiming and shooting. Points are in screen pixels. */
export class Hands {
  projection: Projection = LANDSCAPE;
  readonly #controls: Controls;
  #register: number = JOYSTICK_IDLE;
  #gesture: Gesture | undefined;

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  step(): void {
    this.#controls.turns()?.cue?.step(this.#register, this.projection);
  }

  onJoystick(register: number, pressed: number): void {
    this.#register = register;
    const turns = this.#controls.turns();
    const cue = turns?.cue;
    if (pressed & ~Switch.fire) cue?.nudge(JOYSTICK_IDLE & ~pressed, this.projection);
    if (turns && pressed & Switch.fire) this.#fire(turns);
    else if (cue?.charging && !isClosed(register, Switch.fire)) turns!.shoot(cue.shot);
  }

  press(point: Point): void {
    const turns = this.#controls.turns();
    const cue = turns?.cue;
    if (!turns || !cue) return turns?.hurry();
    if (cue.charging) return void cue.cancel();
    const { projection } = this;
    if (cue.pickingTip) return void (this.#gesture = tipGesture(cue, projection, point));
    const movable = isPractice(turns.sitting.frame.setup.rules);
    this.#gesture = movable && dragGesture(cue, projection, point, this.#controls.moveBall) ||
      aimGesture(cue, projection, point, () => turns.cue === cue && turns.shoot(cue.shot));
  }

  move(point: Point): void {
    const cue = this.#controls.turns()?.cue;
    if (!cue) return;
    if (this.#gesture) this.#gesture.move(point);
    else if (!cue.pinned && !cue.pickingTip) cue.pointAt(this.projection.toTable(point));
  }

  release(): void {
    const gesture = this.#gesture;
    this.#gesture = undefined;
    if (this.#controls.turns()?.cue) gesture?.release();
  }

  /** Takes back a shot that is being powered up. Returns whether there was one. */
  cancel(): boolean {
    const held = this.#gesture !== undefined;
    this.#gesture = undefined;
    return this.#controls.turns()?.cue?.cancel() || held;
  }

  toggleTipPicker(): void {
    const cue = this.#controls.turns()?.cue;
    if (!cue?.machine.physics.hasSpin) return;
    const wasOpen = cue.pickingTip;
    this.cancel();
    cue.pickingTip = !wasOpen;
  }

  #fire(turns: Turns): void {
    const { cue } = turns;
    if (!cue) return turns.resultSeen ? this.#controls.nextFrame() : turns.hurry();
    if (this.cancel()) return;
    if (cue.aimed) cue.startCharging();
    // With a joystick alone, fire on the cue ball is the way to the tip's picker.
    else if (cue.machine.physics.hasSpin) cue.pickingTip = true;
    else turns.notice = "Move the cross-hair first.";
  }
}
