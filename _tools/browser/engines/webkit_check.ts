// The elements and the arcade in Safari's engine.
import { tryEngine } from "./_trial.ts";
import { launchWebKit } from "./_webkit.ts";

Deno.test("WebKit", (test) => tryEngine(test, launchWebKit));
