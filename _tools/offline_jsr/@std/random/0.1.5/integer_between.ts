// A stand-in for @std/random/integer-between, not the real package.

export function randomIntegerBetween(
  min: number,
  max: number,
  options?: { prng?: () => number },
): number {
  const low = Math.ceil(min);
  const high = Math.floor(max) + 1;
  if (!(low < high)) {
    throw new RangeError(`There is no whole number from ${min} to ${max}`);
  }
  const share = (options?.prng ?? Math.random)();
  const value = low * (1 - share) + high * share;
  return value >= low && value < high ? Math.floor(value) : low;
}
