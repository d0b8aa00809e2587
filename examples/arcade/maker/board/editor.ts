// The Mill Race editor: the board, its settings, and the buttons that change the whole board.
import type { Viewport } from "../../../../elements/for_arcade.ts";
import * as rules from "@village-fete/games/mill-race";
import { find, onPress } from "../../shell/page.ts";
import { ui } from "../page.ts";
import { Drafts } from "../drafts.ts";
import { Fields } from "../fields.ts";
import { typedNumber } from "../numbers.ts";
import type { Editor } from "../editor.ts";
import type { LevelInput, Verdict } from "../types.ts";
import { scrambled, withDecoys, withRandomBoard } from "./random.ts";
import {
  BOARD_DRAFTS,
  BOARD_SIDES,
  type BoardDraft,
  boardOf,
} from "./draft.ts";
import type { BoardParts } from "./parts.ts";
import { setUpKeyboard } from "./keyboard.ts";
import { setUpZoom } from "./zoom.ts";
import { BoardPicture } from "./picture.ts";
import { BoardPointer } from "./pointer.ts";
import { Toolbox } from "./toolbox.ts";

export class BoardEditor implements Editor<BoardDraft>, BoardParts {
  readonly drafts: Drafts<BoardDraft> = new Drafts(BOARD_DRAFTS);
  readonly picture: BoardPicture = new BoardPicture();
  readonly viewport: Viewport = setUpZoom();
  readonly toolbox: Toolbox = new Toolbox();
  readonly #pointer = new BoardPointer(this);
  readonly #fields = new Fields(this.drafts);
  readonly #reveal = find("#reveal", HTMLInputElement);
  #verdict: Verdict | undefined;

  constructor() {
    setUpKeyboard(this);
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
    return this.toolbox.tool.help;
  }

  levelInput(): LevelInput {
    const { draft } = this.drafts;
    const allowedOverPar = typedNumber(draft.allowedOverPar);
    return { game: rules.ID, options: { ...boardOf(draft), allowedOverPar } };
  }

  draw(): void {
    this.#fields.draw();
    this.picture.draw(boardOf(this.drafts.draft));
    this.#pointer.reframe();
  }

  showVerdict(verdict: Verdict | undefined): void {
    this.#verdict = verdict;
    this.picture.highlight(
      verdict?.ok && this.#reveal.checked ? verdict.moves : [],
    );
  }

  #bindButton(
    selector: string,
    change: (draft: BoardDraft) => BoardDraft,
    report: string,
  ): void {
    onPress(selector, () => {
      const before = this.drafts.draft;
      this.drafts.change(change(before));
      if (this.drafts.draft === before) {
        ui.messages.refuse("That changed nothing.");
      } else ui.messages.say(`${report} Undo takes it back.`);
    });
  }
}
