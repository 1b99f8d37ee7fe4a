import { CallError } from "@cuewire/safety-core";
import type { Reader } from "../connection/reader.js";
import { entersEditSetup } from "../connection/reads.js";
import type { Row } from "../replies/reply.js";
import { isRefusal } from "./objects.js";

export interface TreeNode extends Row {
  /** What `ChangeDest` takes to get there, such as `10.4.2`. */
  path: string;
}

/** How far a walk has got. It is plain data, so that it can be saved and taken up again. */
export interface TreeWalk {
  nodes: TreeNode[];
  /** The places that have been listed, or have refused. */
  visited: string[];
  unreadable: { path: string; error: string }[];
}

export interface WalkOptions {
  /** Default: the root. */
  from?: string;
  /** How many levels to list. */
  depth: number;
  /** Runs before each place but the first is listed. Return false to stop. */
  proceed?(done: number, known: number): Promise<boolean> | boolean;
}

const depthOf = (path: string): number => (path === "" ? 0 : path.split(".").length);
const join = (parent: string, step: string): string => (parent === "" ? step : `${parent}.${step}`);

/** A row of executor `1.101` is child 101 of its page. */
const stepOf = (row: Row): string => row.id.slice(row.id.lastIndexOf(".") + 1);

/** Lists the tree level by level into `walk`, passing over what it already has. Resolves to whether it finished. */
export async function walkTree(reader: Reader, walk: TreeWalk, options: WalkOptions): Promise<boolean> {
  const { from = "", depth, proceed } = options;
  const lastDepth = depthOf(from) + depth;
  const visited = new Set(walk.visited);
  // A cue such as 1.5 has no path of its own.
  const opens = (node: TreeNode): boolean =>
    node.children > 0 &&
    depthOf(node.path) < lastDepth &&
    !entersEditSetup(node.path) &&
    node.class !== "EditSetup" &&
    !(node.class === "Cue" && node.id.includes("."));
  const places = new Set([from, ...walk.nodes.filter(opens).map(({ path }) => path)]);

  for (const path of places) {
    if (visited.has(path)) continue;
    if (visited.size > 0 && proceed && !(await proceed(visited.size, places.size))) return false;
    try {
      for (const row of await reader.listAt(path)) {
        const node = { path: join(path, stepOf(row)), ...row };
        walk.nodes.push(node);
        if (opens(node)) places.add(node.path);
      }
    } catch (error) {
      if (path === from || !isRefusal(error)) throw error;
      walk.unreadable.push({ path, error: error.message });
    }
    visited.add(path);
    walk.visited.push(path);
  }
  return true;
}

/** Turns `LiveSetup/Layers` or `10/4` into `10.4`. */
export async function resolveTreePath(reader: Reader, text: string): Promise<string> {
  let path = "";
  for (const step of text
    .split("/")
    .map((part) => part.trim())
    .filter(Boolean)) {
    if (/^[\d.]+$/.test(step)) {
      path = join(path, step);
      continue;
    }
    const rows = await reader.listAt(path);
    const namesOf = (row: Row): string[] => [row.fields.Name ?? row.fields.LongName ?? row.class, row.class];
    const row = rows.find((each) => namesOf(each).some((name) => name.toLowerCase() === step.toLowerCase()));
    if (!row) {
      const names = rows.slice(0, 50).map((each) => namesOf(each)[0]);
      throw new CallError("no_such_place", `Nothing in ${path || "the root"} is called "${step}".`, {
        data: { names },
      });
    }
    path = join(path, stepOf(row));
  }
  return path;
}
