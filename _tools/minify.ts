// Shrinks what the elements ship, so that their source can stay plain.
import { join } from "node:path";
import { minify as minifyMarkup } from "npm:html-minifier-next@8.11.0";
import { minify as minifyScript } from "npm:terser@5.51.4";
import { filesIn, ROOT, run, urlOf, writeFile } from "./project.ts";

const ELEMENTS = join(ROOT, "elements");

/** Only spaces and comments go. The last two keep SVG as it is written. */
const MARKUP_OPTIONS = {
  collapseWhitespace: true,
  removeComments: true,
  caseSensitive: true,
  keepClosingSlash: true,
};

/**
 * The bundler inlines the elements' styles and markup as it finds them. This writes
 * minified copies into a folder, and gives the flag that makes it take those instead.
 */
export async function minifiedTextsFlag(folder: string): Promise<string> {
  const files = filesIn(ELEMENTS);
  const styles = files.filter((file) => file.endsWith(".css"));
  const markup = files.filter((file) => /\.(html|svg)$/.test(file));

  await run("deno", ["bundle", "--minify", `--outdir=${folder}`, ...styles], {
    cwd: ELEMENTS,
  });
  for (const file of markup) {
    const text = await Deno.readTextFile(join(ELEMENTS, file));
    const minified = await minifyMarkup(text, MARKUP_OPTIONS);
    await writeFile(join(folder, file), minified);
  }

  const imports = Object.fromEntries(
    [...styles, ...markup].map((file) => [
      urlOf(`elements/${file}`),
      `./${file}`,
    ]),
  );
  const importMap = join(folder, "import_map.json");
  await writeFile(importMap, JSON.stringify({ imports }));
  return `--import-map=${importMap}`;
}

/** Takes another 3% off a script that the bundler has minified. It drops every comment. */
export async function compress(script: string): Promise<string> {
  const { code } = await minifyScript(script, {
    ecma: 2022,
    // A page that names no charset would misread anything but ASCII.
    format: { "ascii_only": true, "comments": false },
  });
  return `${code}\n`;
}
