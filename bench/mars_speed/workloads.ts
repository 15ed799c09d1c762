import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** A tournament: every pair of `files`, with pMARS's `flags`. */
export interface Workload {
  readonly name: string;
  readonly flags: readonly string[];
  readonly files: readonly string[];
}

interface CorpusEntry {
  readonly file: string;
  readonly hill: string;
  readonly flags: readonly string[];
  readonly tags: readonly string[];
}

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const CORPUS = resolve(ROOT, Deno.env.get("SHARED_DIR") ?? "../shared", "mars", "corpus");

/** The `.red` files in a folder of the corpus, in order of name. */
export function corpusFiles(folder: string): string[] {
  const names = [...Deno.readDirSync(join(CORPUS, folder))].map(({ name }) => name);
  return names.filter((name) => name.endsWith(".red")).sort().map((name) =>
    join(CORPUS, folder, name)
  );
}

export function wilkies(rounds: number = 100): Workload {
  return { name: "Wilkies", flags: ["-r", `${rounds}`, "-F", "4000"], files: corpusFiles("bench") };
}

/** With -P no placement comes twice, so remembering rounds gains nothing here. */
export function hills(): Workload[] {
  const index: CorpusEntry[] = JSON.parse(Deno.readTextFileSync(join(CORPUS, "index.json")));
  const on = (hill: string): CorpusEntry[] => index.filter((entry) => entry.hill === hill);
  const workload = (name: string, entries: CorpusEntry[], rounds: number): Workload => ({
    name,
    flags: [...entries[0].flags, "-f", "-P", "-r", `${rounds}`],
    files: entries.map(({ file }) => join(CORPUS, file)),
  });
  return [
    workload("nano", on("nano"), 142),
    workload("tiny", on("tiny"), 30),
    workload("94x", on("94x"), 2),
    workload("P-space", on("94").filter(({ tags }) => tags.includes("pspace")).slice(0, 24), 16),
  ];
}

export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  return items.flatMap((a, index) => items.slice(index + 1).map((b): [Item, Item] => [a, b]));
}
