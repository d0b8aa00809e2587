// The daily fete, as the checks know it.
import { assert } from "@std/assert";
import { Device, playOn } from "../../elements/_shared/progress/_testing.ts";
import { Puzzle } from "../../elements/_shared/progress/puzzle.ts";
import { type AnyState, type GameId, GAMES, getGame } from "../../mod.ts";
import { after, winningMoves } from "./_games.ts";

/** The stopped clock's day in UTC, and the days around it. */
export const DAYS = {
  monday: { seed: "2031-06-16", grade: 1 },
  tuesday: { seed: "2031-06-17", grade: 2 },
  thursday: { seed: "2031-06-19", grade: 4 },
  friday: { seed: "2031-06-20", grade: 5 },
  saturday: { seed: "2031-06-21", grade: 6 },
  sunday: { seed: "2031-06-22", grade: 7 },
} as const;

export interface Day {
  readonly seed: string;
  readonly grade: number;
}

/** Twelve hours ahead of UTC, so its Sunday has just begun on the stopped clock. */
export const AHEAD = "Pacific/Auckland";

export function puzzleOf(id: GameId, day: Day): AnyState {
  return GAMES[id].create(day);
}

export function pathOf(id: GameId, day: Day): string {
  return `${id}/?day=${day.seed}`;
}

export function won<State extends AnyState>(state: State): State {
  return after(state, winningMoves(state));
}

/** A finished game whose second move costs something. */
export function flawed(puzzle: AnyState): AnyState {
  const rules = getGame(puzzle.game);
  const begun = after(puzzle, winningMoves(puzzle, 1));
  const endings = rules.legalMoves(begun).values()
    .map((move) => after(begun, [move]))
    .filter((state) => rules.solve(state) !== null);
  const best = rules.bestScore(puzzle)!;
  const slip = endings.find((state) => rules.bestScore(state)! < best);
  assert(slip);
  return won(slip);
}

/** The storage of a player who made a day's moves on that day. */
export function playedOn(day: Day, game: AnyState): Record<string, string> {
  const rules = GAMES[game.game];
  const device = Object.assign(new Device(), { time: Date.parse(day.seed) });
  const session = device.tab({ rules });
  session.open(Puzzle.graded(rules, { ...day, daily: true }));
  const { key, text } = playOn(session, rules.history(game)).record;
  return { [`village-fete:${key}`]: text! };
}

/** The storage of a player who won Milk Churns perfectly on each of some days. */
export function wonOn(...days: Day[]): Record<string, string> {
  const wins = days.map((day) =>
    playedOn(day, won(puzzleOf("milk-churns", day)))
  );
  return Object.assign({}, ...wins);
}
