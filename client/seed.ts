/** A seed for a new game. Engines never pick their own. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
