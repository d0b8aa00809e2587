// What every page of the arcade is built with.
import { type GameId, GAMES } from "@village-fete/games";
import { createHash } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { bundleScript, withNotices } from "../build.ts";
import { ROOT, writeFile } from "../project.ts";

const ARCADE = "examples/arcade";

/** Inline, because a page that needs it cannot find any file until it has run. */
const SLASH_SCRIPT = source("shell/add_slash.js");

/** The pages need nothing else inline and nothing from elsewhere, and say so. */
const POLICY = [
  "default-src 'none'",
  `script-src 'self' 'sha256-${
    createHash("sha256").update(SLASH_SCRIPT).digest("base64")
  }'`,
  "style-src 'self'",
  "img-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Every folder gets its own copy of these, so that it can be hosted alone. */
const PICTURES = ["bunting.svg", "icon.svg", "icon.png"];

export const IDS = Object.values(GAMES).map(({ ID }) => ID);

export interface Page {
  readonly title: string;
  /** For a link's preview. */
  readonly description: string;
  /** Its markup and its entry module, by their paths in the arcade's source. */
  readonly template: string;
  readonly entry: string;
  /** The text of its own style sheets. */
  readonly styles: readonly string[];
  readonly slots: Readonly<Record<string, string>>;
}

/** Writes a page, with all that it needs, into a folder. */
export async function writePage(folder: string, page: Page): Promise<void> {
  const styles = [
    elementSource("_shared/frame/colours.css"),
    elementSource("_shared/frame/theme.css"),
    source("shell/site.css"),
    ...page.styles,
  ];
  const markup = fill(source("shell/document.html"), {
    policy: POLICY,
    slashScript: `<script>${SLASH_SCRIPT}</script>`,
    title: page.title,
    description: page.description,
    style: await writeByContent(folder, "css", styles.join("\n")),
    script: await writeScript(folder, page.entry),
    body: fill(source(page.template), page.slots),
  });
  await writeFile(join(folder, "index.html"), markup);
  for (const name of PICTURES) {
    cpSync(join(ROOT, ARCADE, "shell", name), join(folder, name));
  }
}

/** Bundles an entry module into a folder, and gives its name there. */
export async function writeScript(
  folder: string,
  entry: string,
): Promise<string> {
  const script = withNotices(await bundleScript(`${ARCADE}/${entry}`));
  return await writeByContent(folder, "js", script);
}

/** Replaces each `{{ name }}`. The texts go in as markup, so none may be a stranger's. */
export function fill(template: string, slots: Page["slots"]): string {
  return template.replace(/{{\s*(\w+)\s*}}/g, (slot, name: string) => {
    if (slots[name] === undefined) throw new Error(`Nothing fills ${slot}`);
    return slots[name];
  });
}

export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

/** Named by its content, so that no cache can give a page a file of another build. */
async function writeByContent(
  folder: string,
  extension: string,
  text: string,
): Promise<string> {
  const name = `fete-${digestOf(text)}.${extension}`;
  await writeFile(join(folder, name), text);
  return name;
}

/** The `<template>`s of a game's `parts.html`. */
export function partsOf(id: GameId): Record<string, string> {
  const templates = source(`${folderOf(id)}/parts.html`)
    .matchAll(/<template id="(\w+)">(.*?)<\/template>/gs);
  return Object.fromEntries(
    [...templates].map(([, name, part]) => [name, part!.trim()]),
  );
}

export function spritesOf(ids: GameId[]): string {
  const sheets = ["_shared/frame", ...ids.map(folderOf)]
    .map((folder) => `${folder}/sprites.svg`);
  return ["_shared/frame/countryside.svg", ...sheets].map(elementSource).join(
    "",
  );
}

export function folderOf(id: GameId): string {
  return id.replaceAll("-", "_");
}

export function source(path: string): string {
  // A browser hashes an inline script with Unix line ends, whatever the file has.
  return Deno.readTextFileSync(join(ROOT, ARCADE, path))
    .replaceAll("\r\n", "\n");
}

export function elementSource(path: string): string {
  return Deno.readTextFileSync(join(ROOT, "elements", path));
}
