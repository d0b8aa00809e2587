// The maker's page, as the host of the games' drawings.
import { Host } from "../../../elements/for_arcade.ts";

export const host: Host = new Host(
  document.body,
  document,
  new AbortController().signal,
);
