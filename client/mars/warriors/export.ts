import { strToU8, zipSync } from "fflate/browser";
import { plainText } from "../../../lib/format.ts";
import { assemble } from "../../../lib/mars/assembler/mod.ts";
import { PRESETS } from "../../../lib/mars/settings.ts";
import { download } from "../../browser.ts";
import { WARRIOR_EXTENSION } from "./files.ts";
import { library, titleOf, type WarriorSource } from "./library.ts";

/** File systems take 255 bytes, and a letter may need four. */
const MAX_STEM_LENGTH = 60;

/** The name that it was imported under, or one made from its title that keeps its dialect. */
function fileNameOf(warrior: WarriorSource): string {
  if (WARRIOR_EXTENSION.test(warrior.fileName)) return plainText(warrior.fileName);
  const stem = titleOf(warrior).replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  const atari = !/^;redcode/im.test(warrior.source) &&
    assemble(warrior.source, { settings: PRESETS.atari }).ok;
  const short = [...stem.toLowerCase()].slice(0, MAX_STEM_LENGTH).join("");
  return `${short || "warrior"}.${atari ? "cw" : "red"}`;
}

/** A zip archive with one file for each warrior. */
export function archiveOf(warriors: readonly WarriorSource[]): Uint8Array<ArrayBuffer> {
  const files = new Map<string, [string, Uint8Array]>();
  for (const warrior of warriors) {
    const wanted = fileNameOf(warrior);
    let name = wanted;
    for (let n = 2; files.has(name.toLowerCase()); n++) {
      name = wanted.replace(/(\.\w+)?$/, `-${n}$1`);
    }
    files.set(name.toLowerCase(), [name, strToU8(warrior.source)]);
  }
  return new Uint8Array(zipSync(Object.fromEntries(files.values())));
}

export function exportOne(warrior: WarriorSource): void {
  download(fileNameOf(warrior), warrior.source);
}

export function exportLibrary(): void {
  download("warriors.zip", archiveOf(library.value));
}
