/** The VIC-II's sixteen colours, by the numbers that a POKE would use. */
export const Colour = {
  black: 0,
  white: 1,
  red: 2,
  cyan: 3,
  purple: 4,
  green: 5,
  blue: 6,
  yellow: 7,
  orange: 8,
  brown: 9,
  lightRed: 10,
  darkGrey: 11,
  grey: 12,
  lightGreen: 13,
  lightBlue: 14,
  lightGrey: 15,
} as const;

/** Each colour as 0xRRGGBB: Philip "Pepto" Timmermann's Colodore palette. */
// deno-fmt-ignore
export const PALETTE: readonly number[] = [
  0x000000, 0xffffff, 0x813338, 0x75cec8, 0x8e3c97, 0x56ac4d, 0x2e2c9b, 0xedf171,
  0x8e5029, 0x553800, 0xc46c71, 0x4a4a4a, 0x7b7b7b, 0xa9ff9f, 0x706deb, 0xb2b2b2,
];
