// The causes that the launcher gives, against servers on this machine.
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "node:path";
import { whyUnreachable } from "./jsr_probe.ts";
import { program } from "./packaging/outside.ts";
import { run, scratchFolder } from "./project.ts";

const LOCAL = { hostname: "127.0.0.1", port: 0, onListen() {} };

/** So long that only a server that never answers runs it out. */
const AMPLE_MS = 600_000;

async function probe(
  server: Deno.HttpServer<Deno.NetAddr>,
  scheme = "http",
  patienceMs = AMPLE_MS,
): Promise<string> {
  const url = `${scheme}://${LOCAL.hostname}:${server.addr.port}/meta.json`;
  return await whyUnreachable(url, patienceMs) ?? "reached";
}

Deno.test("whyUnreachable() tells a registry from an error and from a block page", async () => {
  for (
    const [answer, verdict] of [
      [Response.json({ versions: {} }), "reached"],
      [new Response("", { status: 503 }), "it answered with status 503"],
      [
        new Response("<h1>Blocked</h1>"),
        "something else answered in its place, such as a proxy",
      ],
    ] as const
  ) {
    await using server = Deno.serve(LOCAL, () => answer);
    assertEquals(await probe(server), verdict);
  }
});

Deno.test("whyUnreachable() names a slow answer", async () => {
  const { promise, resolve } = Promise.withResolvers<Response>();
  await using server = Deno.serve(LOCAL, () => promise);
  const why = await probe(server, "http", 100);
  resolve(new Response());
  assertStringIncludes(why, "it did not answer within 0.1 s");
});

Deno.test("whyUnreachable() names a refused connection", async () => {
  const server = Deno.serve(LOCAL, () => new Response());
  await server.shutdown();
  assertMatch(await probe(server), /refused/i);
});

Deno.test("whyUnreachable() names a certificate that is not trusted", async () => {
  await using scratch = await scratchFolder();
  await run(program("openssl"), [
    ...["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=proxy"],
    ...["-keyout", "key.pem", "-out", "cert.pem"],
  ], { cwd: scratch.path });
  const key = await Deno.readTextFile(join(scratch.path, "key.pem"));
  const cert = await Deno.readTextFile(join(scratch.path, "cert.pem"));
  await using server = Deno.serve(
    { ...LOCAL, key, cert },
    () => new Response(),
  );
  assertStringIncludes(
    await probe(server, "https"),
    "its certificate is not trusted",
  );
});
