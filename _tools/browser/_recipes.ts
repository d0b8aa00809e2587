// Runs the manual's servers, and the pages that talk to them, as they are written.
import { assert } from "@std/assert";
import { join } from "node:path";
import { dailySeed } from "../../mod.ts";
import { type Browser, openPage, type Page } from "../chromium.ts";
import { CHECKS_BEGIN_AT, MOVE_CLOCK } from "../fixed_date.ts";
import { filesIn, ROOT, scratchFolder, writeFile } from "../project.ts";
import { copyElementScripts } from "./_built.ts";
import { exampleIn } from "./_manual.ts";

/** The date for the pages and for their servers. */
export const DAY: string = dailySeed(CHECKS_BEGIN_AT);

/** Browsers count 127.0.0.1 as secure. The check answers for this name itself, so it is never looked up. */
export const INSECURE_SITE = "http://puzzles.test/";

/** Scripts that leave a page with storage that it cannot write to. */
export const BAD_STORAGE = {
  full: `for (let size = 2 ** 23; size >= 1; size /= 2) {
    try { localStorage.x = (localStorage.x ?? "") + "x".repeat(size); } catch {}
  }`,
  blocked: `Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
  });`,
};

/** Type-checks a page's server, and starts it in a folder by the page's command, but on a free port. */
export async function serveRecipe(
  page: string,
  cwd: string,
): Promise<{ url: string } & AsyncDisposable> {
  const args = exampleIn(page, "sh", "The server")
    .replace(/--port=\d+/, "--port=0").trim().split(" ").slice(1);
  const recipe = exampleIn(page, "ts", "The server");
  await writeFile(join(cwd, args.at(-1)!), `import "./clock.js";\n${recipe}`);
  assert(args.includes("--host=127.0.0.1"));
  await writeFile(join(cwd, "clock.js"), MOVE_CLOCK);
  const server = new Deno.Command(Deno.execPath(), {
    args: args.toSpliced(1, 0, "--check", `--config=${ROOT}deno.json`),
    cwd,
    env: { NO_COLOR: "1" },
    stderr: "piped",
  }).spawn();
  let printed = "";
  for await (const text of server.stderr.pipeThrough(new TextDecoderStream())) {
    const url = /(?<=Listening on )\S+(?=\s)/.exec(printed += text)?.[0];
    if (!url) continue;
    return { url, [Symbol.asyncDispose]: () => server[Symbol.asyncDispose]() };
  }
  throw new Error(`The server did not start:\n${printed}`);
}

/** Opens a page of Milk Churns with storage of its own, as if the rest of a site were at a server's address. */
export async function openRecipe(
  browser: Browser,
  url: string,
  body: string,
  extraHTTPHeaders: Record<string, string> = {},
): Promise<Page> {
  await using site = await scratchFolder();
  await copyElementScripts(site.path, ["milk-churns", "profile"]);
  const page = await openPage(browser, {
    extraHTTPHeaders,
    timezoneId: "UTC",
    reducedMotion: "reduce",
  });
  if (url === INSECURE_SITE) await page.route("**", (it) => it.abort());
  await page.route(url, (it) => it.fulfill({ body, contentType: "text/html" }));
  for (const script of filesIn(site.path)) {
    const code = Deno.readTextFileSync(join(site.path, script));
    await page.route(url + script, (it) => it.fulfill({ body: code }));
  }
  await page.goto(url);
  return page;
}
