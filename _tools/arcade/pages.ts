// What every page of the arcade is built with.
import { type GameId, GAMES } from "@village-fete/games";
import { createHash } from "node:crypto";
import { basename, join } from "node:path";
import { bundle, specifierOf } from "../build.ts";
import { ROOT, writeFile } from "../project.ts";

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

export const HEAD_SLOTS = {
  policy: POLICY,
  slashScript: `<script>${SLASH_SCRIPT}</script>`,
};

/** Every folder gets its own copy of these, so that it can be hosted alone. */
export const SHELL_FILES = [
  "shell/fete.css",
  "shell/stall.css",
  "shell/notices.css",
  "shell/bunting.svg",
  "shell/icon.svg",
];

export const IDS = Object.values(GAMES).map(({ ID }) => ID);

export type Slots = Record<string, string>;

/** Bundles a page's entry module, given by its path in the arcade's source. */
export function pageScript(entry: string): Promise<string> {
  return bundle(`import ${specifierOf(`examples/arcade/${entry}`)};`, [
    "--format=iife",
    "--minify",
  ]);
}

export async function copyInto(folder: string, paths: string[]): Promise<void> {
  for (const path of paths) {
    await writeFile(join(folder, basename(path)), source(path));
  }
}

/** The `<template>`s of a game's `parts.html`, which may quote its module's constants. */
export function partsOf(id: GameId): Slots {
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

export function spritesOf(ids: GameId[]): string {
  return ["shell", ...ids.map(folderOf)]
    .map((folder) => source(`${folder}/sprites.svg`)).join("");
}

/** Replaces each `{{name}}`. */
export function fill(template: string, slots: Slots): string {
  return template.replace(/{{\s*(\w+)\s*}}/g, (slot, name: string) => {
    const text = slots[name];
    if (text === undefined) throw new Error(`Nothing fills ${slot}`);
    return text;
  });
}

export function folderOf(id: GameId): string {
  return id.replaceAll("-", "_");
}

export function source(path: string): string {
  // A browser hashes an inline script with Unix line ends, whatever the file has.
  return Deno.readTextFileSync(join(ROOT, "examples/arcade", path)).replaceAll(
    "\r\n",
    "\n",
  );
}
