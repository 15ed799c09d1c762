/** Hears what each turn does, in the order that it happens. Warriors count from 0. */
export interface Watcher {
  /** Opens every turn. */
  executed?(warrior: number, address: number): void;
  /** The cells that the A and B operands came to name. The Atari DAT resolves none. */
  resolved?(warrior: number, source: number, target: number): void;
  /** A cell served as a pointer, or its contents were copied, calculated with or tested. */
  read?(warrior: number, address: number): void;
  /** Called after the change, which may be an increment or a decrement. */
  wrote?(warrior: number, address: number): void;
  /** A new process will start at `address`. */
  split?(warrior: number, address: number): void;
  /** The process at `address` ended. If it was the `last`, the warrior is out. */
  died?(warrior: number, address: number, last: boolean): void;
}
