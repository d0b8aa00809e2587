// Hills drawn as text, for tests.
import {
  type HillState,
  type OwnHillLevel,
  type Square,
  start,
} from "../mod.ts";

/** Reads a level from a picture: `R` is the runner, `o` the cheese's path, `^` a tussock and `*` both. */
export function levelOf(picture: string[], tripTicks = 2): OwnHillLevel {
  const find = (symbols: string): Square[] =>
    picture.flatMap((line, row) =>
      [...line].flatMap((symbol, lane) =>
        symbols.includes(symbol) ? [{ lane, row }] : []
      )
    );
  return {
    lanes: picture[0]!.length,
    rows: picture.length,
    tussocks: find("^*"),
    path: find("o*").map(({ lane }) => lane),
    tripTicks,
    runner: find("R")[0]!,
  };
}

/** A fresh game on such a picture. */
export function gameOn(picture: string[], tripTicks?: number): HillState {
  return start(levelOf(picture, tripTicks));
}
