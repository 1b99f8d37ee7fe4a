import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Scrolls to an element each time `choice` changes, if its top is out of sight: on a tablet it is below the list. */
export function useReveal(choice: unknown): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const first = useRef(choice);
  useEffect(() => {
    const top = element.current?.getBoundingClientRect().top ?? 0;
    if (choice && choice !== first.current && (top < 0 || top > innerHeight * 0.8)) element.current?.scrollIntoView();
    first.current = undefined;
  }, [choice]);
  return element;
}
