import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Form } from "../../../components/Form.tsx";
import { notify } from "../../notices.ts";
import { addKey, keys } from "./keys.ts";

async function copy(key: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(key);
    notify({ text: "Key copied." });
  } catch {
    notify({ text: "This browser does not allow copying. Select the key instead.", trouble: true });
  }
}

/** Shows the player's keys, and takes one from another browser. */
export function KeyPanel(): JSX.Element {
  const typed = useSignal("");
  const problem = useSignal("");

  function submit(): void {
    problem.value = addKey(typed.value);
    if (problem.value) return;
    typed.value = "";
    notify({ text: "Key added. Its warriors are marked as yours." });
  }

  return (
    <details class="key">
      <summary>Your secret key</summary>
      <p class="quiet">
        {keys.value.length > 0
          ? "Whoever has it can withdraw or replace your warriors. Keep a copy: the server cannot give it back."
          : "Your first challenge makes a key, with which you can withdraw or replace your warriors."}
      </p>
      {keys.value.map((key) => (
        <div class="row" key={key}>
          <code>{key}</code>
          <button type="button" onClick={() => copy(key)}>Copy</button>
        </div>
      ))}
      <Form class="row" onSubmit={submit}>
        <input
          aria-label="A key from elsewhere"
          placeholder="A key from elsewhere"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={typed.value}
          onInput={(event) => typed.value = event.currentTarget.value}
        />
        <button type="submit" disabled={!typed.value}>Add</button>
      </Form>
      {problem.value && <p class="failure" role="alert">{problem.value}</p>}
    </details>
  );
}
