import { useState } from "preact/hooks";

/** State that outlasts a change of tab and a reload. It ends with the browser's tab, unless `localStorage` is given. */
export function useKept<Value>(
  name: string,
  initial: Value,
  storage = sessionStorage,
): [Value, (value: Value) => void] {
  const key = `cuewire.kept.${name}`;
  const [value, setValue] = useState<Value>(() => JSON.parse(storage.getItem(key) ?? "null") ?? initial);
  const keep = (next: Value): void => {
    setValue(next);
    storage.setItem(key, JSON.stringify(next ?? null));
  };
  return [value, keep];
}
