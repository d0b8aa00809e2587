// Every sentence of Coconut Shy.
import { show } from "../_shared/show.ts";
import { count, listed, paragraph } from "../_shared/words.ts";
import { aimAt, gapSquared, landingOf } from "./_ball.ts";
import {
  ANGLE_RANGE,
  BALLS,
  GLANCE_RADIUS,
  POWER_RANGE,
  ROUNDS,
  WIN_AT,
  WINDOW,
} from "./constants.ts";
import type {
  Coconut,
  Landing,
  ShyEvent,
  ShyRange,
  ShyState,
} from "./types.ts";

/** The guide to power gives two heights, this many points of power apart. */
const POWER_GUIDE_STEP = 10;

const MM_IN_A_METRE = 1000;

/** The text of `RULES`. */
export function rules(): string {
  const halfWindow = WINDOW / 2;
  return [
    `Knock coconuts off their posts. A round is ${BALLS} balls. Clearing the row earns a bonus ball, and sets the row up again.`,
    `A move is a power from ${POWER_RANGE.min} to ${POWER_RANGE.max} and then an angle from ${ANGLE_RANGE.min} to ${ANGLE_RANGE.max} degrees, to a tenth: 40 -2.5 is power 40, aimed 2.5 degrees to the left. Power sets only how high the ball is at the posts. The angle and the breeze, which can change at every ball, move it left or right.`,
    `Lengths are in millimetres (mm): left or right of straight ahead, and above your hand. A ball within ${halfWindow} mm of a coconut's centre, both ways, knocks it off. One within ${GLANCE_RADIUS} mm wobbles it, and a second wobble fells it.`,
    "The score is the coconuts down. To win, have as many down after the last round as the game asks for. There is no par. Your best is the most that you have had down in one game, this one included.",
    "In the picture, (O) is a coconut, (~) has wobbled, _ is down and | is a post. Under each are its number, and its centre's place along the row and height. A minus means left, or below your hand. A minus breeze blows to the left.",
  ].join("\n\n");
}

/** The labels of the picture's last lines. */
export const LABELS = { number: "coconut", along: "along", height: "height" };

/** The refusal of a power or an angle. */
export function outOfRange(
  name: "power" | "angle",
  value: unknown,
  { min, max }: ShyRange,
): string {
  const given = show(value);
  return `The ${name} must be a number from ${min} to ${max}, not ${given}.`;
}

/** The win line. */
export function winLine({ down }: ShyState): string {
  return `You win a prize! ${count(down, "coconut")} down.`;
}

/** The loss line. */
export function lossLine({ down }: ShyState): string {
  return `Too few for a prize: ${count(down, "coconut")} down.`;
}

/** The first lines of the picture. */
export function headings(
  { round, ballsLeft, down, best, distance, breeze }: ShyState,
): string[] {
  return [
    `Round ${round}, balls ${ballsLeft}, down ${down}, best ${best}`,
    `Distance ${distance}, breeze ${breeze}`,
  ];
}

/** The position in a few sentences. */
export function position(state: ShyState): string {
  if (state.over) {
    return paragraph(
      state.outcome,
      state.earlierBest > 0 && `Your best is ${state.best}.`,
    );
  }
  const { round, ballsLeft, down, winAt = WIN_AT, rounds } = state;
  const standing = state.coconuts.flatMap((coconut, index) => {
    if (coconut.status === "down") return [];
    const wobble = coconut.status === "wobbled" ? ", wobbled" : "";
    return [`${index + 1} is ${place(coconut)}${wobble}`];
  });
  return paragraph(
    `Round ${round}: ${count(ballsLeft, "ball")} left,`,
    `${count(down, "coconut")} down.`,
    breezeSentence(state),
    down < winAt
      ? `You need ${winAt} by the end of round ${rounds?.length ?? ROUNDS}.`
      : "That is enough for a prize.",
    `Coconut ${standing.join("; ")}.`,
    aimingGuide(state),
  );
}

/** What a throw did, short of the ending. */
export function eventSentences(
  before: ShyState,
  events: readonly ShyEvent[],
): string {
  const { landing } = events.find((event) => event.type === "thrown")!;
  const byHowMuch = (index: number): string =>
    `coconut ${index + 1}: ${missedBy(before.coconuts[index]!, landing)}`;
  return paragraph(...events.map((event) => {
    switch (event.type) {
      case "missed": {
        const index = nearestStanding(before.coconuts, landing);
        return `The ball passes ${place(landing)}, ` +
          `and misses ${byHowMuch(index)}.`;
      }
      case "wobbled":
        return `The ball wobbles ${byHowMuch(event.index)}.`;
      case "knocked-off":
        return event.by === "hit"
          ? `The ball knocks coconut ${event.index + 1} off.`
          : `The ball wobbles coconut ${event.index + 1} again, and it falls.`;
      case "bonus-ball":
        return "The row is cleared and set up again, and you earn a bonus ball.";
      case "round-started":
        return `Round ${event.round} begins, ${
          event.distance / MM_IN_A_METRE
        } m from the posts.`;
      default:
        return undefined;
    }
  }));
}

function breezeSentence(state: ShyState): string {
  const drift = landingOf(state, 0, 0).along;
  return drift === 0
    ? "There is no breeze."
    : `The breeze will take this ball ${aside(drift)}.`;
}

/** What a player with eyes would judge from the scene: the scale of the angle and of the power. */
function aimingGuide(state: ShyState): string {
  const calm = { distance: state.distance, breeze: 0 };
  const perDegree = landingOf(calm, 0, 1).along;
  const heights = state.coconuts.map(({ height }) => height);
  const [middlePower] = aimAt(calm, {
    along: 0,
    height: (Math.min(...heights) + Math.max(...heights)) / 2,
  });
  const lower = Math.min(
    Math.floor(middlePower / POWER_GUIDE_STEP) * POWER_GUIDE_STEP,
    POWER_RANGE.max - POWER_GUIDE_STEP,
  );
  const higher = lower + POWER_GUIDE_STEP;
  const heightAt = (power: number): number => landingOf(calm, power, 0).height;
  return `Each degree moves the ball ${perDegree} mm. ` +
    `Power ${lower} gives height ${heightAt(lower)} mm, ` +
    `and ${higher} gives ${heightAt(higher)} mm.`;
}

function nearestStanding(
  coconuts: readonly Coconut[],
  landing: Landing,
): number {
  const gaps = coconuts.map((coconut) =>
    coconut.status === "down" ? Infinity : gapSquared(coconut, landing)
  );
  return gaps.indexOf(Math.min(...gaps));
}

/** How far a ball was from a coconut's centre, in each way that took it outside the window. */
function missedBy(centre: Landing, ball: Landing): string {
  const wide = ball.along - centre.along;
  const high = ball.height - centre.height;
  const faults: string[] = [];
  if (Math.abs(wide) > WINDOW / 2) {
    faults.push(`${Math.abs(wide)} mm too far ${wide < 0 ? "left" : "right"}`);
  }
  if (Math.abs(high) > WINDOW / 2) {
    faults.push(`${Math.abs(high)} mm too ${high < 0 ? "low" : "high"}`);
  }
  return listed(faults);
}

function place({ along, height }: Landing): string {
  const across = along === 0 ? "straight ahead" : aside(along);
  return `${across} at height ${height} mm`;
}

function aside(along: number): string {
  return `${Math.abs(along)} mm ${along < 0 ? "left" : "right"}`;
}
