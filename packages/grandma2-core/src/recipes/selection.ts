import type { Watch } from "@cuewire/planbook";
import { CallError } from "@cuewire/safety-core";
import type { Reader } from "../connection/reader.js";
import { actionsOf, type Ma2Command } from "../language/classify.js";
import { names } from "../language/keywords.js";
import { readStatus } from "../show/status.js";

/** What a command has to do with the programmer. `sets` gives values to the selection and leaves it as it is. */
type Role = "clears" | "stores" | "selects" | "sets";

const CLEARS = names("Clear ClearAll ClearSelection ClearActive");
const STORES = names("Store StoreLook Update");
const NOT_FROM_PROGRAMMER = names(
  "Macro Page FaderPage ButtonPage View ViewButton MAtricks User Agenda Timecode Timer",
);
const PROGRAMMER_TIER = 2;

export function rolesOf(line: string): Role[] {
  const { actions } = actionsOf(line, { inTree: false, vacant: false, stored: false });
  return actions.flatMap(({ statement: { verb = "", objects }, findings, stored }): Role[] => {
    if (stored) return [];
    if (CLEARS.has(verb)) return ["clears"];
    if (STORES.has(verb)) return NOT_FROM_PROGRAMMER.has(objects[0]?.kind ?? "") ? [] : ["stores"];
    if (findings.some(({ effect }) => effect !== "live" && effect !== "read")) return [];
    if (!findings.some(({ tier }) => tier === PROGRAMMER_TIER)) return [];
    const picksFixtures = objects.some(({ kind, role }) => role === "subject" && kind !== "Attribute");
    return [verb === "At" && !picksFixtures ? "sets" : "selects"];
  });
}

const usesUp = (roles: readonly Role[]): boolean => roles.includes("clears") || roles.includes("stores");

/**
 * Stops a plan before it clears or stores a selection that it did not make, or adds to one that it would go on to
 * clear or store. All that the console tells is how many fixtures are selected.
 */
export function watchSelection(reader: Reader, commands: readonly Ma2Command[], state: unknown): Watch<Ma2Command> {
  const roles = new Map(commands.map((command) => [command, command.inTree ? [] : rolesOf(command.line)]));
  const lastAtRisk = commands.findLastIndex((command) => usesUp(roles.get(command) ?? []));
  const watched = new Set(commands.slice(0, lastAtRisk + 1).filter((command) => roles.get(command)?.length));
  let own = state === undefined ? 0 : state;

  const count = async (): Promise<number> => {
    const { selected_fixtures } = await readStatus(reader);
    if (selected_fixtures !== undefined) return selected_fixtures;
    throw new CallError("selection_unreadable", "The console does not say how many fixtures are selected.");
  };
  return {
    async before(command) {
      if (!watched.has(command)) return;
      const selected = await count();
      if (selected === own || (selected === 0 && roles.get(command)?.[0] === "clears")) return;
      const message =
        selected === 0
          ? "The plan's selection has been cleared, so it would store the wrong thing. Make a new plan."
          : `${selected} fixtures are selected, and the plan is not known to have selected them. If nobody needs them, clear the programmer and resume.`;
      throw new CallError("foreign_selection", message);
    },
    async after(command) {
      const moved = roles.get(command)?.some((role) => role === "selects" || role === "clears");
      if (watched.has(command) && moved) own = await count();
      return own;
    },
  };
}
