// Gives the games' drawings the messages and keys that an element would give them.
import { Host } from "../../../elements/for_arcade.ts";

export const host: Host = new Host(
  document.body,
  document,
  new AbortController().signal,
);
