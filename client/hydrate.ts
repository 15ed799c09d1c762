import { type ComponentType, h, hydrate } from "preact";

/** Brings to life each copy of an island that the host has marked in the page. */
export function hydrateIsland(name: string, Island: ComponentType): void {
  for (const marker of document.querySelectorAll<HTMLElement>(`[data-island="${name}"]`)) {
    hydrate(h(Island, JSON.parse(marker.dataset.props!)), marker);
    // Effects, which attach the input devices, have run by the time this shows.
    requestAnimationFrame(() => setTimeout(() => setTimeout(() => marker.dataset.live = "")));
  }
}
