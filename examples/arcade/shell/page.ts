// Reaches the arcade's own parts of a page, as against those inside a game's element.
import { Finder } from "../../../elements/for_arcade.ts";

export const { find, fill, onPress, showLine } = new Finder(document);
