/**
 * Plays any game in the terminal: `deno task play --help`.
 *
 * @module
 */
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import { printable } from "../printable.ts";
import { readOptions } from "./options.ts";
import { greet, respond, resumeLine } from "./session.ts";

/** Prints a line, or stops the program if nobody is reading any more. `console.log` would carry on. */
function print(text: string): void {
  const bytes = new TextEncoder().encode(`${printable(text)}\n`);
  try {
    for (let sent = 0; sent < bytes.length;) {
      sent += Deno.stdout.writeSync(bytes.subarray(sent));
    }
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) Deno.exit();
    throw error;
  }
}

const options = readOptions(Deno.args, new Date());
if (!("state" in options)) {
  if (options.exitCode === 0) print(options.message);
  else console.error(printable(options.message));
  Deno.exit(options.exitCode);
}

let { state } = options;
print(greet(state));

const lines = createInterface({
  input: stdin,
  output: stdout,
  terminal: stdin.isTTY === true,
});
lines.on("SIGINT", () => lines.close());
if (stdin.isTTY) lines.prompt();
for await (const line of lines) {
  const reply = respond(state, line);
  if (!reply) break;
  state = reply.state;
  if (reply.text) print(`${reply.text}\n`);
  if (stdin.isTTY) lines.prompt();
}
lines.close();
if (!state.over) print(resumeLine(state));
