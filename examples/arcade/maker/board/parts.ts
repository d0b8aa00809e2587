// The parts of the board's editor that pointer and keyboard input both use.
import {
  BoardPicture,
  offerZoom,
  set,
} from "../../../../elements/for_arcade.ts";
import { Drafts } from "../drafts.ts";
import { ui } from "../page.ts";
import { BOARD_DRAFTS } from "./draft.ts";

export const drafts = new Drafts(BOARD_DRAFTS);
export const picture = new BoardPicture(
  ui,
  ({ element }) => set(element, { role: "button" }),
);
export const viewport = offerZoom(ui);
