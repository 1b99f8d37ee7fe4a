import { useEffect, useState } from "preact/hooks";

/** `value`, once it has stayed the same for `ms`. */
export function useSettled<Value>(value: Value, ms = 300, initial = value): Value {
  const [settled, setSettled] = useState(initial);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return settled;
}
