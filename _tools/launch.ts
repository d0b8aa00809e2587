/**
 * Runs `deno` with the given arguments, on the real `@std` packages where JSR
 * answers and on the stand-ins where it does not. A `JSR_URL` that is set wins.
 *
 * This file cannot import from JSR, since it runs before that is settled.
 *
 * @module
 */

const STAND_INS = new URL("./offline_jsr/", import.meta.url).href;

const PATIENCE_MS = 4000;

async function jsrAnswers(): Promise<boolean> {
  try {
    const response = await fetch("https://jsr.io/@std/random/meta.json", {
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    // A proxy's block page can have status 200 too.
    return "versions" in await response.json();
  } catch {
    return false;
  }
}

if (!Deno.env.get("JSR_URL") && !await jsrAnswers()) {
  console.error(
    "JSR cannot be reached: using the @std stand-ins in _tools/offline_jsr.",
  );
  Deno.env.set("JSR_URL", STAND_INS);
}

const child = new Deno.Command(Deno.execPath(), { args: Deno.args }).spawn();
if (Deno.build.os !== "windows") {
  // Otherwise a server would outlive the task that started it.
  Deno.addSignalListener("SIGTERM", () => child.kill());
}
Deno.exit((await child.status).code);
