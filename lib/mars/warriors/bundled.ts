/** A warrior that ships with the arcade, as Redcode source. */
export interface BundledWarrior {
  /** Lower-case ASCII, unique across all sets. */
  readonly id: string;
  /** The same as the source's `;name`. */
  readonly name: string;
  /** One line for a newcomer. */
  readonly summary: string;
  readonly source: string;
}
