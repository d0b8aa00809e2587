// Asks whether JSR can be used. This file cannot import from JSR, since it runs before that is settled.

/** Says why a registry's list of a package's versions cannot be had, or gives `undefined` if it can. */
export async function whyUnreachable(
  url: string,
  patienceMs: number,
): Promise<string | undefined> {
  try {
    const response = await fetch(url, {
      signal: AbortSignal.timeout(patienceMs),
    });
    const body = await response.text();
    if (!response.ok) return `it answered with status ${response.status}`;
    // A proxy's block page can have status 200 too.
    return /"versions"\s*:/.test(body)
      ? undefined
      : "something else answered in its place, such as a proxy";
  } catch (error) {
    return explain(error as Error, patienceMs);
  }
}

function explain(error: Error, patienceMs: number): string {
  if (error.name === "TimeoutError") {
    return `it did not answer within ${patienceMs / 1000} s. ` +
      "To wait for it, set JSR_URL=https://jsr.io/";
  }
  const { message } = error.cause instanceof Error ? error.cause : error;
  if (!message.includes("certificate")) return message;
  return `its certificate is not trusted (${message}). ` +
    "To trust a proxy's, set DENO_TLS_CA_STORE=system or DENO_CERT";
}
