// Somebody else's pages, which hold the elements.
import { join } from "node:path";
import type { FeteElement } from "../../elements/types.ts";
import { type AnyState, GAMES } from "../../mod.ts";
import type { Locator, Page } from "../chromium.ts";
import { writeFile } from "../project.ts";
import { copyElementScripts } from "./_built.ts";
import { settled } from "./_reading.ts";
import { siteForTests, type VisitOptions } from "./_site.ts";

export interface HostOptions extends VisitOptions {
  /** Markup for the page's head, before the scripts. */
  readonly head?: string;
  /** Which of the scripts to load. By default, the one of all four games. */
  readonly scripts?: readonly string[];
}

export interface HostPages {
  /** Writes a page, and gives its path on the disk. */
  write(name: string, body: string, options?: HostOptions): Promise<string>;
  /** Writes a page and opens it, listening for the elements' events. */
  visit(body: string, options?: HostOptions): Promise<Page>;
}

/** Keeps the scripts served for all of the calling file's tests. */
export function hostPagesForTests(): HostPages {
  const site = siteForTests((folder) => Deno.mkdir(folder));
  let pages = 0;

  async function write(
    name: string,
    body: string,
    { head = "", scripts = ["village-fete"] }: HostOptions = {},
  ): Promise<string> {
    const folder = join(site().folder, "fete");
    await copyElementScripts(folder, scripts);
    const path = join(folder, name);
    const tags = scripts
      .map((script) => `<script src="elements/${script}.js" defer></script>`);
    await writeFile(
      path,
      `<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>Host</title>
       <meta name="viewport" content="width=device-width, initial-scale=1">
       <link rel="icon" href="data:,">${head}${tags.join("")}
       <body><main><h1>Host</h1>${body}</main>`,
    );
    return path;
  }

  return {
    write,
    async visit(body, options = {}): Promise<Page> {
      const name = `page-${++pages}.html`;
      await write(name, body, options);
      return await site().visit(name, { before: listen, ...options });
    },
  };
}

/** The tag that shows a position. */
export function tagFor(state: AnyState, attributes = ""): string {
  const code = GAMES[state.game].save(state);
  return `<${state.game} code="${code}" ${attributes}></${state.game}>`;
}

/** Puts one game in place of the page's body, which is quicker than another visit. */
export async function putIn(page: Page, body: string): Promise<void> {
  await page.locator("main").evaluate((it, body) => {
    it.innerHTML = `<h1>Host</h1>${body}`;
    scrollTo(0, 0);
  }, body);
  await settled(page);
}

export function stateOf(element: Locator): Promise<AnyState | null> {
  return element.evaluate((it: FeteElement) => it.state);
}

/** Plays as a page's own script would. */
export function playByScript(
  element: Locator,
  moves: readonly unknown[],
): Promise<void> {
  return element.evaluate((it: FeteElement, moves) => {
    for (const move of moves) it.play(move as never);
  }, moves);
}

/** The `detail` of each event of a type that has reached the page's window. */
export function heard(
  page: Page,
  type: string,
): Promise<Record<string, unknown>[]> {
  return page.evaluate((type) => {
    const events: CustomEvent[] = Reflect.get(globalThis, "heard");
    return events.filter((it) => it.type === type).map((it) => it.detail);
  }, type);
}

function listen(): void {
  const heard: Event[] = [];
  Object.assign(globalThis, { heard });
  for (const type of ["fete-move", "fete-finish", "fete-error"]) {
    addEventListener(type, (event) => heard.push(event));
  }
}
