import { encode } from "fast-png";
import { Colour, PALETTE, Screen } from "../../lib/c64/mod.ts";

/** The size that chat programs show uncropped. */
const CARD = { width: 1200, height: 630 };

/** A screen as a PNG card: enlarged as far as it fits, and centred on black. */
export function previewPng(screen: Screen): Uint8Array<ArrayBuffer> {
  const fit = Math.min(CARD.width / screen.width, CARD.height / screen.height);
  // Whole steps keep pixels square and even, unless they would waste much of the card.
  const scale = Math.floor(fit) >= 0.75 * fit ? Math.floor(fit) : fit;
  const width = Math.floor(screen.width * scale);
  const height = Math.floor(screen.height * scale);
  const corner = ((CARD.height - height) >> 1) * CARD.width + ((CARD.width - width) >> 1);
  const card = new Screen(CARD);
  card.clear(Colour.black);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / scale) * screen.width;
    for (let x = 0; x < width; x++) {
      card.pixels[corner + y * CARD.width + x] = screen.pixels[row + Math.floor(x / scale)];
    }
  }
  const palette = PALETTE.map((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255]);
  return new Uint8Array(encode({ ...CARD, data: card.pixels, channels: 1, palette }));
}
