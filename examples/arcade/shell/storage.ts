// Local storage that cannot throw. What the browser refuses is kept until the page closes.

const unstored = new Map<string, string>();

export function read(key: string): string | undefined {
  try {
    return unstored.get(key) ?? localStorage.getItem(`village-fete:${key}`) ??
      undefined;
  } catch {
    return undefined;
  }
}

export function write(key: string, value: string): void {
  try {
    localStorage.setItem(`village-fete:${key}`, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

/** Whether all that has been written will survive a reload. */
export function isDurable(): boolean {
  return unstored.size === 0;
}
