// Helpers for a draft's numbers. The worker and the unit tests load this file, so it cannot import the elements.

/** A range of whole numbers, which includes both ends. */
export interface Limits {
  readonly min: number;
  readonly max: number;
}

export function isWithin(value: unknown, { min, max }: Limits): boolean {
  return Number.isInteger(value) && Number(value) >= min &&
    Number(value) <= max;
}

/** Text that is not a number is returned unchanged, so that the rules refuse it with their own error. */
export function typedNumber(text: string): number {
  const plain = text.normalize("NFKC").trim();
  return /^-?\d+(\.\d+)?$/.test(plain)
    ? Number(plain)
    : text as unknown as number;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
