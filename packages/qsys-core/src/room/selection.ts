import type { ControlRef } from "@cuewire/qrc";
import { matchesGlob } from "@cuewire/safety-core";
import { dotted, labelOf } from "../controls.js";
import { nearestNames, notFound } from "../core/errors.js";
import { shorten } from "../text.js";

const folded = (name: string): string => dotted(name).normalize().toLowerCase();

export const hasWildcard = (pattern: string): boolean => /[*?]/.test(pattern);

/** Patterns as the venue file has them, to be held against a whole design. A plain name costs one look-up. */
export class Selection {
  readonly #literals: Set<string>;
  readonly #globs: string[];
  readonly #used = new Set<string>();

  constructor(private readonly patterns: readonly string[]) {
    const all = patterns.map(folded);
    this.#literals = new Set(all);
    this.#globs = all.filter(hasWildcard);
  }

  has(control: ControlRef): boolean {
    const byComponent = control.Component !== undefined && this.#fits(folded(control.Component));
    return this.#fits(folded(labelOf(control))) || byComponent;
  }

  /** Whether a pattern spells out this very control. */
  spellsOut(control: ControlRef): boolean {
    return this.#literals.has(folded(labelOf(control)));
  }

  /** The patterns that no call of `has` has matched. */
  unused(): string[] {
    return this.patterns.filter((pattern) => !this.#used.has(folded(pattern)));
  }

  /** Keeps the chosen controls. A pattern that chooses none is refused, since it is most likely mistyped. */
  pick<Control extends ControlRef>(controls: readonly Control[], where: string): Control[] {
    const picked = controls.filter((control) => this.has(control));
    const [pattern] = this.unused();
    if (pattern === undefined) return picked;
    const names = new Set(controls.map(pattern.includes("/") ? labelOf : ({ Component, Name }) => Component ?? Name));
    const fix = "Give a Named Control, a component or component/control; * is any text.";
    const problem = `"${shorten(pattern)}" matches nothing in ${where}.`;
    throw notFound("unknown_control", problem, nearestNames(pattern, names), fix);
  }

  #fits(name: string): boolean {
    let fits = this.#literals.has(name);
    if (fits) this.#used.add(name);
    for (const glob of this.#globs) {
      if (!matchesGlob(glob, name)) continue;
      this.#used.add(glob);
      fits = true;
    }
    return fits;
  }
}
