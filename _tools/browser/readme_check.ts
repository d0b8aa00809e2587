// The README's examples, run as they are written.
import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import { millRace } from "../../mod.ts";
import { buildRulesScripts } from "../build.ts";
import { run, writeFile } from "../project.ts";
import { copyElementScripts } from "./_built.ts";
import { playMoves } from "./_hands.ts";
import { exampleIn } from "./_manual.ts";
import { shows } from "./_reading.ts";
import { openSite } from "./_site.ts";
import { CHECKS_BEGIN_AT } from "../fixed_date.ts";

/** Runs the code example at the page's time, and gives the game that it played. */
async function playByCode(): Promise<millRace.RaceState> {
  const source = exampleIn("README.md", "ts")
    .replace("new Date()", `new Date(${CHECKS_BEGIN_AT.getTime()})`);
  const printed = await run("deno", [
    "eval",
    `${source}console.log(save(state));`,
  ]);
  const [outcome, verified, code] = printed.trim().split("\n");
  assert(source.includes(`// ${outcome}\n`), `It printed "${outcome}"`);
  assertEquals(verified, "true");
  const loaded = millRace.load(code);
  assert(loaded.ok);
  return loaded.state;
}

Deno.test("the README's tag is won by the moves that its code finds", async () => {
  const won = await playByCode();

  await using site = await openSite((folder) =>
    copyElementScripts(join(folder, "dist"), ["mill-race"])
  );
  await writeFile(
    join(site.folder, "fete", "index.html"),
    exampleIn("README.md", "html", "The elements"),
  );
  // The example names no icon, and a browser that finds none logs an error.
  await writeFile(join(site.folder, "favicon.ico"), "");

  // It is already tomorrow for this visitor, who must still get the code's day.
  await using page = await site.visit("", {
    stoppedClock: true,
    timeZone: "Pacific/Kiritimati",
  });
  await page.clock.resume();
  const puzzle = millRace.restart(won).state;
  await playMoves(page, "mouse", puzzle, millRace.history(won));
  await shows(page, "#outcome", won.outcome!);
});

Deno.test("the README's rules script shows the board after its move", async () => {
  await using site = await openSite(async (folder) => {
    await buildRulesScripts(join(folder, "dist"));
    const html = exampleIn("README.md", "html", "The rules");
    await writeFile(join(folder, "index.html"), html);
    await writeFile(join(folder, "..", "favicon.ico"), "");
  });
  await using page = await site.visit("");
  const puzzle = millRace.create({ seed: "fete", grade: 1 });
  const { state } = millRace.play(puzzle, [0, 0]);
  assertEquals(await page.innerText("#board"), millRace.toText(state));
});
