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
import { makeButton } from "../_shared/frame/keys.ts";
import { clamp, ease, hop, type Motion } from "../_shared/frame/motion.ts";
import type {
  AnimatedMove,
  Player,
  ReviewedMove,
  View,
} from "../_shared/frame/types.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import type { RaceWords } from "../_shared/words/game_types.ts";
import { BoardPicture } from "./board.ts";
import { viewBoxOf, wheelOf } from "./landscape.ts";
import type { TileView } from "./tile.ts";
import type { Viewport } from "./viewport.ts";
import { offerZoom } from "./zoom.ts";

const MS_PER_WET_TILE = 90;
const LONGEST_RUN_MS = 3000;

export class RaceView implements View<RaceState, RaceMove, RaceEvent> {
  readonly #ui: GameUi<RaceWords>;
  readonly #player: Player<RaceState, RaceMove>;
  readonly #picture: BoardPicture;
  readonly #viewport: Viewport;
  /** While set, the rules are already on a board that the player cannot see yet. */
  #changingBoard = false;

  constructor(ui: GameUi<RaceWords>, player: Player<RaceState, RaceMove>) {
    this.#ui = ui;
    this.#player = player;
    this.#picture = new BoardPicture(
      ui,
      (tile) => makeButton(tile.element, () => this.#press(tile)),
    );
    this.#viewport = offerZoom(ui);
    ui.setFirstStep((touch) => ui.words.phrase("firstStep", { touch }));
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
    this.#picture.showWater(rules.flow(state));
    this.#picture.turnWheel(state.over);
    if (state.over) this.#viewport.showWhole();
  }

  async animate(
    { after, events, motion, say, showScore }: AnimatedMove<
      RaceState,
      RaceEvent
    >,
  ): Promise<void> {
    this.#changingBoard = events.some(({ type }) => type === "level-cleared");
    for (const event of events) {
      if (event.type === "turned") {
        await this.#turn(event, motion);
        if (this.#changingBoard) this.#viewport.showWhole();
        await this.#runWater(event.flow, motion);
      } else if (event.type === "level-cleared") {
        this.#picture.turnWheel(true);
        const { level, moves, par } = event;
        // As if the game ended here, since `after` may have the next board.
        showScore({ ...after, level, moves, par, over: true });
        say(this.#ui.words.phrase("boardClearedNotice", {
          level: after.firstBoard ? null : level,
          turns: moves,
          par,
        }));
        await motion.hold(1600);
      } else if (event.type === "level-started") {
        await motion.tween(220, (progress) => this.#fade(1 - progress));
        this.#picture.showWater([]);
        this.#picture.turnWheel(false);
        this.#layBoard(event.board);
        showScore(after);
        await motion.tween(220, (progress) => this.#fade(progress));
        this.#changingBoard = false;
        await this.#runWater(rules.flow(event), motion);
      }
    }
    this.#changingBoard = false;
  }

  showHint(move: RaceMove): void {
    this.#pointOut(move, true);
  }

  showReviewed(
    { played, better }: ReviewedMove<RaceState, RaceMove>,
  ): undefined {
    const turned = this.#tileOf(played);
    const instead = better && this.#tileOf(better);
    this.#picture.highlight([instead], turned);
    this.#viewport.reveal(turned);
    // Both tiles must be seen, however far apart they are.
    if (instead && !this.#viewport.shows(instead)) this.#viewport.showWhole();
  }

  preview(move: RaceMove, motion: Motion): Promise<void> {
    this.#pointOut(move, false);
    return motion.hold(220);
  }

  #pointOut(move: RaceMove, takesFocus: boolean): void {
    const tile = this.#tileOf(move);
    this.#picture.highlight([tile]);
    this.#viewport.bringUp(tile);
    this.#picture.moveCursor(tile, takesFocus);
  }

  /** The cursor starts at the last turn, or else at the sluice. Another position of the same board keeps the player's zoom. */
  #layBoard(board: Board, lastTurn?: RaceMove): void {
    const picture = this.#picture;
    if (!picture.hasLayoutOf(board)) {
      // This comes first because it measures the picture, and an empty one is quick to lay out.
      set(picture.element, { viewBox: viewBoxOf(board) });
      this.#viewport.showWhole();
    }
    const [x, y] = lastTurn ?? [board.sluice.x, board.sluice.y];
    picture.draw(board, { x, y });
    picture.highlight([]);
    if (lastTurn) this.#viewport.bringUp(picture.cursor);
    else this.#viewport.open(picture.cursor, wheelOf(board));
  }

  #press(tile: TileView): void {
    if (this.#changingBoard || this.#ui.isLocked) return;
    this.#picture.moveCursor(tile);
    this.#player.play([tile.x, tile.y]);
  }

  /** For a press while no tile has the focus. Only a tile that is pointed out is turned. */
  #pressCursor(): void {
    this.#moveCursor(0, 0);
    const { cursor } = this.#picture;
    if (cursor.element.classList.contains("hinted")) this.#press(cursor);
  }

  #turn(
    event: Extract<RaceEvent, { type: "turned" }>,
    motion: Motion,
  ): Promise<void> {
    const turning = this.#picture.tileAt(event);
    this.#picture.highlight([]);
    // A tile that can be seen stays put, since a finger may be about to tap it again.
    if (!this.#viewport.shows(turning)) this.#viewport.reveal(turning);
    turning.lay(event.tile);
    return motion.tween(
      170,
      (progress) =>
        turning.lean(90 * (ease(progress) - 1), 1 - 0.14 * hop(progress)),
    );
  }

  /** Sends the water on through the tiles that were dry, nearest the sluice first. */
  async #runWater(flow: readonly WetCell[], motion: Motion): Promise<void> {
    const picture = this.#picture;
    const arriving = flow.filter((cell) => !picture.tileAt(cell).entry);
    picture.showWater(flow);
    if (arriving.length === 0) return;
    const start = arriving[0]!.depth;
    const length = arriving.at(-1)!.depth + 1 - start;
    const ms = Math.min(length * MS_PER_WET_TILE, LONGEST_RUN_MS);
    await motion.tween(ms, (progress) => {
      const front = start + length * progress;
      for (const cell of arriving) {
        picture.tileAt(cell).fill(clamp(front - cell.depth, 0, 1));
      }
    });
  }

  #moveCursor(across: number, down: number): void {
    const { x, y, element } = this.#picture.cursor;
    // The first press only shows where the cursor is.
    const steps = Number(element === this.#ui.focused);
    this.#picture.moveCursor(
      { x: x + across * steps, y: y + down * steps },
      true,
    );
    this.#viewport.reveal(this.#picture.cursor);
  }

  #fade(opacity: number): void {
    this.#picture.element.style.opacity = String(opacity);
  }

  #tileOf([x, y]: RaceMove): TileView {
    return this.#picture.tileAt({ x, y });
  }
}
