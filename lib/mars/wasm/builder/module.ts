import { type Body, writeBody } from "./control.ts";
import { localAt, type Place, type ValueType } from "./values.ts";
import { Writer } from "./writer.ts";

/** Declares a local variable, which starts at zero. */
export type Declare = <Type extends ValueType>(type: Type) => Place<Type>;

const MAGIC_AND_VERSION = "\0asm\x01\0\0\0";
const SECTIONS = { type: 1, import: 2, function: 3, export: 7, code: 10 } as const;
const TYPES = { i32: 0x7f, i64: 0x7e, function: 0x60 } as const;
const KINDS = { function: 0, memory: 2 } as const;
const NO_MAXIMUM = 0;
const END = 0x0b;

/**
 * A module that imports `env.memory` and exports one function, `run`, from an i32 to an i32.
 * The body must end by returning.
 */
export function buildModule(
  build: (parameter: Place, declare: Declare) => Body,
): Uint8Array<ArrayBuffer> {
  const locals: ValueType[] = [];
  const body = build(localAt("i32", 0), (type) => localAt(type, locals.push(type)));

  const module = new Writer();
  for (const letter of MAGIC_AND_VERSION) module.byte(letter.charCodeAt(0));
  function sectionOfOne(name: keyof typeof SECTIONS, writeEntry: (out: Writer) => void): void {
    module.byte(SECTIONS[name]);
    module.sized((out) => out.list([out], writeEntry));
  }

  sectionOfOne("type", (out) => {
    out.byte(TYPES.function);
    out.list([TYPES.i32], (parameter) => out.byte(parameter));
    out.list([TYPES.i32], (result) => out.byte(result));
  });
  sectionOfOne("import", (out) => {
    out.name("env");
    out.name("memory");
    out.byte(KINDS.memory);
    out.byte(NO_MAXIMUM);
    out.unsigned(0);
  });
  sectionOfOne("function", (out) => out.unsigned(0));
  sectionOfOne("export", (out) => {
    out.name("run");
    out.byte(KINDS.function);
    out.unsigned(0);
  });
  sectionOfOne("code", (section) =>
    section.sized((out) => {
      out.list(locals, (type) => {
        out.unsigned(1);
        out.byte(TYPES[type]);
      });
      writeBody(out, body);
      out.byte(END);
    }));
  return new Uint8Array(module.bytes);
}
