import { useState } from "preact/hooks";

/** State that outlasts a change of tab and a reload, and ends with the browser's tab. */
export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const key = `cuewire.kept.${name}`;
  const [value, setValue] = useState<Value>(() => JSON.parse(sessionStorage.getItem(key) ?? "null") ?? initial);
  const keep = (next: Value): void => {
    setValue(next);
    sessionStorage.setItem(key, JSON.stringify(next ?? null));
  };
  return [value, keep];
}
