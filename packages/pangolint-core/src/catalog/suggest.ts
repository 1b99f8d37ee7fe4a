import { distance } from "fastest-levenshtein";
import { listCommands } from "./commands.js";
import { listProperties, listRoots, patternKey, resolvePath } from "./properties.js";
import { lazy } from "./table.js";

const MAX_NAME_LENGTH = 100;
const MAX_SUGGESTIONS = 3;

/** The candidates that `name` is most likely a slip for: all equally near, in their given order. */
export function nearest(name: string, candidates: Iterable<string>): string[] {
  const key = name.toLowerCase();
  if (key.length < 3 || key.length > MAX_NAME_LENGTH) return [];
  let best = key.length < 9 ? 1 : 2;
  let found: string[] = [];
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - key.length) > best) continue;
    const edits = editsBetween(key, candidate.toLowerCase());
    if (edits < best) [best, found] = [edits, []];
    if (edits === best) found.push(candidate);
  }
  return found.slice(0, MAX_SUGGESTIONS);
}

/** Two swapped letters are one slip of the fingers, though two edits. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  return a[at] === b[at + 1] && a[at + 1] === b[at] ? 1 : 2;
}

const commandNames = lazy(() => listCommands().map(({ name }) => name));

/** The commands, keywords and functions whose names are a slip away from this one. */
export function suggestCommands(name: string): string[] {
  return nearest(name, commandNames());
}

/** The names that may follow each prefix of a path. */
const childrenByKey = lazy(() => {
  const children = new Map<string, Set<string>>();
  for (const { path } of listProperties()) {
    const [root = "", ...members] = path.split(".");
    let key = root.toLowerCase();
    for (const member of members) {
      children.set(key, (children.get(key) ?? new Set()).add(member));
      key += `.${member.toLowerCase()}`;
    }
  }
  return children;
});

/** Commands whose property has another name. */
const RENAMED: ReadonlyMap<string, string[]> = new Map(
  Object.entries({
    size: ["SizeX", "SizeY"],
    position: ["PositionX", "PositionY"],
    angle: ["RotoAngleX", "RotoAngleY", "RotoAngleZ"],
    anglex: ["RotoAngleX"],
    angley: ["RotoAngleY"],
    anglez: ["RotoAngleZ"],
    rotospeed: ["RotoSpeedX", "RotoSpeedY", "RotoSpeedZ"],
    setbpm: ["BPM"],
    colorrgb: ["RGBColor"],
  }),
);

/** The real paths that a path was probably meant to be, when one of its names is wrong. */
export function suggestPaths(path: string): string[] {
  const segments = path.split(".");
  if (path.length > MAX_NAME_LENGTH || resolvePath(path).status === "known") return [];
  const suggestions = segments.flatMap((segment, position) => {
    const siblings = position === 0 ? listRoots() : childrenByKey().get(patternKey(segments.slice(0, position)));
    const names = RENAMED.get(segment.toLowerCase()) ?? nearest(segment, siblings ?? []);
    return names.map((name) => resolvePath(segments.with(position, name).join(".")));
  });
  return suggestions.filter(({ status }) => status === "known").map((suggestion) => suggestion.path);
}
