// The recipes of `docs/stores.md`, type-checked and run in a Node project as they are written.
import { rejects } from "node:assert/strict";
import { join } from "node:path";
import { exampleIn } from "../../browser/_manual.ts";
import { writeFile } from "../../project.ts";
import { node, tsc, WITH_VUE } from "./packed.ts";

async function checkAndRun(source: string): Promise<void> {
  const cwd = join(WITH_VUE, "stores");
  await writeFile(join(cwd, "recipe.ts"), source);
  const flags = ["--module", "nodenext", "--types", "node", "--skipLibCheck"];
  await tsc("newest", cwd, [...flags, "--ignoreConfig", "recipe.ts"]);
  await node(cwd, "recipe.js");
}

Deno.test("Redux Toolkit takes a returned state, and its types refuse an assignment", async () => {
  const recipe = exampleIn("docs/stores.md", "ts", "Redux Toolkit");
  await checkAndRun(recipe);
  const trap = recipe.replace(
    "return { ...slice, game };",
    "draft.game = game;",
  );
  await rejects(checkAndRun(trap), /is 'readonly' and/);
});

Deno.test("Vue's shallowRef leaves a state that can be cloned, and its ref does not", async () => {
  const recipe = exampleIn("docs/stores.md", "ts", "Vue");
  await checkAndRun(recipe);
  const trap = recipe.replaceAll("shallowRef", "ref");
  await rejects(checkAndRun(trap), /DataCloneError/);
});
