// What records cost to store, merge and open, at one size and at ten times that.
import { churnsTag, Tag } from "../../elements/_shared/element/_testing.ts";
import {
  Device,
  playOn,
  win,
} from "../../elements/_shared/progress/_testing.ts";
import { addDays } from "../../elements/_shared/progress/days.ts";
import { FeteProfile } from "../../elements/profile.ts";
import { GAMES, milkChurns } from "../../mod.ts";
import { CHURNS_WITHIN } from "../hostile/levels.ts";
import { compare, report, reportGrowth, round, timed } from "./measure.ts";
import { dailyWins } from "./years.ts";

type Costs = Record<string, number>;

/** With its key, for each game's Sunday puzzle, won after a hint and a restart. */
function reportSizes(): void {
  console.log(
    "Characters stored for a day with a hint and a restart, and for ten such days",
  );
  for (const rules of Object.values(GAMES)) {
    const device = new Device();
    const sizes = Array.from({ length: 10 }, (_, week) => {
      const { session } = new Tag({ rules }, device, {
        day: addDays("2026-12-27", 7 * week),
      });
      session.countHint();
      playOn(session, rules.solve(session.state)!.slice(0, 3)).restart();
      win(session);
      return [...device.texts].map((it) => `village-fete:${it.join("")}`).join(
        "",
      ).length;
    });
    report(rules.ID, `${sizes[0]} and ${round(sizes[9]!)}`);
  }
}

function reportReads(): void {
  console.log(
    "Reads of storage for one move, beside 365 other days and beside 3,650",
  );
  const reads = [365, 3650].map((days) => {
    const device = new Device();
    for (
      const [key, text] of Object.entries(dailyWins(days, ["milk-churns"]))
    ) {
      device.set(key.replace("village-fete:", ""), text);
    }
    const tag = churnsTag(device, { day: "2032-01-01" });
    device.reads = 0;
    tag.play([milkChurns.hint(tag.session.state)]);
    return device.reads;
  });
  report("a move", reads.join(" and "));
}

function mergeCosts(days: number): Costs {
  const progress = Object.values(dailyWins(days, ["milk-churns"])).join(" ");
  return compare({
    "into an element": timed(
      1,
      1,
      () => void churnsTag(new Device(), { progress }),
    ),
    "into a FeteProfile": timed(
      1,
      1,
      () => void new FeteProfile().merge(progress),
    ),
  }, 5);
}

/** Each try is a win, so that each needs its verdict. */
function reloadCosts(tries: number): Costs {
  const puzzles = Object.values(CHURNS_WITHIN).map((setup) => {
    const began = performance.now();
    const level = milkChurns.createLevel(setup);
    return { level, ms: performance.now() - began };
  });
  const { level } = puzzles.filter(({ level }) => level).sort((a, b) =>
    b.ms - a.ms
  )[0]!;
  const code = milkChurns.puzzleCode(milkChurns.start(level!));
  const device = new Device();
  const { session } = churnsTag(device, { code });
  for (let count = 0; count < tries; count++) {
    session.restart();
    playOn(session, level!.solution);
  }
  return compare({
    "one search, by loading its code": timed(
      1,
      1,
      () => void milkChurns.load(code),
    ),
    "a reload": timed(1, 1, () => void churnsTag(device, { code })),
  }, 3);
}

export async function benchRecords(): Promise<void> {
  reportSizes();
  reportReads();
  await reportGrowth("texts to merge, a day each", 2_000, mergeCosts);
  await reportGrowth(
    "tries at the costliest Milk Churns level",
    1,
    reloadCosts,
  );
}
