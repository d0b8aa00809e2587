// Judges levels off the page's thread.
import type { Entry } from "./types.ts";
import { verdictOn } from "./verdict.ts";

addEventListener("message", ({ data }: MessageEvent<Entry>) => {
  postMessage(verdictOn(data));
});
