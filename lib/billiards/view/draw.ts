import { Colour, type Screen } from "../../c64/mod.ts";
import { numbersIn } from "../machine/table.ts";
import { drawBall, drawShadow } from "./balls.ts";
import { drawCrosshair, drawCueStick, drawGuide } from "./cue.ts";
import { drawFooter, drawHeader } from "./header.ts";
import { drawResult, drawTipPicker } from "./plates.ts";
import { Brush } from "./projection.ts";
import { drawTable, pocketFloor } from "./table.ts";
import type { View } from "./view.ts";

/** Draws the whole screen, which has the size of the view's projection. */
export function drawView(screen: Screen, view: View): void {
  const { rules } = view.frame.setup;
  const machine = view.retry ?? view.frame.machine;
  const brush = new Brush(screen, view.projection);
  screen.clear(view.retry ? Colour.orange : Colour.red);
  drawTable(brush, machine.table, rules, view.cloth);
  for (const ball of numbersIn(machine.pocketed & ~machine.onTable)) {
    const [pocket] = numbersIn(machine.pocketOf(ball));
    if (pocket) brush.disc(pocketFloor(machine.table, pocket), 3, rules.colours[ball - 1]);
  }
  if (view.guide) drawGuide(brush, view.guide);

  const balls = numbersIn(machine.onTable).map((ball) => ({
    ball,
    centre: brush.at(machine.position(ball)!),
  }));
  for (const { centre } of balls) drawShadow(screen, centre, view.cloth);
  for (const { ball, centre } of balls) {
    drawBall(screen, centre, rules.colours[ball - 1], machine.rollingFrame(ball), view.cloth);
  }
  const cueBall = machine.position(machine.cueBall);
  if (view.aim && cueBall) {
    drawCueStick(brush, cueBall, view.aim, view.power);
    drawCrosshair(brush, machine, view.aim);
  }
  drawHeader(screen, view);
  drawFooter(screen, view);
  if (view.pickingTip) drawTipPicker(screen, view.tip);
  if (view.announcing) drawResult(screen, view);
}
