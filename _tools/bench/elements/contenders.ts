/// <reference lib="dom" />
// The four elements and their peer, as the benchmarks need them.
import { join } from "node:path";
import { titleOf } from "../../../examples/titles.ts";
import { type AnyGame, GAMES } from "../../../mod.ts";
import { driverOf } from "../../browser/engines/_driver.ts";
import { Player } from "../../browser/engines/_player.ts";
import { buildElementScripts, bundle, COMPILE_HINT } from "../../build.ts";
import type { Page } from "../../chromium.ts";
import { scratchFolder } from "../../project.ts";

export interface Contender {
  readonly name: string;
  /** The text of the one script that defines its tag. */
  readonly script: string;
  /** One element, with a game of its own for each day. */
  markup(day: string): string;
  /** Matches in its shadow root once it can be played. */
  readonly whenReady: string;
  /** The events on which it makes a move. */
  readonly presses: readonly string[];
  /** Plays that day's game to its end, by real input. */
  play(page: Page, day: string): Promise<unknown>;
}

/** A board that knows the rules, and takes only legal moves. */
const PEER_SOURCE = `
  import { ChessBoardElement } from "npm:chessboard-element@1.2.0";
  import { Chess } from "npm:chess.js@1.4.0";

  customElements.define("chess-game", class extends ChessBoardElement {
    constructor() {
      super();
      const game = new Chess();
      this.addEventListener("drop", ({ detail: { source, target, setAction } }) => {
        try {
          game.move({ from: source, to: target, promotion: "q" });
        } catch {
          setAction("snapback");
        }
        this.toggleAttribute("mated", game.isCheckmate());
      });
    }
  });`;

/** Légal's mate. */
const CHESS_GAME =
  "e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3 g7g6 f3e5 g4d1 c4f7 e8e7 c3d5";

async function playChess(page: Page): Promise<void> {
  const square = (name: string) => page.locator(`[data-square="${name}"]`);
  for (const move of CHESS_GAME.split(" ")) {
    await square(move.slice(0, 2)).dragTo(square(move.slice(2)));
    await page.waitForTimeout(200); // For the piece to settle.
  }
  await page.waitForSelector("[mated]");
}

function contenderOf(game: AnyGame, script: string): Contender {
  return {
    name: titleOf(game.ID),
    script,
    markup: (day) =>
      `<${game.ID} day="${day}" grade="7" controls="hint"></${game.ID}>`,
    whenReady: '#stage[aria-busy="false"]',
    presses: ["click", "keydown"],
    play: (page, day) =>
      new Player(driverOf(page), game.ID)
        .win(game.create({ seed: day, grade: 7 })),
  };
}

/** The peer comes first. */
export async function buildContenders(): Promise<Contender[]> {
  await using dist = await scratchFolder();
  await buildElementScripts(dist.path);
  const peerCode = await bundle(PEER_SOURCE, ["--format=iife", "--minify"]);
  const peer: Contender = {
    name: "Chess",
    // Our scripts carry this hint, so the peer's gets it too.
    script: `${COMPILE_HINT}\n${peerCode}`,
    markup: () => `<chess-game position="start" draggable-pieces></chess-game>`,
    whenReady: "[part~=piece]",
    presses: ["mousedown", "mouseup"],
    play: playChess,
  };
  const scriptOf = (id: string): string =>
    Deno.readTextFileSync(join(dist.path, "elements", `${id}.js`));
  const ours = Object.values(GAMES)
    .map((it) => contenderOf(it, scriptOf(it.ID)));
  return [peer, ...ours];
}
