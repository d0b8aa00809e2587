// Runs the README's tasks as a user does, in processes of their own.
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { spawnSync } from "node:child_process";
import { titleOf } from "../examples/titles.ts";
import { GAMES, millRace } from "../mod.ts";
import { ROOT, run } from "./project.ts";

function task(args: string[], input = "") {
  return spawnSync(Deno.execPath(), ["task", "-q", ...args], {
    cwd: ROOT,
    input,
    encoding: "utf8",
  });
}

Deno.test("demo prints each game's name, position and win line", () => {
  const { status, stdout } = task(["demo", "village green"]);
  assertEquals(status, 0);
  for (const game of Object.values(GAMES)) {
    const puzzle = game.create({ seed: "village green" });
    const { outcome } = game.playAll(puzzle, game.solve(puzzle)!).state;
    for (const text of [titleOf(game.ID), game.toText(puzzle), outcome!]) {
      assertStringIncludes(stdout, text);
    }
  }
});

Deno.test("play reads piped moves, past a mistake, and its code resumes the game", () => {
  const puzzle = millRace.start("fete", 5);
  const moves = millRace.solve(puzzle)!;
  const lines = moves.map((move) => move.join(" "));
  const first = task(
    ["play", "mill-race", "--seed", "fete", "--level", "5"],
    `oops\r\n${lines[0]}\r\n`,
  );
  assertStringIncludes(first.stdout, 'not "oops"');
  const code = /--code (\S+)/.exec(first.stdout)![1]!;
  const second = task(["play", "--code", code], lines.slice(1).join("\n"));
  assertStringIncludes(
    second.stdout,
    millRace.playAll(puzzle, moves).state.outcome!,
  );
  assertEquals([first.status, second.status], [0, 0]);
});

Deno.test("play has help, and fails on a game that does not exist", () => {
  const [help, unknown] = [task(["play", "--help"]), task(["play", "tombola"])];
  assertMatch(help.stdout, /^Usage: deno task play GAME/);
  assertStringIncludes(unknown.stderr, "no game");
  assertEquals([help.status, unknown.status], [0, 2]);
});

Deno.test("dailySeed() passes its tests whatever the machine's zone and locale", async () => {
  // Locales with another calendar, other digits, or both.
  for (
    const [zone, locale] of [["Pacific/Kiritimati", "th_TH"], [
      "America/Adak",
      "fa_IR",
    ], ["Asia/Kolkata", "ar_EG"]] as const
  ) {
    const env = { TZ: zone, LC_ALL: `${locale}.UTF-8` };
    const settings =
      "const { locale } = Intl.DateTimeFormat().resolvedOptions(); console.log(locale, new Date().getTimezoneOffset() !== 0)";
    assertEquals(
      (await run("deno", ["eval", settings], { env })).trim(),
      `${locale.replace("_", "-")} true`,
    );
    await run("deno", ["test", "_shared/daily_seed_test.ts"], { env });
  }
});
