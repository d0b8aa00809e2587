// A stand-in for @std/testing/mock, not the real package.

export interface Stub extends Disposable {
  calls: { args: unknown[] }[];
  restore(): void;
}

export function stub<Self extends object, Prop extends keyof Self>(
  self: Self,
  property: Prop,
  func?: (...args: never[]) => unknown,
): Stub {
  const original = Object.getOwnPropertyDescriptor(self, property);
  const calls: Stub["calls"] = [];
  Object.defineProperty(self, property, {
    configurable: true,
    value(...args: never[]): unknown {
      calls.push({ args });
      return func?.apply(this, args);
    },
  });
  function restore(): void {
    if (original) Object.defineProperty(self, property, original);
    else delete self[property];
  }
  return { calls, restore, [Symbol.dispose]: restore };
}
