/**
 * Runs `deno` with the given arguments, on the real `@std` packages where JSR
 * answers and on the stand-ins where it does not. A `JSR_URL` that is set wins.
 *
 * This file cannot import from JSR, since it runs before that is settled.
 *
 * @module
 */
import { whyUnreachable } from "./jsr_probe.ts";

const STAND_INS = new URL("./offline_jsr/", import.meta.url).href;

const PROBE_URL = "https://jsr.io/@std/random/meta.json";
const PATIENCE_MS = 4000;

if (!Deno.env.get("JSR_URL")) {
  const cause = await whyUnreachable(PROBE_URL, PATIENCE_MS);
  if (cause) {
    console.error(
      `JSR cannot be reached: ${cause}.\nUsing the @std stand-ins in _tools/offline_jsr.`,
    );
    Deno.env.set("JSR_URL", STAND_INS);
  }
}

const child = new Deno.Command(Deno.execPath(), { args: Deno.args }).spawn();
if (Deno.build.os !== "windows") {
  // Otherwise a server would outlive the task that started it.
  Deno.addSignalListener("SIGTERM", () => child.kill());
}
Deno.exit((await child.status).code);
