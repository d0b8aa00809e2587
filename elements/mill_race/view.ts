// Mill Race's view, which turns the tiles and animates the water and the wheel.
import * as rules from "@village-fete/games/mill-race";
import type {
  Board,
  RaceEvent,
  RaceMove,
  RaceState,
  Tile,
} from "@village-fete/games/mill-race";
import { set } from "../_shared/frame/dom.ts";
import { makeButton } from "../_shared/frame/keys.ts";
import { ease, hop, type Motion } from "../_shared/frame/motion.ts";
import type { Player, View } from "../_shared/frame/types.ts";
import type { GameUi } from "../_shared/frame/ui.ts";
import type { RaceWords } from "../_shared/words/game_types.ts";
import { BoardPicture } from "./board.ts";
import { viewBoxOf, wheelOf } from "./landscape.ts";
import type { TileView } from "./tile.ts";
import { offerZoom } from "./zoom.ts";

export function createView(
  ui: GameUi<RaceWords>,
  player: Player<RaceState, RaceMove>,
): View<RaceState, RaceMove, RaceEvent> {
  const picture = new BoardPicture(
    ui,
    (tile) => makeButton(tile.element, () => press(tile)),
  );
  const viewport = offerZoom(ui);
  const tileOf = ([x, y]: RaceMove): TileView => picture.tileAt({ x, y });
  /** While set, the rules are already on a board that the player cannot see yet. */
  let isChangingBoard = false;

  /** The cursor starts at the last turn, or else at the sluice. Another position of the same board keeps the player's zoom. */
  function layBoard(board: Board, lastTurn?: RaceMove): void {
    if (!picture.hasLayoutOf(board)) {
      // This comes first because it measures the picture, and an empty one is quick to lay out.
      set(picture.element, { viewBox: viewBoxOf(board) });
      viewport.showWhole();
    }
    const [x, y] = lastTurn ?? [board.sluice.x, board.sluice.y];
    picture.draw(board, { x, y });
    picture.highlight([]);
    if (lastTurn) viewport.bringUp(picture.cursor);
    else viewport.open(picture.cursor, wheelOf(board));
  }

  function press(tile: TileView): void {
    if (isChangingBoard || ui.isLocked) return;
    picture.moveCursor(tile);
    player.play([tile.x, tile.y]);
  }

  /** Handles Space or Enter while no tile has the focus. It focuses the cursor's tile, and turns it only if it is hinted. */
  function pressCursor(): void {
    moveCursor(0, 0);
    const { cursor } = picture;
    if (cursor.element.classList.contains("hinted")) press(cursor);
  }

  function moveCursor(across: number, down: number): void {
    const { x, y, element } = picture.cursor;
    // The first press only shows where the cursor is.
    const steps = Number(element === ui.focused);
    picture.moveCursor({ x: x + across * steps, y: y + down * steps }, true);
    viewport.reveal(picture.cursor);
  }

  function pointOut(tile: TileView, takesFocus: boolean): void {
    picture.highlight([tile]);
    viewport.bringUp(tile);
    picture.moveCursor(tile, takesFocus);
  }

  function turn(view: TileView, tile: Tile, motion: Motion): Promise<void> {
    picture.highlight([]);
    // A tile that can be seen stays put, since a finger may be about to tap it again.
    if (!viewport.shows(view)) viewport.reveal(view);
    view.lay(tile);
    return motion.tween(170, (progress) => {
      view.lean(90 * (ease(progress) - 1), 1 - 0.14 * hop(progress));
    });
  }

  function fade(opacity: number): void {
    picture.element.style.opacity = String(opacity);
  }

  ui.setFirstStep((touch) => ui.words.phrase("firstStep", { touch }));
  ui.keys.bindArrows(moveCursor);
  ui.keys.bind({ " ": pressCursor, enter: pressCursor });

  return {
    draw(state): void {
      const moves = state.moves > 0 ? rules.history(state) : [];
      layBoard(state.board, moves.at(-1));
      picture.showWater(rules.flow(state));
      picture.turnWheel(state.over);
      if (state.over) viewport.showWhole();
    },

    async animate({ after, events, motion, say, showScore }): Promise<void> {
      isChangingBoard = events.some(({ type }) => type === "level-cleared");
      for (const event of events) {
        if (event.type === "turned") {
          await turn(picture.tileAt(event), event.tile, motion);
          if (isChangingBoard) viewport.showWhole();
          await picture.runWater(event.flow, motion);
        } else if (event.type === "level-cleared") {
          picture.turnWheel(true);
          const { level, moves, par } = event;
          // Show the score as if the game ended here, since `after` may have the next board.
          showScore({ ...after, level, moves, par, over: true });
          say(ui.words.phrase("boardClearedNotice", {
            level: after.firstBoard ? null : level,
            turns: moves,
            par,
          }));
          await motion.hold(1600);
        } else if (event.type === "level-started") {
          await motion.tween(220, (progress) => fade(1 - progress));
          picture.showWater([]);
          picture.turnWheel(false);
          layBoard(event.board);
          showScore(after);
          await motion.tween(220, fade);
          isChangingBoard = false;
          await picture.runWater(rules.flow(event), motion);
        }
      }
      isChangingBoard = false;
    },

    showHint: (move) => pointOut(tileOf(move), true),

    showReviewed({ played, better }): undefined {
      const instead = better && tileOf(better);
      picture.highlight([instead], tileOf(played));
      viewport.reveal(tileOf(played));
      // Both tiles must be seen, however far apart they are.
      if (instead && !viewport.shows(instead)) viewport.showWhole();
    },

    preview(move, motion): Promise<void> {
      pointOut(tileOf(move), false);
      return motion.hold(220);
    },
  };
}
