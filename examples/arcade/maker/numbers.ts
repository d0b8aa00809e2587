// The whole numbers of a draft. The worker and the unit tests use these, so they need no DOM.

/** The least and the most of a whole number. */
export interface Limits {
  readonly min: number;
  readonly max: number;
}

export function isWithin(value: unknown, { min, max }: Limits): boolean {
  return Number.isInteger(value) && Number(value) >= min &&
    Number(value) <= max;
}

/** Text that is no number is passed on as it is, for the library to refuse. */
export function typedNumber(text: string): number {
  const plain = text.normalize("NFKC").trim();
  return /^-?\d+(\.\d+)?$/.test(plain)
    ? Number(plain)
    : text as unknown as number;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
