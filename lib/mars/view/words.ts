/** Writes 12345 as "12,345", whatever the locale, so that server and browser agree. */
export function grouped(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 process", "2 processes". */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

const MAX_NAME_LENGTH = 40;

/** Names fit for a sentence: short, and numbered where two are the same. */
export function sideNames(warriors: readonly { readonly name: string }[]): string[] {
  const names = warriors.map(({ name }) => {
    const letters = [...name.trim() || "Unnamed"];
    if (letters.length <= MAX_NAME_LENGTH) return letters.join("");
    return `${letters.slice(0, MAX_NAME_LENGTH - 1).join("")}…`;
  });
  return names.map((name, side) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${side + 1})`
  );
}
