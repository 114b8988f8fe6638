/** localStorage, or this tab's memory where the browser refuses it. */
const memory = new Map<string, unknown>();

export function readStored<T>(key: string): T | undefined {
  if (memory.has(key)) return memory.get(key) as T;
  try {
    return JSON.parse(localStorage.getItem(`sampan.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStored(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(`sampan.${key}`);
    else localStorage.setItem(`sampan.${key}`, JSON.stringify(value));
    memory.delete(key);
  } catch {
    memory.set(key, value);
  }
}

export function storedKeys(prefix: string): string[] {
  const keys = new Set(memory.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key.replace(/^sampan\./, ""));
  } catch {
    // The keys in memory are all there are.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** Whether anything is kept only in this tab's memory. */
export const hasOverflowed = () => memory.size > 0;
