// The CPU time of a page's main thread. Other work on the machine changes it far less than the clock.
import type { Browser, Page } from "../../chromium.ts";

interface TraceEvent {
  readonly name: string;
  /** The thread's CPU time so far, in microseconds. */
  readonly tts: number;
  readonly args: { data: { message: string } };
}

/** The milliseconds that the page's tasks take during some work. */
export async function cpuMs(
  page: Page,
  work: () => Promise<unknown>,
): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function secondsSoFar(): Promise<number> {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")!.value;
  }
  const before = await secondsSoFar();
  await work();
  return 1000 * (await secondsSoFar() - before);
}

/** The thread's milliseconds at each `console.timeStamp` during some work, by its label. */
export async function cpuStamps(
  browser: Browser,
  page: Page,
  work: () => Promise<unknown>,
): Promise<Map<string, number>> {
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await work();
  const trace: { traceEvents: TraceEvent[] } = JSON.parse(
    String(await browser.stopTracing()),
  );
  return new Map(
    trace.traceEvents.filter(({ name }) => name === "TimeStamp")
      .map(({ args, tts }) => [args.data.message, tts / 1000]),
  );
}
