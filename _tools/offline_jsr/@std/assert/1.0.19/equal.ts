// The stand-in's idea of equal values. As in the real package, 0 equals -0, and
// an object with no prototype can equal a plain one.

export function equal(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (!isObject(a) || !isObject(b) || kindOf(a) !== kindOf(b)) return false;
  if (a instanceof Date || a instanceof RegExp || a instanceof URL) {
    return JSON.stringify([a, `${a}`]) === JSON.stringify([b, `${b}`]);
  }
  if (a instanceof Set || a instanceof Map) {
    return haveSameItems([...a], [...b as Iterable<unknown>]);
  }
  if (Array.isArray(a) && a.length !== (b as unknown[]).length) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length &&
    keys.every((key) =>
      Object.hasOwn(b, key) && equal(Reflect.get(a, key), Reflect.get(b, key))
    );
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function kindOf(value: object): unknown {
  return Object.getPrototypeOf(value) ?? Object.prototype;
}

function haveSameItems(some: unknown[], others: unknown[]): boolean {
  for (const item of some) {
    const match = others.findIndex((other) => equal(item, other));
    if (match < 0) return false;
    others.splice(match, 1);
  }
  return others.length === 0;
}
