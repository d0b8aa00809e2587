// Local storage that cannot throw. What the browser refuses is kept until the page closes.

const PREFIX = "village-fete:";

const unstored = new Map<string, string>();

export function read(key: string): string | undefined {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Also tries again whatever was refused before, in case there is room now. */
export function write(key: string, value: string): void {
  unstored.set(key, value);
  storeWhatFits();
}

export function remove(key: string): void {
  unstored.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage is blocked, so it holds nothing to remove.
  }
  storeWhatFits();
}

export function keysStartingWith(start: string): string[] {
  const keys = new Set([...storedKeys(), ...unstored.keys()]);
  return [...keys].filter((key) => key.startsWith(start));
}

/** The fields of a JSON object, or none if the text is anything else. */
export function readFields(key: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(read(key) ?? "{}") };
  } catch {
    return {};
  }
}

/** Whether all that has been written will survive a reload. */
export function isDurable(): boolean {
  return unstored.size === 0;
}

/** Listens for another tab's writes, which win over what this tab could not store. */
export function onWriteElsewhere(listener: () => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) unstored.delete(key.slice(PREFIX.length));
    listener();
  });
}

function storeWhatFits(): void {
  for (const [key, value] of unstored) {
    try {
      localStorage.setItem(PREFIX + key, value);
      unstored.delete(key);
    } catch {
      // Full or blocked: `isDurable` tells the page, and the page tells the player.
    }
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
