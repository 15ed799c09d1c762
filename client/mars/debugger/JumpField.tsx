import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Form } from "../../../components/Form.tsx";
import { Icon } from "../../../components/Icon.tsx";
import { debug } from "./debugger.ts";

export interface JumpFieldProps {
  readonly to: "cycle" | "cell";
  onJump(value: number): void;
}

/** Takes a number and goes there. That, or Esc, gives the keyboard back to the shortcuts. */
export function JumpField({ to, onJump }: JumpFieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useSignalEffect(() => {
    if (debug.toReveal.value !== to) return;
    debug.toReveal.value = null;
    input.current!.focus();
  });
  function jump(): void {
    const field = input.current!;
    if (field.value) onJump(Math.floor(field.valueAsNumber));
    field.value = "";
    field.blur();
  }
  return (
    <Form class="jump" onSubmit={jump}>
      <input
        ref={input}
        type="number"
        onKeyDown={({ key, currentTarget }) => key === "Escape" && currentTarget.blur()}
        inputMode="numeric"
        aria-label={`Go to ${to}`}
        placeholder={`Go to ${to}`}
      />
      <button type="submit" class="tool" aria-label={`Go to that ${to}`}>
        <Icon name="next" />
      </button>
    </Form>
  );
}
