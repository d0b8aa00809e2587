// Sets up a project around `consumer.ts`, and judges what that prints.
import { assertEquals } from "@std/assert";
import { join } from "node:path";
import { GAMES } from "../../mod.ts";
import { writeFile } from "../project.ts";

/** Makes a project in a folder, with the consumer as its `main.ts`, and gives its path. */
export async function consumerProject(folder: string): Promise<string> {
  const project = join(folder, "consumer");
  const source = new URL("consumer.ts", import.meta.url);
  await writeFile(join(project, "main.ts"), await Deno.readTextFile(source));
  return project;
}

/** Fails unless the consumer's output reports a win at every game. */
export function assertWonEveryGame(output: string): void {
  assertEquals(
    output.trim().split("\n"),
    Object.keys(GAMES).map((id) => `${id} won`),
  );
}
