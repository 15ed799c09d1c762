/** The place that a branch goes to: the end of a block, or the start of a loop. */
export type Label = symbol;

/** Collects bytes in the encodings of WebAssembly's binary format. */
export class Writer {
  readonly bytes: number[] = [];
  readonly #scopes: (Label | undefined)[] = [];

  byte(value: number): void {
    this.bytes.push(value);
  }

  /** LEB128: seven bits a byte, with the top bit set on all but the last. */
  unsigned(value: number): void {
    for (; value > 0x7f; value >>>= 7) this.byte(value & 0x7f | 0x80);
    this.byte(value);
  }

  signed(value: number): void {
    for (value |= 0; value < -0x40 || value > 0x3f; value >>= 7) this.byte(value & 0x7f | 0x80);
    this.byte(value & 0x7f);
  }

  list<Item>(items: readonly Item[], write: (item: Item) => void): void {
    this.unsigned(items.length);
    for (const item of items) write(item);
  }

  name(ascii: string): void {
    this.list([...ascii], (letter) => this.byte(letter.charCodeAt(0)));
  }

  /** Writes another writer's bytes after their count. */
  sized({ bytes }: Writer): void {
    this.unsigned(bytes.length);
    for (let i = 0; i < bytes.length; i++) this.bytes.push(bytes[i]);
  }

  enter(label?: Label): void {
    this.#scopes.push(label);
  }

  leave(): void {
    this.#scopes.pop();
  }

  /** The format names a label by how many scopes lie between it and the branch. */
  label(label: Label): void {
    const index = this.#scopes.lastIndexOf(label);
    if (index < 0) throw new Error("Cannot branch to a label from outside its block");
    this.unsigned(this.#scopes.length - 1 - index);
  }
}
