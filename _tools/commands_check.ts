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

Deno.test("play and demo print no control or direction character of a stranger's", () => {
  const hostile = "x\u009b\u202e";
  const runs = [
    task(["play", hostile]),
    task(["play", `--${hostile}`]),
    task(["play", "mill-race"], `${hostile}\n`),
    task(["demo", hostile]),
  ];
  for (const { stdout, stderr } of runs) {
    assertStringIncludes(stdout + stderr, "x\\u009b\\u202e");
    assertEquals(/[\u009b\u202e]/.test(stdout + stderr), false);
  }
});

Deno.test("play stops when nobody reads it any more, however much is typed", () => {
  // `timeout` only keeps a failure from hanging the checks.
  const pipeline =
    `yes help | timeout 120 "$0" task -q play mill-race | head -1; exit "\${PIPESTATUS[1]}"`;
  const { status, stdout } = spawnSync("bash", [
    "-c",
    pipeline,
    Deno.execPath(),
  ], { cwd: ROOT, encoding: "utf8" });
  assertEquals([status, stdout], [0, "Mill Race\n"]);
});
