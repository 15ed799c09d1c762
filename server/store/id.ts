import { createHash } from "node:crypto";

const ID_LENGTH = 16;

/** In hexadecimal. A secret is stored only as this. */
export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/**
 * Names something by its content, with 82 bits of SHA-256. Only digits and small letters, so that
 * no chat program trims an id and no command line takes it for an option.
 */
export function contentId(...parts: string[]): string {
  return BigInt(`0x${sha256(JSON.stringify(parts))}`).toString(36).slice(-ID_LENGTH);
}

export function isId(text: string): boolean {
  return text.length === ID_LENGTH && /^[0-9a-z]+$/.test(text);
}
