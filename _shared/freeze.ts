/** Freezes plain data all the way down, so that no caller can change the rules for the rest. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value) {
    Object.values(value).forEach(deepFreeze);
  }
  return Object.freeze(value);
}
