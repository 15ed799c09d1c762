// What a reload brings back, and the links that open in its place.
import { batch, effect } from "@preact/signals";
import * as v from "valibot";
import type { Breakpoint } from "../../lib/mars/debugger/mod.ts";
import { linkProblem } from "../../lib/mars/view/mod.ts";
import { dropHash, prefersStillness } from "../browser.ts";
import { soundItems, Stored } from "../stored.ts";
import { matchup } from "./battle/matchup.ts";
import { type Plan, PLAN_SCHEMA } from "./battle/plan.ts";
import { player } from "./battle/player.ts";
import { openTool, TOOL_NAMES, type ToolName } from "./Tools.tsx";
import { latestVersion, WARRIOR_SCHEMA, type WarriorSource } from "./warriors/library.ts";

export interface SavedView {
  readonly lineup: readonly WarriorSource[];
  readonly plan: Plan;
  readonly position: number;
  readonly tool: ToolName | null;
  readonly editing: number;
}

/** One on a line keeps that line's text, by which it is found again after an edit. */
export type SavedBreakpoint = Breakpoint & { readonly text?: string };

const OPENING_VIEW: SavedView = {
  lineup: matchup.lineup.peek(),
  plan: matchup.plan.peek(),
  position: 0,
  tool: null,
  editing: 0,
};

const INDEX = v.pipe(v.number(), v.integer(), v.minValue(0));

const savedView = new Stored<SavedView | null>({
  name: "mars.desk",
  version: 1,
  schema: v.pipe(
    v.object({
      lineup: v.array(WARRIOR_SCHEMA),
      plan: PLAN_SCHEMA,
      position: v.fallback(INDEX, 0),
      tool: v.fallback(v.nullable(v.picklist(TOOL_NAMES)), null),
      editing: v.fallback(INDEX, 0),
    }),
    v.check(({ plan, lineup }) => !linkProblem(plan, lineup.length)),
  ),
  initial: null,
  perTab: true,
});

export const savedBreakpoints: Stored<SavedBreakpoint[]> = new Stored<SavedBreakpoint[]>({
  name: "mars.breakpoints",
  version: 1,
  schema: soundItems(v.union([
    v.object({ kind: v.picklist(["execute", "write"]), address: INDEX }),
    v.object({ kind: v.literal("line"), side: INDEX, line: INDEX, text: v.optional(v.string()) }),
  ])),
  initial: [],
});

/** Opens the link in the address, or this tab's last battle, or the opening one, and keeps saving. */
export async function restoreAndKeepSaving(): Promise<void> {
  addEventListener("hashchange", openView);
  addEventListener("pagehide", saveView);
  effect(saveView);
  effect(() => {
    if (matchup.isOwn.value) dropHash();
  });
  // A warrior in the battle follows its edits and its deletion, in this tab or another.
  effect(() => matchup.revise(matchup.lineup.peek().map(latestVersion)));
  // Breakpoints stop the battle whichever tool is open.
  if (savedBreakpoints.peek().length > 0) {
    await import("./debugger/breakpoints.ts").catch(reportError);
  }
  await openView();
}

/** Also runs when the address changes, so Back from a link returns to the player's own battle. */
async function openView(): Promise<void> {
  const hash = location.hash;
  const linked = hash ? await (await import("./links.ts")).viewAt(hash) : null;
  const hasBegun = matchup.assemblies.peek().length > 0;
  if (hash !== location.hash || (hasBegun && !linked && (hash || matchup.isOwn.peek()))) return;
  const saved = savedView.peek();
  showView(linked ?? saved ?? OPENING_VIEW, !linked && saved !== null);
}

/** Leaves what the address opened, for the player's own battle and whichever tool is open now. */
export function showOwnView(): void {
  dropHash();
  const saved = savedView.peek();
  showView({ ...saved ?? OPENING_VIEW, tool: openTool.peek() }, saved !== null);
}

/** With a tool open the player is at work, and gets the same turn back. Otherwise the round replays. */
function showView({ lineup, plan, position, tool, editing }: SavedView, isOwn: boolean): void {
  batch(() => {
    matchup.isOwn.value = isOwn;
    matchup.editing.value = editing;
    openTool.value = tool;
    const fromStart = { position: 0, playing: !prefersStillness() };
    if (tool) matchup.load(lineup, plan, { position, playing: false });
    else matchup.load(lineup, { ...plan, breakAt: undefined }, fromStart);
  });
}

function saveView(): void {
  // The course shows battles of its own, which must not replace the player's.
  if (openTool.value === "learn") return;
  // Until the first battle is on show, the position in storage is the one to keep.
  if (!matchup.isOwn.value || (!player.battle.value && matchup.ready.value)) return;
  const view = {
    lineup: matchup.lineup.value,
    plan: { ...matchup.plan.value, breakAt: player.breakAt.value ?? undefined },
    // Peeking during play saves the position at each pause, and not sixty times a second.
    position: player.playing.value ? player.position.peek() : player.position.value,
    tool: openTool.value,
    editing: matchup.editing.value,
  };
  savedView.update(() => view);
}
