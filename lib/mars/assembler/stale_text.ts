/**
 * pMARS keeps each line that it reads, and later each word, in one buffer. When no space follows an
 * opcode anywhere on its line, as in `dat#9`, it does not mark the end of the text there. What the
 * buffer held before then becomes part of the instruction, even in a published warrior.
 */
export class StaleText {
  #buffer = "";

  /** A line has end marks in place of its line end, and of the semicolon that ends its code. */
  noteLine(text: string, codeStart: number | undefined): void {
    const end = codeStart === undefined ? -1 : text.indexOf(";", codeStart);
    this.note(end < 0 ? `${text}\0` : `${text.slice(0, end)}\0${text.slice(end + 1)}\0`);
  }

  note(text: string): void {
    // The first four characters never show: an opcode and one mark cover them.
    if (text.length >= 4) this.#buffer = `${text}\0${this.#buffer.slice(text.length + 1)}`;
  }

  /** Writes text with no end mark, and gives the characters that then seem to follow it. */
  overwrite(text: string): string {
    const rest = this.#buffer.slice(text.length);
    this.#buffer = text + rest;
    return rest.split("\0", 1)[0];
  }
}
