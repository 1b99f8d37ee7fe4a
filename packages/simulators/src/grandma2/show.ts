import { KINDS } from "./kinds.js";

export interface StoredValue {
  value: number;
  /** The preset that it came from, such as `4.1`. */
  preset?: string;
}

/** By fixture id, then by attribute, such as `DIM`. */
export type Values = Record<string, Record<string, StoredValue>>;

/** A node of the object tree. Plain data, so that a show can be copied whole. */
export interface ShowObject {
  /** An object keyword, or the class name of a node that has none. */
  kind: string;
  /** Its number among its parent's children. */
  index: number;
  name: string;
  /** By column title. Its kind supplies the defaults. */
  properties: Record<string, string>;
  /** In order of index. */
  children: ShowObject[];
  /** How the prompt names it, when that is not its name and index. */
  title?: string;
  /** The fixture ids of a group or world. */
  members?: string[];
  /** What a preset or cue holds. */
  values?: Values;
  /** What an executor plays. */
  assigned?: { kind: string; id: string };
  /** The attribute at each address of a fixture type. */
  attributes?: string[];
  /** The options of its last `Appearance`. */
  appearance?: Record<string, string>;
  locked?: boolean;
}

export interface Show {
  name: string;
  root: ShowObject;
  variables: Record<string, string>;
}

export const child = (parent: ShowObject | undefined, index: number): ShowObject | undefined =>
  parent?.children.find((each) => each.index === index);

export const descend = (root: ShowObject | undefined, path: readonly number[]): ShowObject | undefined =>
  path.reduce(child, root);

export function make(kind: string, index: number, more: Partial<ShowObject> = {}): ShowObject {
  return { kind, index, name: KINDS[kind]?.name ?? kind, properties: {}, children: [], ...more };
}

/** Puts an object in its place, over whatever was there. */
export function put(parent: ShowObject, object: ShowObject): ShowObject {
  const { children } = parent;
  const position = children.findLastIndex((each) => each.index < object.index) + 1;
  children.splice(position, children[position]?.index === object.index ? 1 : 0, object);
  return object;
}

export function remove(parent: ShowObject, index: number): void {
  parent.children = parent.children.filter((each) => each.index !== index);
}

/** The node that holds every object of a kind. */
export function pool(show: Show, kind: string): ShowObject {
  const found = descend(show.root, KINDS[kind]?.pool ?? [-1]);
  if (!found) throw new RangeError(`The show has no pool for ${kind}.`);
  return found;
}

export const fixtures = (show: Show): ShowObject[] => pool(show, "Layer").children.flatMap((layer) => layer.children);

export const fixtureId = ({ properties }: ShowObject): string => properties.FixId || properties.ChaId || "0";

export const typeOf = (show: Show, fixture: ShowObject): ShowObject | undefined =>
  child(pool(show, "FixtureType"), Number.parseInt(fixture.properties.FixtureType ?? "", 10));

export const executors = (show: Show): { id: string; page: ShowObject; executor: ShowObject }[] =>
  pool(show, "Page").children.flatMap((page) =>
    page.children.map((executor) => ({ id: `${page.index}.${executor.index}`, page, executor })),
  );

export function mergeValues(into: Values, from: Values): Values {
  for (const [fixture, values] of Object.entries(from))
    into[fixture] = { ...into[fixture], ...structuredClone(values) };
  return into;
}
