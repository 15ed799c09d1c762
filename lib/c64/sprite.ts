/** A one-colour picture: a pixel is 1 where it is drawn and 0 where it is see-through. */
export interface Sprite {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** Makes a sprite from rows of text, in which `#` is a drawn pixel. */
export function spriteFromArt(rows: readonly string[]): Sprite {
  const width = Math.max(0, ...rows.map((row) => row.length));
  const dots = rows.flatMap((row) => [...row.padEnd(width)]);
  return { width, height: rows.length, pixels: Uint8Array.from(dots, (dot) => +(dot === "#")) };
}

/** Reads the VIC-II's sprite format: 21 rows of three bytes, the highest bit leftmost. */
export function spriteFromBytes(bytes: ArrayLike<number>): Sprite {
  const pixels = Uint8Array.from({ length: 24 * 21 }, (_, i) => (bytes[i >> 3] >> (7 - i % 8)) & 1);
  return { width: 24, height: 21, pixels };
}
