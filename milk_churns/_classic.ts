// The levels of the five difficulties. Seeds depend on every draw here, and on their order.
import { checkEntry } from "../_shared/checks.ts";
import { pick, seededDraw } from "../_shared/random.ts";
import { poursTo } from "./_search.ts";
import { searchTargets, targetsFrom } from "./_targets.ts";
import { DIFFICULTIES, ID } from "./constants.ts";
import type { Level } from "./types.ts";

/** The largest churn holds at least this much more than the band's most pours. */
const ROOM_FOR_POURS = 4;
const SMALLEST_CHURN = 2;

/** The level of a normalised seed at a difficulty: three churns, with the largest full. */
export function classicLevel(seed: string, difficulty: number): Level {
  const { name, minPours, maxPours, maxCapacity } = checkEntry(
    "difficulty level",
    difficulty,
    DIFFICULTIES,
  );
  const draw = seededDraw(ID, seed, difficulty);
  // Every band has a target in a good share of dairies, so this ends in a few tries.
  while (true) {
    const large = draw(maxPours + ROOM_FOR_POURS, maxCapacity);
    const medium = draw(SMALLEST_CHURN + 1, large - 1);
    const small = draw(SMALLEST_CHURN, medium - 1);
    const capacities = [large, medium, small];
    const fill = [large, 0, 0];
    const found = searchTargets({ capacities, fill, shares: 1 }, maxPours);
    const target = pick(draw, targetsFrom(found, minPours));
    if (target === undefined) continue;
    return {
      name,
      capacities,
      fill,
      target,
      solution: poursTo(found.nearest.get(target)!),
    };
  }
}
