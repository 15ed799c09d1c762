import { ASSEMBLER_LIMITS } from "./limits.ts";
import type { Equate } from "./symbols.ts";
import { describe, type Token } from "./tokens.ts";

/** The EQUs whose text is being read, one within the other. */
export class OpenEquates {
  readonly #open = new Set<Equate>();

  /** Opens an EQU, or says why it cannot be opened. */
  open(name: Token, equate: Equate): string | undefined {
    const limit = ASSEMBLER_LIMITS.equateDepth;
    if (this.#open.has(equate)) {
      return `The EQU ${describe(name)} is recursive: its text leads back to itself.`;
    }
    if (this.#open.size === limit) return `EQUs are nested past the limit of ${limit}.`;
    this.#open.add(equate);
    return undefined;
  }

  close(equate: Equate): void {
    this.#open.delete(equate);
  }
}
