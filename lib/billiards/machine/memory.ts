import {
  DEFAULT_PARAMETERS,
  PARAMETER_ADDRESSES,
  PARAMETER_NAMES,
  parameterFromByte,
  type ParameterName,
  type Parameters,
  rangeOf,
} from "./parameters.ts";
import { BYTE, checkWhole } from "./range.ts";
import { MAX_BALLS } from "./table.ts";

/** The article's addresses, besides those of the parameters. */
export const Address = {
  contacts: 253,
  pocketed: 254,
  /** Add the ball's number. */
  pocketOf: 52123,
  crosshairShape: 2496,
  volume: 54296,
} as const;

export const SHAPE_BYTES = 64;

/** Our own cross-hair. It is centred where a ball would be: columns 12 to 23, rows 9 to 20. */
function crosshairShape(): number[] {
  const [upright, level] = [0b0000_0110_0000, 0b1111_0000_1111];
  const rows = [upright, upright, upright, upright, 0, level];
  const bytes = [...rows, ...rows.toReversed()].flatMap((row) => [0, row >> 8, row & 255]);
  return [...new Array<number>(9 * 3).fill(0), ...bytes, 0];
}

const DEFAULT_SHAPE: readonly number[] = /* @__PURE__ */ crosshairShape();

/** The bytes that PEEK and POKE reach. */
export class Memory {
  parameters: Parameters = DEFAULT_PARAMETERS;
  contacts = 0;
  pocketed = 0;
  /** By ball number: 2 to the power of its pocket, or 0. */
  pocketOf: number[] = new Array<number>(MAX_BALLS + 1).fill(0);
  shape: readonly number[] = DEFAULT_SHAPE;
  volume = 15;

  clearRegisters(): void {
    this.contacts = this.pocketed = 0;
    this.pocketOf.fill(0);
  }

  peek(address: number): number {
    if (address === Address.contacts) return this.contacts;
    if (address === Address.pocketed) return this.pocketed;
    if (address === Address.volume) return this.volume;
    if (isPocketRegister(address)) return this.pocketOf[address - Address.pocketOf];
    if (isShape(address)) return this.shape[address - Address.crosshairShape];
    return this.parameters[parameterAt(address)] & 255;
  }

  poke(address: number, byte: number): void {
    checkWhole("a byte", byte, BYTE);
    if (address === Address.contacts) this.contacts = byte;
    else if (address === Address.pocketed) this.pocketed = byte;
    else if (address === Address.volume) this.volume = byte;
    else if (isPocketRegister(address)) this.pocketOf[address - Address.pocketOf] = byte;
    else if (isShape(address)) this.shape = this.shape.with(address - Address.crosshairShape, byte);
    else {
      const name = parameterAt(address);
      const value = parameterFromByte(name, byte);
      checkWhole(name, value, rangeOf(name));
      this.parameters = { ...this.parameters, [name]: value };
    }
  }

  copyFrom(other: Memory): void {
    Object.assign(this, other).pocketOf = other.pocketOf.slice();
  }
}

function isWithin(address: number, first: number, count: number): boolean {
  return Number.isInteger(address) && address >= first && address < first + count;
}

function isPocketRegister(address: number): boolean {
  return isWithin(address, Address.pocketOf + 1, MAX_BALLS);
}

function isShape(address: number): boolean {
  return isWithin(address, Address.crosshairShape, SHAPE_BYTES);
}

function parameterAt(address: number): ParameterName {
  const name = PARAMETER_NAMES.find((name) => PARAMETER_ADDRESSES[name] === address);
  if (name) return name;
  throw new RangeError(
    "Expected one of the addresses 253, 254, 2496 to 2559, 3204 to 3210, 3687, 4200, 4248, " +
      `52124 to 52130 or 54296, got ${address}`,
  );
}
