// The worker that checks levels for `LevelChecker`.
import type { LevelInput } from "./types.ts";
import { checkLevel } from "./check_level.ts";

addEventListener("message", ({ data }: MessageEvent<LevelInput>) => {
  postMessage(checkLevel(data));
});
