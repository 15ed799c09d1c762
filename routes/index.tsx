import type { JSX } from "preact";
import { BILLIARDS_DEMO, MARS_DEMO } from "../components/home/demos.ts";
import { GameCard } from "../components/home/GameCard.tsx";
import ReplayDemo from "../islands/ReplayDemo.tsx";
import WormDemo from "../islands/WormDemo.tsx";
import type { Context, PageResponse } from "../server/context.ts";

export const handler = {
  GET({ state }: Context): PageResponse {
    state.description = "Play Worm, Core War and the C64's Billard, and share any game as a link.";
    state.styles = ["home"];
    return { data: undefined };
  },
};

export default function Home(): JSX.Element {
  return (
    <article class="page home">
      <header>
        <h1>
          Three classics, no typing<span class="cursor" aria-hidden="true" />
        </h1>
        <p class="quiet">
          Games once came on paper. Play these by keyboard, touch or gamepad, and share any game as
          a link that lasts.
        </p>
      </header>
      <div class="cards">
        <GameCard
          href="/worm"
          title="Worm"
          origin="From the German coding kata “Da ist der Wurm drin”"
          demo={<WormDemo />}
          more={{ href: "/worm?daily", label: "Today's worm" }}
        >
          Eat, grow, and keep out of your own way. Race a friend's ghost, or watch the autopilot
          fill the board.
        </GameCard>
        <GameCard
          href="/mars"
          title="Core War"
          origin="From W. Zientara's article in Moje Atari 6/91, after A. K. Dewdney and D. G. Jones"
          demo={<ReplayDemo {...MARS_DEMO} />}
          more={{ href: "/mars/hill", label: "King of the hill" }}
        >
          Two programs fight for one memory. Watch them, then write and debug your own, in the Atari
          dialect or standard Redcode.
        </GameCard>
        <GameCard
          href="/billiards"
          title="Billard"
          origin="From Bernhard Tertelmann's C64 listing in 64'er Sonderheft 3/85"
          demo={<ReplayDemo {...BILLIARDS_DEMO} />}
          more={{ href: "/billiards?daily", label: "Today's frame" }}
        >
          Six games of carom and pool with SID sound, alone, with a friend or against the computer.
          Now with the spin that the C64 had no time for.
        </GameCard>
      </div>
      <footer>
        <a href="/daily">Daily leaderboards</a>
        <a href="/replay">Open a replay file</a>
        <span class="quiet">No accounts, cookies or trackers. Works offline.</span>
      </footer>
    </article>
  );
}
