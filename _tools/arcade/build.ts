// Writes the arcade as a folder of static files.
import { GAMES } from "@village-fete/games";
import type { GameId } from "@village-fete/games";
import { createHash } from "node:crypto";
import { basename, join } from "node:path";
import { buildScripts, bundle, SCRIPTS, specifierOf } from "../build.ts";
import { ROOT, writeFile } from "../project.ts";
import { titleOf } from "../../examples/titles.ts";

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
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const HEAD_SLOTS = {
  policy: POLICY,
  slashScript: `<script>${SLASH_SCRIPT}</script>`,
};

/** Every folder gets its own copy of these, so that it can be hosted alone. */
const SHELL_FILES = [
  "shell/fete.css",
  "shell/stall.css",
  "shell/notices.css",
  "shell/bunting.svg",
  "shell/icon.svg",
];

const IDS = Object.values(GAMES).map(({ ID }) => ID);

type Slots = Record<string, string>;

/** Builds the site. It links by relative paths, so it works from any folder of a host. */
export async function buildArcade(site: string): Promise<void> {
  await buildScripts(site);
  await copyInto(site, [...SHELL_FILES, "front/front.css"]);
  await writeFile(join(site, "index.html"), frontPage());
  for (const id of IDS) {
    const entry = specifierOf(`examples/arcade/${folderOf(id)}/main.ts`);
    const script = await bundle(`import ${entry};`, [
      "--format=iife",
      "--minify",
    ]);
    await writeFile(join(site, id, "page.js"), script);
    await copyInto(join(site, id), [
      ...SHELL_FILES,
      `${folderOf(id)}/page.css`,
    ]);
    await writeFile(join(site, id, "index.html"), gamePage(id));
  }
}

async function copyInto(folder: string, paths: string[]): Promise<void> {
  for (const path of paths) {
    await writeFile(join(folder, basename(path)), source(path));
  }
}

function frontPage(): string {
  const cards = IDS.map((id) =>
    fill(source("front/card.html"), { id, title: titleOf(id), ...partsOf(id) })
  );
  return fill(source("front/index.html"), {
    ...HEAD_SLOTS,
    cards: cards.join(""),
    sprites: spritesOf(IDS),
  });
}

function gamePage(id: GameId): string {
  const links = IDS.map((other) => {
    const current = other === id ? ' aria-current="page"' : "";
    return `<a href="../${other}/"${current}>${titleOf(other)}</a>`;
  });
  return fill(source("shell/page.html"), {
    ...HEAD_SLOTS,
    title: titleOf(id),
    script: basename(
      SCRIPTS.find(({ subpath }) => subpath === `./${id}`)!.file,
    ),
    links: links.join(""),
    sprites: spritesOf([id]),
    controls: "",
    ...partsOf(id),
  });
}

/** The `<template>`s of a game's `parts.html`, which may quote its module's constants. */
function partsOf(id: GameId): Slots {
  const constants = Object.entries(GAMES[id])
    .filter(([, value]) => typeof value === "number")
    .map(([name, value]) => [name, String(value)]);
  const templates = fill(
    source(`${folderOf(id)}/parts.html`),
    Object.fromEntries(constants),
  ).matchAll(/<template id="(\w+)">(.*?)<\/template>/gs);
  return Object.fromEntries(
    [...templates].map(([, name, part]) => [name, part]),
  );
}

function spritesOf(ids: GameId[]): string {
  return ["shell", ...ids.map(folderOf)]
    .map((folder) => source(`${folder}/sprites.svg`)).join("");
}

/** Replaces each `{{name}}`. */
function fill(template: string, slots: Slots): string {
  return template.replace(/{{\s*(\w+)\s*}}/g, (slot, name: string) => {
    const text = slots[name];
    if (text === undefined) throw new Error(`Nothing fills ${slot}`);
    return text;
  });
}

function folderOf(id: GameId): string {
  return id.replaceAll("-", "_");
}

function source(path: string): string {
  // A browser hashes an inline script with Unix line ends, whatever the file has.
  return Deno.readTextFileSync(join(ROOT, "examples/arcade", path)).replaceAll(
    "\r\n",
    "\n",
  );
}
