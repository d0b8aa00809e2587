// Puts a built arcade into the folder that was asked for, without harming what is there.
import { cpSync, existsSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { buildRulesScripts } from "../build.ts";
import { filesIn, ROOT, scratchFolder } from "../project.ts";
import { buildArcade } from "./build.ts";

/** What every release's front page has in it. */
const FRONT_PAGE_SIGNS = ["<title>Village Fete</title>", 'href="#countryside"'];

/** How a script from `deno task build` begins. */
const SCRIPT_SIGN = "/*! Village Fete ";

/** Throws before writing anything if that would replace another site's files, unless forced. */
export async function buildInto(
  site: string,
  { force }: { readonly force: boolean },
): Promise<void> {
  if (existsSync(site) && !statSync(site).isDirectory()) {
    throw new Error("It is a file, and not a folder.");
  }
  await using built = await scratchFolder();
  await buildArcade(built.path);
  // The pages do not load these, but others on the same site may.
  await buildRulesScripts(built.path);
  copyInto(site, built.path, force);
}

export function copyInto(site: string, built: string, force: boolean): void {
  const clashes = force || isArcade(site) ? [] : findClashes(built, site);
  if (clashes.length > 0) {
    throw new Error(
      `It has files of its own that the arcade would replace: ${
        clashes.join(", ")
      }. ` +
        "Choose another folder, or add --force.",
    );
  }
  for (const file of filesIn(built)) {
    cpSync(join(built, file), join(site, file));
  }
}

/** Whether `deno task check` would take a folder's files for the project's own source. */
export function isCheckedAsSource(site: string): boolean {
  const path = relative(ROOT, site);
  const [top = ""] = path.split(sep);
  return !isAbsolute(path) && top !== ".." && !config.exclude.includes(top);
}

function isArcade(site: string): boolean {
  const frontPage = textOf(join(site, "index.html"));
  return FRONT_PAGE_SIGNS.every((sign) => frontPage?.includes(sign));
}

function findClashes(built: string, site: string): string[] {
  return filesIn(built).filter((file) => {
    const text = textOf(join(site, file));
    return text !== undefined && text !== textOf(join(built, file)) &&
      !text.startsWith(SCRIPT_SIGN);
  });
}

function textOf(path: string): string | undefined {
  return existsSync(path) ? Deno.readTextFileSync(path) : undefined;
}
