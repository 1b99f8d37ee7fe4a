import { QRC_ERROR, QrcError } from "./errors.js";
import type { Call, QrcRequest } from "./methods.js";
import type { ControlRef, Reading } from "./types.js";

interface Group {
  /** Control names by component; Named Controls are under `undefined`. */
  members: Map<string | undefined, Set<string>>;
  autoPollRate?: number;
}

/** A record of the change groups that a Core has accepted, from which they are built again when it loses them. */
export class ChangeGroups {
  readonly #groups = new Map<string, Group>();

  list(): Map<string, ControlRef[]> {
    return new Map([...this.#groups].map(([id, group]) => [id, [...group.members].flatMap(toRefs)]));
  }

  forgetAll(): void {
    this.#groups.clear();
  }

  record({ method, params }: QrcRequest): void {
    switch (method) {
      case "ChangeGroup.AddControl":
        this.#add(params.Id, undefined, params.Controls);
        break;
      case "ChangeGroup.AddComponentControl":
        this.#add(
          params.Id,
          params.Component.Name,
          params.Component.Controls.map(({ Name }) => Name),
        );
        break;
      case "ChangeGroup.Remove":
        for (const name of params.Controls) this.#groups.get(params.Id)?.members.get(undefined)?.delete(name);
        break;
      case "ChangeGroup.Clear":
        this.#groups.get(params.Id)?.members.clear();
        break;
      case "ChangeGroup.Destroy":
        this.#groups.delete(params.Id);
        break;
      case "ChangeGroup.AutoPoll":
        this.#group(params.Id).autoPollRate = params.Rate;
        break;
    }
  }

  /** Builds every group afresh, leaving out and reporting the controls that the design no longer has. */
  async rebuild(call: Call, onGone: (id: string, control: ControlRef) => void): Promise<void> {
    for (const [Id, group] of this.#groups) {
      await call("ChangeGroup.Destroy", { Id }).catch(ignoreRefusal);
      const additions = [...group.members].map(async ([component, names]) => {
        for (const gone of toRefs([component, await findMissing(call, component, [...names])])) {
          names.delete(gone.Name);
          onGone(Id, gone);
        }
        if (names.size > 0) await addMembers(call, Id, component, [...names]);
        else group.members.delete(component);
      });
      await Promise.all(additions);
      if (group.members.size === 0) await addMembers(call, Id, undefined, []).catch(ignoreRefusal);
      if (group.autoPollRate !== undefined) {
        await call("ChangeGroup.AutoPoll", { Id, Rate: group.autoPollRate }).catch(ignoreRefusal);
      }
    }
  }

  #add(id: string, component: string | undefined, names: readonly string[]): void {
    const { members } = this.#group(id);
    const known = members.get(component) ?? new Set();
    for (const name of names) known.add(name);
    members.set(component, known);
  }

  #group(id: string): Group {
    const group = this.#groups.get(id) ?? { members: new Map() };
    this.#groups.set(id, group);
    return group;
  }
}

function toRefs([Component, names]: [string | undefined, Iterable<string>]): ControlRef[] {
  return [...names].map((Name) => (Component === undefined ? { Name } : { Component, Name }));
}

function ignoreRefusal(error: unknown): void {
  if (!(error instanceof QrcError)) throw error;
}

function addMembers(call: Call, Id: string, component: string | undefined, names: string[]): Promise<unknown> {
  if (component === undefined) return call("ChangeGroup.AddControl", { Id, Controls: names });
  const Controls = names.map((Name) => ({ Name }));
  return call("ChangeGroup.AddComponentControl", { Id, Component: { Name: component, Controls } });
}

/** Reads the controls, because a Core may take an unknown one into a group and then never mention it. */
async function findMissing(call: Call, component: string | undefined, names: string[]): Promise<string[]> {
  if (names.length === 0) return [];
  try {
    if ((await read(call, component, names)).length >= names.length) return [];
  } catch (error) {
    if (!(error instanceof QrcError)) throw error;
    if (error.code === QRC_ERROR.unknownComponent) return names;
    if (error.code !== QRC_ERROR.unknownControl) throw error;
  }
  if (names.length === 1) return names;
  const halves = [names.slice(0, names.length >> 1), names.slice(names.length >> 1)];
  return (await Promise.all(halves.map((half) => findMissing(call, component, half)))).flat();
}

async function read(call: Call, component: string | undefined, names: string[]): Promise<Reading[]> {
  if (component === undefined) return call("Control.Get", names);
  return (await call("Component.Get", { Name: component, Controls: names.map((Name) => ({ Name })) })).Controls;
}
