// The date on which every check runs, so that none depends on the day's puzzles.

/** A Saturday, whose Coconut Shy begins in a breeze. */
export const CHECKS_BEGIN_AT: Date = new Date("2031-06-21T12:00:00Z");

/** A script that moves a page's or a server's clock to that date. The clock keeps running. */
export const MOVE_CLOCK: string = `(${moveClockBy})(${
  CHECKS_BEGIN_AT.getTime() - Date.now()
})`;

function moveClockBy(ms: number): void {
  const realNow = Date.now;
  Date.now = () => realNow() + ms;
  globalThis.Date = new Proxy(Date, {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length ? args : [Date.now()], newTarget),
  });
}
