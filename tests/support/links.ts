import { GAMES } from "../../lib/arcade/mod.ts";

/** Links that were handed out, with the results that they must give for ever. */
export const FIXTURE_LINKS = GAMES.flatMap(({ name: game }) => {
  const file = new URL(`../fixtures/links/${game}.json`, import.meta.url);
  return JSON.parse(Deno.readTextFileSync(file)).map((link) => ({ game, ...link }));
});

/** One link for each game. */
export const SAMPLE_LINKS = GAMES.map(({ name }) =>
  FIXTURE_LINKS.find(({ game }) => game === name)
);
