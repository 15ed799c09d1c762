import { signal } from "@preact/signals";
import { DebugSession } from "../debug_session.ts";
import type { Workbench } from "../workbench.ts";
import { RedcodeEditor } from "./editor.ts";

/** The editor, wired to the workbench. It outlives its tab, so undo still works after a benchmark. */
export class EditorSession {
  readonly editor: RedcodeEditor;
  /** The line that the cursor is on. */
  readonly line = signal(0);

  constructor(bench: Workbench) {
    this.editor = new RedcodeEditor({
      onChange: (source) => bench.rewrite(bench.editing.value, source),
      onLine: (line) => this.line.value = line,
      onGutter: (line) => bench.part(DebugSession).toggleLine(bench.editing.value, line),
    });
  }
}
