// The README's two examples, run as they are written.
import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import { millRace } from "../../mod.ts";
import { buildElementScripts } from "../build.ts";
import { ROOT, run, writeFile } from "../project.ts";
import { playMoves } from "./_hands.ts";
import { shows } from "./_reading.ts";
import { openSite, STOPPED_AT } from "./_site.ts";

/** The README's first block in a language. */
function example(language: string): string {
  const readme = Deno.readTextFileSync(join(ROOT, "README.md"));
  const block = new RegExp(`^\`\`\`${language}\\r?\\n(.*?)^\`\`\``, "ms");
  const source = block.exec(readme)?.[1];
  assert(source, `The README has no ${language} block`);
  return source;
}

/** Runs the code example at the page's time, and gives the game that it played. */
async function playByCode(): Promise<millRace.RaceState> {
  const source = example("ts")
    .replace("new Date()", `new Date(${STOPPED_AT.getTime()})`);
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
    buildElementScripts(join(folder, "dist"))
  );
  await writeFile(join(site.folder, "fete", "index.html"), example("html"));
  // The example names no icon, and a browser that finds none logs an error.
  await writeFile(join(site.folder, "favicon.ico"), "");

  // It is already tomorrow for this visitor, who must still get the code's day.
  await using visit = await site.visit("", {
    stoppedClock: true,
    timeZone: "Pacific/Kiritimati",
  });
  await visit.page.clock.resume();
  const puzzle = millRace.restart(won).state;
  await playMoves(visit.page, "mouse", puzzle, millRace.history(won));
  await shows(visit.page, "#outcome", won.outcome!);
});
