import type { ComponentChildren, JSX } from "preact";

export interface FormProps {
  readonly class?: string;
  readonly children: ComponentChildren;
  onSubmit(): void;
}

/** A form that the page handles itself, without loading another. */
export function Form({ onSubmit, ...rest }: FormProps): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return <form {...rest} onSubmit={submit} />;
}
