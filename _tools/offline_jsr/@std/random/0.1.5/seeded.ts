// A stand-in for @std/random/seeded, not the real package.

/** A PCG32 (XSH RR) generator that has already stepped once from `state`. */
function pcg32(state: bigint, increment: bigint): () => number {
  function draw(): number {
    const bits = Number(BigInt.asUintN(32, (state ^ state >> 18n) >> 27n));
    const rotation = Number(state >> 59n);
    state = BigInt.asUintN(64, state * 6364136223846793005n + increment);
    return (bits >>> rotation | bits << -rotation) >>> 0;
  }
  draw();
  return draw;
}

export function randomSeeded(seed: bigint): () => number {
  const helper = pcg32(BigInt.asUintN(64, seed), 11634580027462260723n);
  const draw64 = (): bigint => BigInt(helper()) | BigInt(helper()) << 32n;
  const state = draw64();
  const increment = draw64() | 1n;
  const draw = pcg32(state + increment, increment);
  return () => draw() / 2 ** 32;
}
