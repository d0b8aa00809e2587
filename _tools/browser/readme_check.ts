// The README's script-tag snippet, run exactly as it is written.
import { assert, assertEquals } from "@std/assert";
import { join } from "node:path";
import { dailySeed, millRace } from "../../mod.ts";
import { buildScripts } from "../build.ts";
import { ROOT, writeFile } from "../project.ts";
import { openArcade, STOPPED_AT } from "./_arcade.ts";

Deno.test("the README's snippet draws today's Mill Race", async () => {
  const readme = await Deno.readTextFile(join(ROOT, "README.md"));
  const snippet = /^```html\r?\n(.*?)^```/ms.exec(readme)?.[1];
  assert(snippet, "The README has no html block");

  await using arcade = await openArcade();
  await buildScripts(join(arcade.folder, "dist"));
  await writeFile(join(arcade.folder, "snippet.html"), snippet);
  // The snippet names no icon, and a browser that finds none logs an error.
  await writeFile(join(arcade.folder, "favicon.ico"), "");

  await using visit = await arcade.visit("/snippet.html", {
    stoppedClock: true,
  });
  assertEquals(
    await visit.page.textContent("#board"),
    millRace.toText(millRace.start(dailySeed(STOPPED_AT))),
  );
});
