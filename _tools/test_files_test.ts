// Deno does not look in a game's `_tests/`, so a file there runs only if `mod_test.ts` imports it.
import { assertEquals } from "@std/assert";
import { GAMES } from "../mod.ts";

const ROOT = new URL("..", import.meta.url);

/** `deno task test` allows this. A plain `deno test` cannot list a folder. */
const MAY_READ_FILES: boolean =
  Deno.permissions.querySync({ name: "read", path: ROOT }).state === "granted";

for (const id of Object.keys(GAMES)) {
  const folder = new URL(`${id.replaceAll("-", "_")}/`, ROOT);
  Deno.test(`${id}: mod_test.ts imports every file in _tests/`, {
    ignore: !MAY_READ_FILES,
  }, () => {
    const source = Deno.readTextFileSync(new URL("mod_test.ts", folder));
    const imported = source.match(/(?<=^import "\.\/_tests\/).+(?=";$)/gm);
    const files = [...Deno.readDirSync(new URL("_tests/", folder))]
      .map(({ name }) => name)
      .filter((name) => !name.startsWith("."));
    assertEquals(imported?.toSorted(), files.toSorted());
  });
}
