// Hills drawn as text, for tests.
import { type HillState, type Square, start } from "./mod.ts";

/** A fresh game on a picture: `R` is the runner, `o` the cheese's path, `^` a tussock and `*` both. */
export function gameOn(picture: string[], tripTicks = 2): HillState {
  const find = (symbols: string): Square[] =>
    picture.flatMap((line, row) =>
      [...line].flatMap((symbol, lane) =>
        symbols.includes(symbol) ? [{ lane, row }] : []
      )
    );
  const runner = find("R")[0]!;
  const path = find("o*");
  const rows = picture.length;
  return {
    ...start("fete"),
    hill: {
      lanes: picture[0]!.length,
      rows,
      tussocks: find("^*"),
      path: path.map(({ lane }) => lane),
      tripTicks,
    },
    runner,
    cheese: path[0]!,
    lead: runner.row,
    rowsLeft: rows,
  };
}
