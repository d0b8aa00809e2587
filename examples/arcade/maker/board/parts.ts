import type { Viewport } from "../../../../elements/for_arcade.ts";
import type { Drafts } from "../drafts.ts";
import type { BoardDraft } from "./draft.ts";
import type { BoardPicture } from "./picture.ts";
import type { Toolbox } from "./toolbox.ts";

/** The parts of the board's editor that pointer and keyboard input both use. */
export interface BoardParts {
  readonly drafts: Drafts<BoardDraft>;
  readonly picture: BoardPicture;
  readonly viewport: Viewport;
  readonly toolbox: Toolbox;
}
