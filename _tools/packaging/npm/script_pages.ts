// Loads the scripts as a page does, in Chromium.
import { assertEquals } from "@std/assert";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { SCRIPTS } from "../../build.ts";
import { type Browser, launchChromium } from "../../chromium.ts";
import { writeFile } from "../../project.ts";
import { expectedTrial, trial } from "./script_trial.ts";

/** No `eval`, no inline code, and nothing fetched but the page's own script tags. */
const POLICY =
  "default-src 'none'; script-src 'nonce-fete'; require-trusted-types-for 'script'";

/** What the page saw. */
interface Report {
  readonly newGlobals: string[];
  readonly trials: string[];
  readonly evalBlocked: boolean;
}

// The page plays by itself, since code sent by the test would be exempt from the policy.
const BEFORE = `const oldGlobals = Object.getOwnPropertyNames(window);`;
const AFTER = `
  let evalBlocked = false;
  try { eval("0"); } catch { evalBlocked = true; }
  document.querySelector("output").textContent = JSON.stringify({
    newGlobals: Object.getOwnPropertyNames(window)
      .filter((name) => !oldGlobals.includes(name)).sort(),
    trials: [${SCRIPTS.map(({ global }) => global)}].map(${trial}),
    evalBlocked,
  });`;

/** Writes a page that loads the files. It names no charset, as a careless page would not. */
async function writePage(dist: string, files: string[]): Promise<void> {
  const tags = ["before.js", ...files, "after.js"]
    .map((file) => `<script nonce="fete" src="${file}"></script>`);
  await writeFile(join(dist, "before.js"), BEFORE);
  await writeFile(join(dist, "after.js"), AFTER);
  await writeFile(
    join(dist, "index.html"),
    // These two ids make globals that a script could mistake for CommonJS.
    `<!doctype html>
     <meta http-equiv="Content-Security-Policy" content="${POLICY}">
     <p id="module"></p><p id="exports"></p><output></output>
     ${tags.join("\n")}`,
  );
}

/** Serves a folder on loopback. Unlike the arcade's server, it names no charset either. */
function serve(folder: string): Deno.HttpServer<Deno.NetAddr> {
  const options = { hostname: "127.0.0.1", port: 0, onListen() {} };
  return Deno.serve(options, async (request) => {
    const { pathname } = new URL(request.url);
    const type = pathname.endsWith(".js") ? "text/javascript" : "text/html";
    const body = await Deno.readFile(join(folder, pathname)).catch(() => null);
    return new Response(body, {
      status: body ? 200 : 404,
      headers: { "content-type": type },
    });
  });
}

async function visit(browser: Browser, url: string): Promise<Report> {
  await using page = await browser.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(url);
  assertEquals(errors, []);
  return JSON.parse(await page.locator("output").textContent() ?? "");
}

/** Fails unless the scripts work side by side in a locked-down page, which it writes among them. */
export async function assertScriptsRunInPages(dist: string): Promise<void> {
  const expected: Report = {
    newGlobals: SCRIPTS.map(({ global }) => global).sort(),
    trials: await Promise.all(SCRIPTS.map(expectedTrial)),
    evalBlocked: true,
  };
  await using server = serve(dist);
  await using browser = await launchChromium();
  const urls = [
    pathToFileURL(join(dist, "index.html")).href,
    `http://127.0.0.1:${server.addr.port}/index.html`,
  ];
  const files = SCRIPTS.map(({ file }) => file);
  for (const order of [files, files.toReversed()]) {
    await writePage(dist, order);
    for (const url of urls) assertEquals(await visit(browser, url), expected);
  }
}
