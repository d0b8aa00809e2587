// Runs the same classic scripts on each JavaScript engine.
import { join } from "node:path";
import { launchChromium } from "../chromium.ts";
import { run, scratchFolder, writeFile } from "../project.ts";
import { program } from "./outside.ts";

/** Scripts to load, each one's path by the global that it defines. */
export type Globals = Record<string, string>;

/** Loads the scripts, then gives the text that an expression evaluates to. */
export type Engine = (scripts: Globals, expression: string) => Promise<string>;

/** An engine that is a command, given how it loads a script. */
function command(
  name: string,
  loader: (global: string, path: string) => string,
): Engine {
  return async (scripts, expression) => {
    await using scratch = await scratchFolder();
    const main = join(scratch.path, "main.cjs");
    const loads = Object.entries(scripts)
      .map(([global, path]) => loader(global, JSON.stringify(path)));
    await writeFile(main, `${loads.join("\n")}\nconsole.log(${expression});`);
    return await run(program(name), [main]);
  };
}

function requireAs(global: string, path: string): string {
  return `globalThis.${global} = require(${path});`;
}

async function chromium(scripts: Globals, expression: string): Promise<string> {
  await using browser = await launchChromium();
  const page = await browser.newPage();
  for (const path of Object.values(scripts)) await page.addScriptTag({ path });
  return await page.evaluate<string>(expression);
}

/** V8 twice, JavaScriptCore (as in Safari) and SpiderMonkey (as in Firefox). */
export const ENGINES: Record<string, Engine> = {
  Node: command("node", requireAs),
  Bun: command("bun", requireAs),
  SpiderMonkey: command("js102", (_, path) => `load(${path});`),
  Chromium: chromium,
};
