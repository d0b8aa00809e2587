// Takes an unfinished game out of a record.
import {
  type Addition,
  logIn,
  merged,
  type Records,
  type SavedRecord,
  trailTo,
} from "../../../elements/for_arcade.ts";

/**
 * Undoes all of the game's moves, so that an older copy cannot bring it back, and deletes the record
 * if nothing else is left. It returns a function that puts the game back as it was.
 */
export function removeGame(
  records: Records,
  record: SavedRecord,
  log: string,
): () => void {
  const unwanted = record.tries.filter((it) => logIn(it) === log);
  const undone = unwanted
    .map((it) => ({ ...it, trail: trailTo(it, ""), knewResult: false }));
  const rest = merged(record, [{ tries: undone }]);
  if (rest.help.length > 0 || rest.tries.some(logIn)) records.add([rest]);
  else records.store.remove(record.key);

  const again: Addition = {
    tries: undone.map((it) => ({ ...it, trail: trailTo(it, log) })),
  };
  return () => void records.add([merged(rest, [again])]);
}
