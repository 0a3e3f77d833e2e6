// What outlasts a reload. It stays in this browser, and the site works without it.

const PREFIX = "gridwhy.";

/** Using a storage, or even naming it, throws if it is full or turned off. */
function attempt<Value>(use: () => Value) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function storageIn(area: () => Storage) {
  const recall = (key: string) => attempt(() => area().getItem(PREFIX + key)) ?? undefined;
  return {
    recall,
    /** Its members are whatever was stored, and need checking. */
    recallObject: (key: string): Record<string, unknown> => attempt(() => JSON.parse(recall(key) ?? "")) ?? {},
    /** Returns whether it could. */
    remember: (key: string, value: string) => attempt(() => (area().setItem(PREFIX + key, value), true)) ?? false,
    forget: (key: string) => attempt(() => area().removeItem(PREFIX + key)),
    keysFrom(start: string) {
      const keys = attempt(() => Object.keys(area())) ?? [];
      return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
    },
  };
}

/** Every tab reads and writes this one. */
export const browserStorage = storageIn(() => localStorage);
export const tabStorage = storageIn(() => sessionStorage);

export function oneOf<Choice extends string>(choices: readonly Choice[], value: unknown) {
  return choices.find((choice) => choice === value);
}
