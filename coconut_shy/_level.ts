// Checks what an own level states, and copies it so that later changes cannot reach a state.
import { checkList, checkObject, checkWhole } from "../_shared/checks.ts";
import { cannotUseError } from "../_shared/errors.ts";
import { aimAt, gapSquared, isInWindow, landingOf, reachOf } from "./_ball.ts";
import { perfectRound } from "./_rules.ts";
import { GLANCE_RADIUS, MAX_BREEZE } from "./constants.ts";
import type { Landing, ShyRound } from "./types.ts";

/** The most rounds in a game. */
export const MAX_ROUNDS = 9;

/** The fewest coconuts in a row. One alone would earn a bonus ball at every hit, for ever. */
export const MIN_COCONUTS = 2;

/** The most coconuts in a row. */
export const MAX_COCONUTS = 5;

/** Centres must be further apart than this, so that no ball touches two coconuts. */
export const TOO_CLOSE: number = 2 * GLANCE_RADIUS;

const MIN_DISTANCE = 3000;
const MAX_DISTANCE = 12_000;
const MAX_BREEZES = 9;

/** Far beyond any throw's reach. Nearer misfits get a message that says where a ball can go. */
const MAX_COORDINATE = 100_000;

/** Checks the distance of a round, counted from 1. */
export function checkDistance(distance: number, round: number): number {
  return checkWhole(
    `distance of round ${round}`,
    distance,
    MIN_DISTANCE,
    MAX_DISTANCE,
  );
}

/** Checks the coconuts down that win. By default it is half of a perfect score, as in a classic game. */
export function checkWinAt(
  rounds: readonly ShyRound[],
  winAt: number | undefined,
): number {
  if (winAt === undefined) return Math.ceil(perfectScore(rounds) / 2);
  return checkWhole(
    "coconuts needed to win",
    winAt,
    1,
    Number.MAX_SAFE_INTEGER,
  );
}

/** The score of a game in which no ball misses. */
export function perfectScore(rounds: readonly ShyRound[]): number {
  return rounds.reduce(
    (sum, { coconuts }) => sum + perfectRound(coconuts.length),
    0,
  );
}

/** Checks that each round is sound, and that any ball of it can fell any one coconut. */
export function checkRounds(rounds: readonly ShyRound[]): ShyRound[] {
  return checkList("rounds", rounds, 1, MAX_ROUNDS).map((given, index) => {
    const number = index + 1;
    const round = checkParts(
      checkObject(`description of round ${number}`, given),
      number,
    );
    checkSpacing(round, number);
    checkReach(round, number);
    return round;
  });
}

function checkParts(given: ShyRound, round: number): ShyRound {
  const distance = checkDistance(given.distance, round);
  const coconuts = checkList(
    `coconuts of round ${round}`,
    given.coconuts,
    MIN_COCONUTS,
    MAX_COCONUTS,
  );
  const breezes = checkList(
    `breezes of round ${round}`,
    given.breezes,
    1,
    MAX_BREEZES,
  );
  return {
    distance,
    coconuts: coconuts.map((coconut, index) =>
      checkCentre(nameOf(index, round), coconut)
    ),
    breezes: breezes.map((breeze, index) =>
      checkEitherWay(
        `breeze of ball ${index + 1} in round ${round}`,
        breeze,
        MAX_BREEZE,
      )
    ),
  };
}

function checkCentre(name: string, centre: Landing): Landing {
  const { along, height } = checkObject(`centre of ${name}`, centre);
  return {
    along: checkEitherWay(`"along" of ${name}`, along, MAX_COORDINATE),
    height: checkEitherWay(`height of ${name}`, height, MAX_COORDINATE),
  };
}

function checkEitherWay(name: string, value: number, most: number): number {
  return checkWhole(name, value, -most, most);
}

function checkSpacing({ coconuts }: ShyRound, round: number): void {
  for (const [index, coconut] of coconuts.entries()) {
    for (const [earlierIndex, earlier] of coconuts.slice(0, index).entries()) {
      const name = nameOf(index, round);
      const other = `coconut ${earlierIndex + 1}`;
      if (coconut.along < earlier.along) {
        throw cannotUseError(
          name,
          `it is left of ${other}. List them from left to right`,
        );
      }
      if (gapSquared(coconut, earlier) <= TOO_CLOSE * TOO_CLOSE) {
        throw cannotUseError(
          name,
          `its centre must be over ${TOO_CLOSE} mm from that of ${other}`,
        );
      }
    }
  }
}

function checkReach(
  { distance, coconuts, breezes }: ShyRound,
  round: number,
): void {
  for (const breeze of breezes) {
    const conditions = { distance, breeze };
    const index = coconuts.findIndex((coconut) =>
      !isInWindow(coconut, landingOf(conditions, ...aimAt(conditions, coconut)))
    );
    if (index < 0) continue;
    const { lowLeft, highRight } = reachOf(conditions);
    throw cannotUseError(
      nameOf(index, round),
      `no throw hits it in a breeze of ${breeze}. Balls land from ${lowLeft.along} to ${highRight.along} mm along, at heights from ${lowLeft.height} to ${highRight.height} mm`,
    );
  }
}

/** Counted from 1, as `describe` counts them. */
function nameOf(index: number, round: number): string {
  return `coconut ${index + 1} of round ${round}`;
}
