// Holds the floors that docs/maintainers/architecture.md describes. It reads imports as text, types included.
import { assertEquals } from "@std/assert";

const ROOT = new URL("..", import.meta.url);
const GAME = "elements/[a-z]+_[a-z]+";

/** From the ground up. A file is on the first floor whose pattern it fits. */
const FLOORS = Object.entries({
  rules: "(?!elements/|examples/)",
  progress: "elements/_shared/progress/",
  words: `elements/_shared/words/|${GAME}/words\\.ts`,
  frame: "elements/_shared/frame/",
  games: `${GAME}/(?!mod\\.ts)`,
  element: "elements/",
  examples: "examples/",
});

interface Source {
  readonly path: string;
  readonly floor: string;
  /** Without its comments. */
  readonly code: string;
  readonly imports: readonly string[];
}

function heightOf(path: string): number {
  return FLOORS.findIndex(([, start]) => new RegExp(`^(${start})`).test(path));
}

function sourcesIn(folder: string): Source[] {
  return [...Deno.readDirSync(new URL(folder, ROOT))].flatMap((entry) => {
    const path = folder + entry.name;
    if (entry.isDirectory) return sourcesIn(`${path}/`);
    if (!path.endsWith(".ts") || /_(test|testing|spec)\.ts$/.test(path)) {
      return [];
    }
    const url = new URL(path, ROOT);
    const code = Deno.readTextFileSync(url)
      .replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, "");
    const imports =
      (code.match(/(?<=(from |import |import\()")\..+?\.ts/g) ?? [])
        .map((to) => new URL(to, url).href.slice(ROOT.href.length));
    return [{ path, floor: FLOORS[heightOf(path)]![0], code, imports }];
  });
}

/** `deno task test` allows this. A plain `deno test` cannot list a folder. */
const MAY_READ_FILES =
  Deno.permissions.querySync({ name: "read", path: ROOT }).state === "granted";

/** `faultsIn` gives what is wrong with one file. */
function rule(
  name: string,
  faultsIn: (source: Source, all: Source[]) => readonly string[] | null,
): void {
  Deno.test(name, { ignore: !MAY_READ_FILES }, () => {
    const all = ["elements/", "examples/arcade/"].flatMap(sourcesIn);
    const faults = all.flatMap((source) =>
      (faultsIn(source, all) ?? []).map((fault) => `${source.path}: ${fault}`)
    );
    assertEquals(faults, []);
  });
}

rule("no import goes round in a circle", ({ path, imports }, all) => {
  const byPath = new Map(all.map((source) => [source.path, source]));
  return imports.filter((first) => {
    const reached = new Set([first]);
    for (const each of reached) {
      for (const next of byPath.get(each)?.imports ?? []) reached.add(next);
    }
    return reached.has(path);
  });
});

rule(
  "no import goes up a floor",
  ({ path, imports }) => imports.filter((to) => heightOf(to) > heightOf(path)),
);

rule("no game imports another", ({ path, imports }) => {
  const gameOf = (file: string) => new RegExp(`^${GAME}/`).exec(file)?.[0];
  return imports
    .filter((to) => gameOf(path) && gameOf(to) && gameOf(to) !== gameOf(path));
});

rule(
  "the arcade imports FeteProfile, and one other file of the elements",
  ({ floor, imports }) =>
    imports.filter((to) =>
      floor === "examples" && to.startsWith("elements/") &&
      !["elements/for_arcade.ts", "elements/profile.ts"].includes(to)
    ),
);

const PAGE = /\b(document|window|localStorage|navigator|location|HTML\w+)\b/g;
const CLOCK = /Date\.now|new Date\(\)|performance\.|set(Timeout|Interval)/g;
const ONE_GAME = /churn|mill.?race|cheese|coconut|@village-fete\/games\//gi;
const SENTENCE = /["`][A-Z][a-z]+ [a-z]+/g;
const SOLVER =
  /(?<!^ *)\b(solve|hint|bestScore|review)\(|progress\/\w*(store|session)/gm;

rule(
  "progress knows no page, clock, single game or English",
  ({ floor, code }) =>
    (floor === "progress" ? [PAGE, CLOCK, ONE_GAME, SENTENCE] : [])
      .flatMap((pattern) => code.match(pattern) ?? []),
);

rule(
  "words run no solver, and read no storage",
  ({ floor, code }) => floor === "words" ? code.match(SOLVER) : null,
);
