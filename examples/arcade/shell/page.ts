// Finds the elements of the page itself, as against those inside a game's shadow root.
import { Finder } from "../../../elements/for_arcade.ts";

export const { find, fill, onPress, showLine } = new Finder(document);
