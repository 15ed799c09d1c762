import { createHash } from "node:crypto";

const ID_LENGTH = 16;

/**
 * Names something by its content, with 82 bits of SHA-256. Only digits and small letters, so that
 * no chat program trims an id and no command line takes it for an option.
 */
export function contentId(...parts: string[]): string {
  const digest = createHash("sha256").update(JSON.stringify(parts)).digest("hex");
  return BigInt(`0x${digest}`).toString(36).slice(-ID_LENGTH);
}

export function isId(text: string): boolean {
  return text.length === ID_LENGTH && /^[0-9a-z]+$/.test(text);
}
