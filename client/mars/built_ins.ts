import {
  assemble,
  ATARI_WARRIORS,
  type BundledWarrior,
  NANO_WARRIORS,
  type Settings,
  STANDARD_WARRIORS,
} from "../../lib/mars/mod.ts";

/** The bundled warriors that assemble under these settings. */
export function builtInsFor(settings: Settings): BundledWarrior[] {
  const written = settings.dialect === "atari"
    ? ATARI_WARRIORS
    : [...STANDARD_WARRIORS, ...NANO_WARRIORS];
  return written.filter(({ source }) => assemble(source, { settings }).ok);
}
