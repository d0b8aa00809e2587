// The board: turning tiles, running water, and the wheel.
import * as rules from "@village-fete/games/mill-race";
import type {
  Board,
  RaceEvent,
  RaceMove,
  RaceState,
  WetCell,
} from "@village-fete/games/mill-race";
import { set } from "../_shared/frame/dom.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import { makeButton } from "../_shared/frame/keys.ts";
import { clamp, ease, hop, type Motion } from "../_shared/frame/motion.ts";
import type {
  MoveToAnimate,
  Player,
  ReviewedMove,
  View,
} from "../_shared/frame/types.ts";
import { writeFigures } from "../_shared/frame/writing.ts";
import type { RaceWords } from "../_shared/words/game_types.ts";
import type { Phrase, Phrasebook } from "../_shared/words/phrasebook.ts";
import { drawLandscape, viewBoxOf, wheelOf } from "./landscape.ts";
import type { Viewport } from "./viewport.ts";
import { drawRulers } from "./rulers.ts";
import { TileView } from "./tile.ts";
import { offerZoom } from "./zoom.ts";

type RacePlayer = Player<RaceState, RaceMove, RaceEvent>;

const MS_PER_WET_TILE = 90;
const LONGEST_RUN_MS = 3000;
/** With more wet tiles than this, moving ripples would slow the page. */
const MOST_RIPPLING = 100;

export class RaceView implements View<RaceState, RaceMove, RaceEvent> {
  readonly #ui: GameUi;
  readonly #words: Phrasebook<RaceWords>;
  readonly #player: RacePlayer;
  readonly #meadow: SVGSVGElement;
  readonly #viewport: Viewport;
  #rows: TileView[][] = [];
  /** The board's size and gates. Another position on the same plot keeps its tiles, and the player's zoom. */
  #plot: string | undefined;
  /** The one tile that Tab stops at. */
  #cursor: TileView | undefined;
  /** While set, the rules are already on a board that the player cannot see yet. */
  #changingBoard = false;

  constructor(ui: GameUi, player: RacePlayer, words: Phrasebook<RaceWords>) {
    this.#ui = ui;
    this.#words = words;
    this.#player = player;
    this.#meadow = ui.find("#meadow", SVGSVGElement);
    this.#viewport = offerZoom(ui);
    ui.setFirstStep((touch) => words.phrase("firstStep", { touch }));
    ui.keys.bind({
      arrowleft: () => this.#moveCursor(-1, 0),
      arrowright: () => this.#moveCursor(1, 0),
      arrowup: () => this.#moveCursor(0, -1),
      arrowdown: () => this.#moveCursor(0, 1),
    }, { repeats: true });
    ui.keys.bind({
      " ": () => this.#pressCursor(),
      enter: () => this.#pressCursor(),
    });
  }

  draw(state: RaceState): void {
    const lastTurn = state.moves > 0 ? rules.history(state).at(-1) : undefined;
    this.#layBoard(state.board, lastTurn);
    this.#admit(rules.flow(state));
    this.#meadow.classList.toggle("milling", state.over);
    if (state.over) this.#viewport.showWhole();
  }

  async animate(move: MoveToAnimate<RaceState, RaceEvent>): Promise<void> {
    const { after, events, motion } = move;
    this.#changingBoard = events.some(({ type }) => type === "level-cleared");
    for (const event of events) {
      if (event.type === "turned") {
        await this.#turn(event, motion);
        if (this.#changingBoard) this.#viewport.showWhole();
        await this.#runWater(event.flow, motion);
      } else if (event.type === "level-cleared") {
        this.#meadow.classList.add("milling");
        const { level, moves, par } = event;
        // As if the game ended here, since `after` may have the next board.
        move.showScore({ ...after, level, moves, par, over: true });
        move.say(this.#words.phrase("boardClearedNotice", {
          level: after.firstBoard ? null : level,
          turns: moves,
          par,
        }));
        await motion.hold(1600);
      } else if (event.type === "level-started") {
        await motion.tween(220, (progress) => this.#fade(1 - progress));
        this.#admit([]);
        this.#layBoard(event.board);
        move.showScore(after);
        await motion.tween(220, (progress) => this.#fade(progress));
        this.#changingBoard = false;
        await this.#runWater(rules.flow(event), motion);
      }
    }
    this.#changingBoard = false;
  }

  showHint(move: RaceMove): void {
    this.#pointOut(move).element.focus({ preventScroll: true });
  }

  showReviewedMove(
    { played, better }: ReviewedMove<RaceState, RaceMove>,
  ): Phrase | undefined {
    const turned = this.#tileAt(...played);
    const instead = better && this.#tileAt(...better);
    this.#highlight(instead, turned);
    this.#viewport.reveal(turned);
    // Both tiles must be seen, however far apart they are.
    if (instead && !this.#viewport.shows(instead)) this.#viewport.showWhole();
    return better && this.#words.phrase("reviewBetter", { move: better });
  }

  preview(move: RaceMove, motion: Motion): Promise<void> {
    this.#pointOut(move);
    return motion.hold(220);
  }

  #pointOut(move: RaceMove): TileView {
    const tile = this.#tileAt(...move);
    this.#highlight(tile);
    this.#setCursor(tile);
    this.#viewport.bringUp(tile);
    return tile;
  }

  /** The cursor starts at the last turn, or else at the sluice. */
  #layBoard(board: Board, lastTurn?: RaceMove): void {
    const tileLayer = this.#ui.find("#tiles", SVGGElement);
    const hadFocus = tileLayer.contains(this.#ui.focused);
    const plot = JSON.stringify({ ...board, tiles: undefined });
    if (plot !== this.#plot) this.#build(board, tileLayer);
    else {
      this.#highlight(undefined);
      for (const [at, view] of this.#rows.flat().entries()) {
        if (!view.shows(board.tiles[at]!)) view.lay(board.tiles[at]!);
      }
    }
    this.#plot = plot;
    this.#meadow.classList.remove("milling");

    const [x, y] = lastTurn ?? [board.sluice.x, board.sluice.y];
    const first = this.#tileAt(x, y);
    this.#setCursor(first);
    if (lastTurn) this.#viewport.bringUp(first);
    else this.#viewport.open(first, wheelOf(board));
    if (hadFocus) first.element.focus({ preventScroll: true });
  }

  #build(board: Board, tileLayer: SVGGElement): void {
    // First, since it measures the picture, and an empty one is quick to lay out.
    set(this.#meadow, { viewBox: viewBoxOf(board) });
    this.#viewport.showWhole();
    this.#rows = Array.from(
      { length: board.height },
      (_, y) =>
        board.tiles.slice(y * board.width, (y + 1) * board.width)
          .map((tile, x) => new TileView(x, y, tile, this.#words)),
    );
    const tiles = this.#rows.flat();
    for (const tile of tiles) makeButton(tile.element, () => this.#press(tile));
    tileLayer.replaceChildren(...tiles.map(({ element }) => element));
    this.#ui.find("#landscape", SVGGElement).replaceChildren(
      ...drawLandscape(board),
    );
    const rulers = this.#ui.find("#rulers", SVGGElement);
    rulers.replaceChildren(...drawRulers(board));
    writeFigures(rulers, this.#words);
  }

  #press(tile: TileView): void {
    if (this.#changingBoard || this.#ui.isLocked) return;
    this.#setCursor(tile);
    this.#player.play([tile.x, tile.y]);
  }

  /** For a press while no tile has the focus. Only a tile that is pointed out is turned. */
  #pressCursor(): void {
    const cursor = this.#cursor;
    if (!cursor) return;
    this.#viewport.reveal(cursor);
    cursor.element.focus({ preventScroll: true });
    if (cursor.element.classList.contains("hinted")) this.#press(cursor);
  }

  #turn(
    { x, y, tile }: Extract<RaceEvent, { type: "turned" }>,
    motion: Motion,
  ): Promise<void> {
    const turning = this.#tileAt(x, y);
    this.#highlight(undefined);
    // A tile that can be seen stays put, since a finger may be about to tap it again.
    if (!this.#viewport.shows(turning)) this.#viewport.reveal(turning);
    turning.lay(tile);
    return motion.tween(
      170,
      (progress) =>
        turning.lean(90 * (ease(progress) - 1), 1 - 0.14 * hop(progress)),
    );
  }

  /** Sends the water on through the tiles that were dry, nearest the sluice first. */
  async #runWater(flow: readonly WetCell[], motion: Motion): Promise<void> {
    const arriving = flow.filter(({ x, y }) => !this.#tileAt(x, y).isWet);
    this.#admit(flow);
    if (arriving.length === 0) return;
    const start = arriving[0]!.depth;
    const length = arriving.at(-1)!.depth + 1 - start;
    const ms = Math.min(length * MS_PER_WET_TILE, LONGEST_RUN_MS);
    await motion.tween(ms, (progress) => {
      const front = start + length * progress;
      for (const { x, y, depth } of arriving) {
        this.#tileAt(x, y).fill(clamp(front - depth, 0, 1));
      }
    });
  }

  #admit(flow: readonly WetCell[]): void {
    this.#meadow.classList.toggle("flooded", flow.length > MOST_RIPPLING);
    const entries = new Map(
      flow.map(({ x, y, from }) => [this.#tileAt(x, y), from]),
    );
    for (const tile of this.#rows.flat()) {
      if (tile.entry !== entries.get(tile)) tile.admit(entries.get(tile));
    }
  }

  #moveCursor(across: number, down: number): void {
    const cursor = this.#cursor;
    if (!cursor) return;
    // The first press only shows where the cursor is.
    const next = cursor.element === this.#ui.focused
      ? this.#rows[cursor.y + down]?.[cursor.x + across] ?? cursor
      : cursor;
    this.#setCursor(next);
    this.#viewport.reveal(next);
    next.element.focus({ preventScroll: true });
  }

  #setCursor(tile: TileView): void {
    if (this.#cursor) this.#cursor.element.tabIndex = -1;
    this.#cursor = tile;
    tile.element.tabIndex = 0;
  }

  #highlight(hinted: TileView | undefined, played?: TileView): void {
    for (const tile of this.#rows.flat()) {
      tile.element.classList.toggle("hinted", tile === hinted);
      tile.element.classList.toggle("played", tile === played);
    }
  }

  #fade(opacity: number): void {
    this.#meadow.style.opacity = String(opacity);
  }

  #tileAt(x: number, y: number): TileView {
    return this.#rows[y]![x]!;
  }
}
