/** Users' text, made safe to print: no escape sequences, no cursor movement, no new lines. */
export function withoutControlCodes(text: string): string {
  return text.replace(/(?!\t)\p{Cc}/gu, "");
}
