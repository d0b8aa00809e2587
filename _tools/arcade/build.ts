// Writes the arcade as a folder of static files.
import { GAMES } from "@village-fete/games";
import type { GameId } from "@village-fete/games";
import { join } from "node:path";
import { buildScripts, bundle, SCRIPTS, specifierOf } from "../build.ts";
import { ROOT, writeFile } from "../project.ts";
import { titleOf } from "../../examples/titles.ts";

/** The pages need nothing inline and nothing from elsewhere, and say so. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'";

const SHARED_FILES = [
  "shell/fete.css",
  "shell/stall.css",
  "shell/notices.css",
  "shell/bunting.svg",
  "shell/icon.svg",
  "front/front.css",
];

const IDS = Object.values(GAMES).map(({ ID }) => ID);

type Slots = Record<string, string>;

/** Builds the site. It links by relative paths, so it works from any folder of a host. */
export async function buildArcade(site: string): Promise<void> {
  await buildScripts(site);
  for (const path of SHARED_FILES) {
    await writeFile(join(site, path.split("/").at(-1)!), source(path));
  }
  await writeFile(join(site, "index.html"), frontPage());
  for (const id of IDS) {
    const entry = specifierOf(`examples/arcade/${folderOf(id)}/main.ts`);
    const script = await bundle(`import ${entry};`, [
      "--format=iife",
      "--minify",
    ]);
    const style = source(`${folderOf(id)}/page.css`);
    await writeFile(join(site, id, "page.js"), script);
    await writeFile(join(site, id, "page.css"), style);
    await writeFile(join(site, id, "index.html"), gamePage(id));
  }
}

function frontPage(): string {
  const cards = IDS.map((id) =>
    fill(source("front/card.html"), { id, title: titleOf(id), ...partsOf(id) })
  );
  return fill(source("front/index.html"), {
    policy: POLICY,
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
    policy: POLICY,
    title: titleOf(id),
    script: SCRIPTS.find(({ subpath }) => subpath === `./${id}`)!.file,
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
  return Deno.readTextFileSync(join(ROOT, "examples/arcade", path));
}
