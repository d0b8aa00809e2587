// A stand-in for @std/testing/mock, not the real package.

export interface Stub extends Disposable {
  calls: { args: unknown[] }[];
  restore(): void;
}

const stubs = new WeakSet<object>();

export function stub<Self extends object, Prop extends keyof Self>(
  self: Self,
  property: Prop,
  func?: (...args: never[]) => unknown,
): Stub {
  if (stubs.has(self[property] as object)) {
    throw new Error(`Cannot stub ${String(property)} twice`);
  }
  const original = Object.getOwnPropertyDescriptor(self, property);
  const calls: Stub["calls"] = [];
  function fake(this: unknown, ...args: never[]): unknown {
    calls.push({ args });
    return func?.apply(this, args);
  }
  stubs.add(fake);
  Object.defineProperty(self, property, { configurable: true, value: fake });

  function restore(): void {
    if (!stubs.delete(fake)) {
      throw new Error(`Cannot restore ${String(property)} twice`);
    }
    if (original) Object.defineProperty(self, property, original);
    else delete self[property];
  }
  return { calls, restore, [Symbol.dispose]: restore };
}
