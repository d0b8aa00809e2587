// Shrinks the scripts, so that their source can stay plain.
import { join } from "node:path";
import { type AnyNode, parse, type Program } from "npm:acorn@8.19.2";
import { ancestor, simple as visit } from "npm:acorn-walk@8.3.5";
import MagicString from "npm:magic-string@0.30.21";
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

function syntaxOf(script: string): Program {
  return parse(script, { ecmaVersion: 2022 });
}

/**
 * Rewrites template literals as sums of strings. The minifiers in WordPress's cache plugins
 * take a nested template's text for code, and drop its spaces.
 */
function withoutTemplates(script: string): string {
  const edited = new MagicString(script);
  visit(syntaxOf(script), {
    TaggedTemplateExpression({ start, end }) {
      throw new SyntaxError(`Cannot rewrite ${script.slice(start, end)}`);
    },
    TemplateLiteral({ start: first, quasis }) {
      for (const { start, end, tail, value } of quasis) {
        // A piece of text follows "`" or "}", and ends at "`" or "${".
        const before = start - 1 === first ? "(" : ")+";
        const [after, width] = tail ? [")", 1] : ["+(", 2];
        const text = JSON.stringify(value.cooked);
        edited.update(start - 1, end + width, before + text + after);
      }
    },
  });
  return edited.toString();
}

/** A string of this many characters is a style sheet, markup or a paragraph. */
const LONG_TEXT = 250;

/** Moves long strings to the end, since gzip does better on text and code apart than on a mixture. */
function withTextsLast(script: string): string {
  const edited = new MagicString(script);
  const texts: string[] = [];
  visit(syntaxOf(script), {
    Literal({ start, end, value }) {
      if (typeof value !== "string" || value.length < LONG_TEXT) return;
      // The space parts it from a `return`.
      edited.update(start, end, ` texts[${texts.length}]`);
      texts.push(script.slice(start, end));
    },
  });
  return `(texts=>{${edited}})([${texts}]);`;
}

const SMALL_LETTERS = [..."etrnisoalhducfpgmvwybxk"];
const LETTERS = [...SMALL_LETTERS, ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ$_"];

/** Names a variable by its number. Ending on a common letter gzips better than terser's own names. */
function shortName(index: number): string {
  const { length } = SMALL_LETTERS;
  const rest = index - LETTERS.length;
  return LETTERS[index] ??
    shortName(Math.floor(rest / length)) + SMALL_LETTERS[rest % length];
}

/**
 * Every word of the files whose methods are called from outside a script. The types hold all
 * that a page may call, and a page's several scripts all use the store that the first one made.
 */
function publicWords(): string[] {
  return filesIn(ELEMENTS).filter((file) => /(types|store)\.ts$/.test(file))
    .flatMap((file) =>
      Deno.readTextFileSync(join(ELEMENTS, file)).match(/\w+/g) ?? []
    );
}

/**
 * Matches the methods that are safe to rename: the script's own, if it only ever calls them
 * by name. So none can be a key of stored data. Terser spares the browser's names, and names
 * of one word are spared here, since they save little.
 */
function innerMethods(script: string): RegExp {
  const methods = new Set<string>();
  const kept = new Set<unknown>(publicWords());
  const nameOf = (key: AnyNode): string =>
    key.type === "Identifier" ? key.name : "";
  ancestor(syntaxOf(script), {
    MethodDefinition: ({ key }) => void methods.add(nameOf(key)),
    MemberExpression(member, _, ancestors) {
      const parent = ancestors.at(-2) as AnyNode;
      const isCalled = parent.type === "CallExpression" &&
        parent.callee === member;
      if (!isCalled) kept.add(nameOf(member.property));
    },
    Property: ({ key }) => void kept.add(nameOf(key)),
    ObjectPattern({ properties }) {
      for (const it of properties) if ("key" in it) kept.add(nameOf(it.key));
    },
    Literal: ({ value }) => void kept.add(value),
  });
  const names = [...methods].filter((name) =>
    /^[a-z]+[A-Z]\w*$/.test(name) && !kept.has(name)
  );
  return new RegExp(`^(${names.join("|")})$`);
}

/** A page that names no charset would misread anything but ASCII. */
const FORMAT = { "ascii_only": true, "comments": false };

/** Makes a script safe to minify again, and leaves its functions as they are. It drops every comment. */
export async function untemplate(script: string): Promise<string> {
  const { code } = await minifyScript(withoutTemplates(script), {
    compress: { defaults: false, evaluate: true },
    mangle: false,
    format: FORMAT,
  });
  return code!;
}

/** The same, and takes about 6% off the gzipped size of a script that the bundler has minified. */
export async function compress(script: string): Promise<string> {
  const plain = withoutTemplates(script);
  const names = { "nth_identifier": { get: shortName } };
  const { code } = await minifyScript(plain, {
    ecma: 2022,
    compress: { "passes": 3, "hoist_funs": true },
    mangle: { ...names, properties: { ...names, regex: innerMethods(plain) } },
    format: FORMAT,
  });
  return `${withTextsLast(code!)}\n`;
}
