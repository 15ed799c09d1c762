import type { JSX } from "preact";
import { GAMES } from "../lib/arcade/mod.ts";

export function SiteHeader({ path }: { path: string }): JSX.Element {
  const section = path.split("/")[1];
  return (
    <header class="site-header">
      <a class="logo" href="/" aria-label="Type-In Arcade">
        <img src="/icon.svg" alt="" width="24" height="24" />
        <span>Type-In Arcade</span>
      </a>
      <nav aria-label="Games">
        {GAMES.map(({ name, title }) => (
          <a key={name} href={`/${name}`} aria-current={name === section ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
    </header>
  );
}
