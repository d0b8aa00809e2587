// The Mill Race editor: the board, its settings, and the buttons that change the whole board.
import * as rules from "@village-fete/games/mill-race";
import { find, onPress } from "../../shell/page.ts";
import type { Editor } from "../editor.ts";
import { Fields } from "../fields.ts";
import { typedNumber } from "../numbers.ts";
import { ui } from "../page.ts";
import type { LevelInput, Verdict } from "../types.ts";
import { BOARD_SIDES, type BoardDraft, boardOf } from "./draft.ts";
import { setUpKeyboard } from "./keyboard.ts";
import { drafts, picture, toolbox } from "./parts.ts";
import { BoardPointer } from "./pointer.ts";
import { isJoined, scrambled, withDecoys, withRandomBoard } from "./random.ts";

export class BoardEditor implements Editor<BoardDraft> {
  readonly drafts = drafts;
  readonly #pointer = new BoardPointer();
  readonly #fields = new Fields(drafts);
  readonly #reveal = find<HTMLInputElement>("#reveal");
  #verdict: Verdict | undefined;

  constructor() {
    setUpKeyboard();
    this.#fields.bindNumberMenu("#width", "width", BOARD_SIDES);
    this.#fields.bindNumberMenu("#height", "height", BOARD_SIDES);
    this.#fields.bindText("#allowed", "allowedOverPar");
    this.#reveal.addEventListener(
      "change",
      () => this.showVerdict(this.#verdict),
    );

    this.#bindButton("#scramble", scrambled, "Scrambled.");
    this.#bindButton("#decoys", withDecoys, "Decoys added.");
    this.#bindButton("#random-board", withRandomBoard, "A new board.");
    this.#bindButton("#clear", (draft) => ({ ...draft, rows: [] }), "Cleared.");
  }

  get help(): string {
    return toolbox.tool.help;
  }

  levelInput(): LevelInput {
    const { draft } = drafts;
    const allowedOverPar = typedNumber(draft.allowedOverPar);
    return { game: rules.ID, options: { ...boardOf(draft), allowedOverPar } };
  }

  draw(): void {
    this.#fields.draw();
    const board = boardOf(drafts.draft);
    picture.draw(board);
    picture.showWater(rules.flow({ board }));
    picture.turnWheel(isJoined(board));
    this.#pointer.reframe();
  }

  showVerdict(verdict: Verdict | undefined): void {
    this.#verdict = verdict;
    const moves = verdict?.ok && this.#reveal.checked ? verdict.moves : [];
    picture.highlight(moves.map(([x, y]) => picture.tileAt({ x, y })));
  }

  #bindButton(
    selector: string,
    change: (draft: BoardDraft) => BoardDraft,
    report: string,
  ): void {
    onPress(selector, () => {
      const before = drafts.draft;
      drafts.change(change(before));
      if (drafts.draft === before) {
        ui.messages.refuse("That changed nothing.");
      } else ui.messages.say(`${report} Undo takes it back.`);
    });
  }
}
