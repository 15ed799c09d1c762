/** Users' text, made safe to print: no escape sequences, no cursor movement, no new lines. */
export function withoutControlCodes(text: string): string {
  return text.replace(/(?!\t)\p{Cc}/gu, "");
}

/** Writes at once, even while a match keeps this thread busy. */
export function writeAll(stream: typeof Deno.stdout, bytes: Uint8Array): void {
  for (let rest = bytes; rest.length > 0;) rest = rest.subarray(stream.writeSync(rest));
}
