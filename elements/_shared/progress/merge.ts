// Makes one record of two that were kept apart, as on two devices. No game of either is lost.
import type { Game, Status } from "@village-fete/games";
import {
  continues,
  distinct,
  finishedIn,
  type GameRecord,
  type Help,
  helpWith,
  isBegun,
  isSame,
  unfinishedIn,
} from "./record.ts";

/** Merging the result with `theirs` again changes nothing. */
export function merged<State extends Status>(
  rules: Game<State>,
  ours: GameRecord<State>,
  theirs: GameRecord<State>,
): GameRecord<State> {
  const both = [ours, theirs];
  const earliest = endedAt(theirs) < endedAt(ours) ? theirs : ours;
  const { first, verdict } = earliest;
  const results = distinct(rules, both.flatMap((it) => finishedIn(rules, it)));
  const best = results.find((result) =>
    results.every(({ score }) => score <= result.score)
  );
  const game = gameToGoOnWith(rules, ours, theirs);

  const tries = distinct(rules, [
    ...ours.setAside,
    ...both.flatMap((it) => unfinishedIn(rules, it)),
    ...results,
  ]);
  const kept = [game, first, first && best].filter((it) => it !== undefined);
  // A try that another has gone on from is part of that one.
  const setAside = tries.filter((one) =>
    ours.setAside.includes(one) ||
    !kept.some((other) => continues(rules, other, one)) &&
      !tries.some((other) => other !== one && continues(rules, other, one))
  );
  // Each result has the help that its own side recorded.
  const helped = results.flatMap((result) => {
    const side = [earliest, ...both].find((it) =>
      finishedIn(rules, it).some((other) => isSame(rules, other, result))
    )!;
    const help = helpWith(rules, side, result);
    return help ? [{ ...help, game: result }] : [];
  });

  return {
    ...ours,
    graded: ours.graded ?? theirs.graded,
    game,
    setAside,
    first,
    firstAt: first && endedAt(earliest),
    verdict,
    best: first && best,
    begunOn: [ours.begunOn, theirs.begunOn].sort()[0],
    pastTries: Math.max(ours.pastTries ?? 0, theirs.pastTries ?? 0),
    help: mostHelp(ours.help, theirs.help),
    helped: helped.length > 0 ? helped : undefined,
    playedAt: Math.max(ours.playedAt ?? 0, theirs.playedAt ?? 0),
  };
}

/** When a record's first result was reached, as near as it says. */
function endedAt({ first, firstAt, playedAt }: GameRecord<unknown>): number {
  return first ? firstAt ?? playedAt ?? 0 : Infinity;
}

/** The one played last, unless the other has gone on from it. */
function gameToGoOnWith<State extends Status>(
  rules: Game<State>,
  ours: GameRecord<State>,
  theirs: GameRecord<State>,
): State {
  const isTheirsLater = (theirs.playedAt ?? 0) > (ours.playedAt ?? 0);
  const [later, earlier] = isTheirsLater ? [theirs, ours] : [ours, theirs];
  const isRestarted = !isBegun(rules, later.game) && Boolean(later.pastTries);
  return !isRestarted && continues(rules, earlier.game, later.game)
    ? earlier.game
    : later.game;
}

function mostHelp(one?: Help, other?: Help): Help | undefined {
  if (!one || !other) return one ?? other;
  return {
    hints: Math.max(one.hints, other.hints),
    solver: one.solver || other.solver,
  };
}
