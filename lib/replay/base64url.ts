const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** RFC 4648's URL-safe base 64, without padding. */
export function toBase64Url(bytes: Uint8Array): string {
  let text = "";
  for (let bit = 0; bit < bytes.length * 8; bit += 6) {
    const pair = (bytes[bit >> 3] << 8) | (bytes[(bit >> 3) + 1] ?? 0);
    text += DIGITS[(pair >> (10 - bit % 8)) & 63];
  }
  return text;
}

/** Every whole byte in `text`, even if it stops mid-byte; null if a character is no digit. */
export function fromBase64Url(text: string): Uint8Array | null {
  if (/[^\w-]/.test(text)) return null;
  return Uint8Array.from({ length: Math.floor(text.length * 6 / 8) }, (_, i) => {
    const first = Math.floor(i * 8 / 6);
    const pair = (DIGITS.indexOf(text[first]) << 6) | DIGITS.indexOf(text[first + 1]);
    return pair >> (4 - i * 8 % 6);
  });
}
