let query: MediaQueryList | undefined;

/** Whether the visitor has asked for reduced motion. Then nothing moves until they start it. */
export function prefersStillness(): boolean {
  return (query ??= matchMedia("(prefers-reduced-motion: reduce)")).matches;
}
