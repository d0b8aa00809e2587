// The recipes of `docs/stores.md`, type-checked and run in a Node project as they are written.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { join } from "node:path";
import { ROOT, run, scratchFolder, writeFile } from "../project.ts";
import {
  commandIn,
  install,
  packInto,
  TSC_FLAGS,
  TYPESCRIPT,
} from "./npm_project.ts";
import { program } from "./outside.ts";

const PACKAGES = [
  "@reduxjs/toolkit@2.16.0",
  "@types/node@20.19.0",
  "vue@3.5.48",
  TYPESCRIPT,
];

/** The first TypeScript block under a heading. */
function recipe(heading: string): string {
  const page = Deno.readTextFileSync(join(ROOT, "docs/stores.md"));
  const block = new RegExp(`^## ${heading}$.*?^\`\`\`ts.*?$(.*?)^\`\`\``, "ms");
  const source = block.exec(page)?.[1];
  assert(source, `docs/stores.md has no recipe for ${heading}`);
  return source;
}

Deno.test("the store recipes", async (t) => {
  await using scratch = await scratchFolder();
  const cwd = scratch.path;
  await install(cwd, "module", [await packInto(cwd), ...PACKAGES]);

  /** Type-checks and runs a program, and gives "Passed" or all that went wrong. */
  async function outcomeOf(source: string): Promise<string> {
    await writeFile(join(cwd, "recipe.ts"), source);
    const flags = ["--module", "nodenext", "--types", "node", "--skipLibCheck"];
    try {
      await run(commandIn(cwd, "tsc"), [...TSC_FLAGS, ...flags, "recipe.ts"], {
        cwd,
      });
      await run(program("node"), ["recipe.js"], { cwd });
      return "Passed";
    } catch (error) {
      return String(error);
    }
  }

  await t.step("Redux Toolkit takes a returned state", async () => {
    assertEquals(await outcomeOf(recipe("Redux Toolkit")), "Passed");
  });

  await t.step("Redux Toolkit's types refuse an assignment", async () => {
    const trap = recipe("Redux Toolkit")
      .replace("return { ...slice, game };", "draft.game = game;");
    assertStringIncludes(await outcomeOf(trap), "is 'readonly' and cannot be");
  });

  await t.step(
    "Vue's shallowRef leaves a state that can be cloned",
    async () => {
      assertEquals(await outcomeOf(recipe("Vue")), "Passed");
    },
  );

  await t.step("Vue's ref does not", async () => {
    const trap = recipe("Vue").replaceAll("shallowRef", "ref");
    assertStringIncludes(await outcomeOf(trap), "DataCloneError");
  });
});
