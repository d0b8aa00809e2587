/**
 * Plays any game in the terminal: `deno task play --help`.
 *
 * @module
 */
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import { readOptions } from "./options.ts";
import { greet, respond, resumeLine } from "./session.ts";

const options = readOptions(Deno.args, new Date());
if (!("state" in options)) {
  (options.exitCode ? console.error : console.log)(options.message);
  Deno.exit(options.exitCode);
}

let { state } = options;
console.log(greet(state));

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
  if (reply.text) console.log(`${reply.text}\n`);
  if (stdin.isTTY) lines.prompt();
}
lines.close();
if (!state.over) console.log(resumeLine(state));
