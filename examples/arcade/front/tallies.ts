// The table of how many days each game was played, won and played perfectly.
import { html, set } from "../../../elements/for_arcade.ts";
import type { FetePuzzle } from "../../../elements/profile.ts";
import { fill } from "../shell/page.ts";
import { FETE_GAMES } from "./games.ts";

export function showTallies(done: readonly FetePuzzle[]): void {
  const rows = FETE_GAMES.map(({ id, vocabulary }) => {
    const played = done.filter(({ game }) => game === id);
    const won = played.filter(({ result }) => result?.verdict !== "lost");
    const perfect = won.filter(({ result }) => result?.verdict === "perfect");
    const name = set(html("th", vocabulary.title), { scope: "row" });
    const cells = [played, won, perfect]
      .map(({ length }) => html("td", String(length)));
    return html("tr", name, ...cells);
  });
  fill("#tallies", ...rows);
}
