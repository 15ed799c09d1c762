/** Why a code cannot be played. `invalid` is a well-sealed code whose content makes no sense. */
export type ReplayFault = "cut-off" | "altered" | "newer-version" | "too-long" | "invalid";

const EXPLANATIONS: Record<ReplayFault, string> = {
  "cut-off": "This replay link is cut off",
  "altered": "This replay link has been altered",
  "newer-version": "This replay link comes from a newer version of Type-In Arcade",
  "too-long": "This replay is too long",
  "invalid": "This replay is not a valid game",
};

/** The only error that a bad code may cause. Its message is fit to show to a player. */
export class ReplayError extends Error {
  override readonly name = "ReplayError";
  readonly fault: ReplayFault;

  constructor(fault: ReplayFault, detail: string) {
    super(`${EXPLANATIONS[fault]}: ${detail}.`);
    this.fault = fault;
  }
}
