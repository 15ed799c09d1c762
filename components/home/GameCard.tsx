import type { ComponentChildren, JSX } from "preact";

export interface GameCardProps {
  readonly href: string;
  readonly title: string;
  readonly origin: string;
  /** The game at play. */
  readonly demo: JSX.Element;
  readonly more: { readonly href: string; readonly label: string };
  readonly children: ComponentChildren;
}

export function GameCard(
  { href, title, origin, demo, more, children }: GameCardProps,
): JSX.Element {
  return (
    <section class="card">
      <a class="stage" href={href} tabIndex={-1} aria-hidden="true">{demo}</a>
      <h2>{title}</h2>
      <p class="origin">{origin}</p>
      <p>{children}</p>
      <p class="actions">
        <a class="button primary" href={href}>Play {title}</a>
        <a href={more.href}>{more.label}</a>
      </p>
    </section>
  );
}
