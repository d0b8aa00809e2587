// Loads the scripts as a Node program does.
import { assertEquals } from "@std/assert";
import { join } from "node:path";
import { SCRIPTS } from "../build.ts";
import { run, writeFile } from "../project.ts";
import { program } from "./outside.ts";
import { expectedTrial, trial } from "./script_trial.ts";

/** Fails unless Node and Bun can `require` each script from `cwd`, under the specifier `base`. */
export async function assertScriptsRequire(
  cwd: string,
  base: string,
): Promise<void> {
  const main = join(cwd, "require.cjs");
  for (const script of SCRIPTS) {
    await writeFile(
      main,
      `console.log((${trial})(require("${base}/${script.file}")));
       console.log(typeof ${script.global});`,
    );
    for (const runtime of ["node", "bun"]) {
      assertEquals(
        await run(program(runtime), [main], { cwd }),
        `${await expectedTrial(script)}\nundefined\n`,
      );
    }
  }
}

/** Fails unless Node and Bun can import every export of each script, by name and as the default. */
export async function assertScriptsImport(
  cwd: string,
  base: string,
): Promise<void> {
  const main = join(cwd, "import.mjs");
  for (const script of SCRIPTS) {
    const expected = await expectedTrial(script);
    const names: string = JSON.parse(expected).exports.join();
    await writeFile(
      main,
      `import whole, { ${names} } from "${base}/${script.file}";
       console.log((${trial})(whole));
       console.log((${trial})({ ${names} }));`,
    );
    for (const runtime of ["node", "bun"]) {
      assertEquals(
        await run(program(runtime), [main], { cwd }),
        `${expected}\n${expected}\n`,
      );
    }
  }
}
