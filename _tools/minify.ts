// Shrinks what the elements ship, so that their source can stay plain.
import { join } from "node:path";
import { minify as minifyMarkup } from "npm:html-minifier-next@8.11.0";
import { minify as minifyScript } from "npm:terser@5.51.4";
import {
  filesIn,
  ROOT,
  run,
  scratchFolder,
  urlOf,
  writeFile,
} from "./project.ts";

const ELEMENTS = join(ROOT, "elements");

/** Only spaces and comments go. The last two keep SVG as it is written. */
const MARKUP_OPTIONS = {
  collapseWhitespace: true,
  removeComments: true,
  caseSensitive: true,
  keepClosingSlash: true,
};

/** Made once, since a build bundles many scripts. */
let minifiedTexts: Promise<Map<string, string>> | undefined;

/** The elements' styles and markup, by their paths in `elements/`. */
async function minifyTexts(): Promise<Map<string, string>> {
  const files = filesIn(ELEMENTS);
  const styles = files.filter((file) => file.endsWith(".css"));
  const markup = files.filter((file) => /\.(html|svg)$/.test(file));
  const texts = new Map<string, string>();

  await using out = await scratchFolder();
  await run("deno", ["bundle", "--minify", `--outdir=${out.path}`, ...styles], {
    cwd: ELEMENTS,
  });
  for (const file of styles) {
    texts.set(file, await Deno.readTextFile(join(out.path, file)));
  }
  for (const file of markup) {
    const text = await Deno.readTextFile(join(ELEMENTS, file));
    texts.set(file, await minifyMarkup(text, MARKUP_OPTIONS));
  }
  return texts;
}

/**
 * The bundler inlines the elements' styles and markup as it finds them. This writes
 * minified copies into a folder, and gives the flag that makes it take those instead.
 */
export async function minifiedTextsFlag(folder: string): Promise<string> {
  const imports: Record<string, string> = {};
  for (const [file, text] of await (minifiedTexts ??= minifyTexts())) {
    await writeFile(join(folder, file), text);
    imports[urlOf(`elements/${file}`)] = `./${file}`;
  }
  const importMap = join(folder, "import_map.json");
  await writeFile(importMap, JSON.stringify({ imports }));
  return `--import-map=${importMap}`;
}

/** Takes another 3% off a script that the bundler has minified. It drops every comment. */
export async function compress(script: string): Promise<string> {
  const { code } = await minifyScript(script, {
    ecma: 2022,
    compress: { passes: 3 },
    // A page that names no charset would misread anything but ASCII.
    format: { "ascii_only": true, "comments": false },
  });
  return `${code}\n`;
}
