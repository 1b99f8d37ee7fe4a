import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../components/icon.js";
import { counted } from "../format.js";

const OUT_OF_SIGHT_PX = 120;

/** Requests are at the top of the page, so this points to them once it has been scrolled. */
export function WaitingSign({ count }: { count: number }): VNode | null {
  const [scrolled, setScrolled] = useState(false);
  useEffect(() => {
    const look = (): void => setScrolled(scrollY > OUT_OF_SIGHT_PX);
    addEventListener("scroll", look);
    return () => removeEventListener("scroll", look);
  }, []);
  if (!scrolled || count === 0) return null;
  return (
    <button type="button" class="large waiting" onClick={() => scrollTo(0, 0)}>
      <Icon name="warn" />
      {counted(count, "request")} waiting
    </button>
  );
}
