// Reads the pinned text files under a plain `deno test`, which grants no permission.

/**
 * An import needs no permission so long as its path is written out. These are
 * dynamic, since one static text import would stop every test on an older Deno.
 */
const IMPORTS = {
  "v1/cheese_rolling.txt": () =>
    import("./v1/cheese_rolling.txt", { with: { type: "text" } }),
  "v1/coconut_shy.txt": () =>
    import("./v1/coconut_shy.txt", { with: { type: "text" } }),
  "v1/codes.jsonl": () =>
    import("./v1/codes.jsonl", { with: { type: "text" } }),
  "v1/milk_churns.txt": () =>
    import("./v1/milk_churns.txt", { with: { type: "text" } }),
  "v1/mill_race.txt": () =>
    import("./v1/mill_race.txt", { with: { type: "text" } }),
  "v2/cheese_rolling.txt": () =>
    import("./v2/cheese_rolling.txt", { with: { type: "text" } }),
  "v2/coconut_shy.txt": () =>
    import("./v2/coconut_shy.txt", { with: { type: "text" } }),
  "v2/codes.jsonl": () =>
    import("./v2/codes.jsonl", { with: { type: "text" } }),
  "v2/milk_churns.txt": () =>
    import("./v2/milk_churns.txt", { with: { type: "text" } }),
  "v2/mill_race.txt": () =>
    import("./v2/mill_race.txt", { with: { type: "text" } }),
};

/** A pinned text file, by its path in this folder. */
export type TextPath = keyof typeof IMPORTS;

/** Deno has text imports from 2.8. */
const HAS_TEXT_IMPORTS: boolean =
  Deno.version.deno.localeCompare("2.8", "en", { numeric: true }) >= 0;

const MAY_READ_FILES: boolean = Deno.permissions
  .querySync({ name: "read", path: new URL(".", import.meta.url) })
  .state === "granted";

/** Gives the text of a pinned file. */
export async function readText(path: TextPath): Promise<string> {
  if (HAS_TEXT_IMPORTS) return (await IMPORTS[path]()).default;
  return await Deno.readTextFile(new URL(path, import.meta.url));
}

/** Declares a test that calls `readText`. Before Deno 2.8 it is ignored without `--allow-read`. */
export function testWithTexts(name: string, test: () => Promise<void>): void {
  Deno.test(name, { ignore: !HAS_TEXT_IMPORTS && !MAY_READ_FILES }, test);
}
