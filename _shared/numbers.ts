/** Turns -0, which would not survive JSON, into 0. */
export function withoutMinusZero(number: number): number {
  return number === 0 ? 0 : number;
}

/** The number from `min` to `max` that is nearest to this one. */
export function clamp(number: number, min: number, max: number): number {
  return Math.min(Math.max(number, min), max);
}

/** The whole numbers from 0 to one less than `length`. */
export function range(length: number): number[] {
  return [...Array(length).keys()];
}
