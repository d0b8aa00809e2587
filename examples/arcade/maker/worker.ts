// Judges levels off the page's thread. The build puts both games' scripts before this.
import type { Entry } from "./types.ts";
import { verdictOn } from "./verdict.ts";

addEventListener("message", ({ data }: MessageEvent<Entry>) => {
  postMessage(verdictOn(data));
});
