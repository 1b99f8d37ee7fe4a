import { executorsPlaying, type Filled, resolve, resolveFilled, type Slot } from "../address.js";
import { type Context, confirmation } from "../desk.js";
import { fail } from "../errors.js";
import { EDIT_SETUP } from "../new-show.js";
import { child, pool, put, remove, type ShowObject } from "../show.js";
import { type Clause, clauseOf, hasOption, type Statement } from "../syntax.js";
import { fixturesIn } from "./programmer.js";
import { guard } from "./properties.js";
import { each, editing, type Verbs } from "./verb.js";

const IN_USE = "The objects you are about to delete|are still in use. Do you want to continue?";
const DELETABLE =
  /^(?:Group|World|Filter|MAtricks|Effect|Layout|Form|Page|Preset|Macro|Plugin|View|User|Executor|Sequence|Cue|Part|Time|Image|Fixture|Layer|Agenda|Mask|Camera)/;

/** At the root, a bare number is a cue of the selected executor. */
function subjectOf({ seat }: Context, { subject }: Statement): Clause[] {
  if (subject.length === 0) fail(28);
  return subject.map((clause) =>
    clause.keyword === "" && seat.place.length === 0 ? { ...clause, keyword: "Cue" } : clause,
  );
}

function deleteObjects(context: Context, statement: Statement): void {
  const { show } = context.desk;
  const slots = resolveFilled(context, subjectOf(context, statement));
  for (const slot of slots) guard(context, slot);
  if (slots.some(({ parent, kind }) => parent === show.root || !DELETABLE.test(kind))) fail(72);
  const proceed = (): void => {
    for (const slot of slots) {
      if (slot.kind === "Fixture" && context.seat.place[0] !== EDIT_SETUP) delete slot.object.properties.Patch;
      else remove(slot.parent, slot.index);
      for (const { page, executor } of executorsPlaying(show, slot)) remove(page, executor.index);
    }
  };
  if (slots.some((slot) => executorsPlaying(show, slot).length > 0)) context.ask(confirmation(IN_USE, proceed));
  else proceed();
}

/** The target is read as the same kind of object as the source, in the same sequence or preset pool unless it says. */
function destinations(context: Context, sources: readonly Filled[], subject: readonly Clause[], at: Clause[]): Slot[] {
  const [source] = sources;
  if (!source) fail(72);
  const keyword = clauseOf(subject, "Cue") ? "Cue" : (subject[0]?.keyword ?? "");
  const named = at.map((clause) => (clause.keyword === "" ? { ...clause, keyword } : clause));
  const scopes = keyword === "Cue" && named.length === 1 ? subject.filter((clause) => clause.keyword !== "Cue") : [];
  const [first] = named[0]?.operands ?? [];
  const prefix = keyword === "Cue" ? "" : source.id.slice(0, source.id.lastIndexOf(".") + 1);
  if (first?.type === "id" && !first.text.includes(".")) first.text = prefix + first.text;
  const slots = resolve(context, [...named, ...scopes], true);
  const [start] = slots;
  if (!start || start.kind !== source.kind) fail(72);
  if (slots.length > 1) return slots;
  return sources.map(({ index: from }) => {
    const index = Number((start.index + from - source.index).toFixed(3));
    return { ...start, id: String(index), index, object: child(start.parent, index) };
  });
}

function copyOrMove(context: Context, statement: Statement): void {
  const subject = subjectOf(context, statement);
  const sources = resolveFilled(context, subject);
  const targets = destinations(context, sources, subject, statement.at ?? fail(1));
  const moves = statement.verb !== "Copy";
  for (const slot of moves ? [...sources, ...targets] : targets) guard(context, slot);
  const proceed = (): void => {
    const users = sources.map((source) => executorsPlaying(context.desk.show, source));
    if (moves) for (const { parent, index } of sources) remove(parent, index);
    targets.forEach((target, position) => {
      const source = sources[position % sources.length] as Filled;
      const displaced = child(target.parent, target.index);
      put(target.parent, { ...structuredClone(source.object), index: target.index });
      // A move onto another object swaps the two.
      if (moves && displaced) put(source.parent, { ...displaced, index: source.index });
      for (const { executor } of moves ? (users[position] ?? []) : [])
        executor.assigned = { kind: target.kind, id: target.id };
    });
  };
  const decided = hasOption(statement, "overwrite", "o", "merge", "m");
  if (moves || decided || !targets.some(({ object }) => object)) proceed();
  else context.ask({ text: "Copy : Choose copy method", labels: ["Overwrite", "Merge", "Cancel"], choose: proceed });
}

function clone(context: Context, { subject, at = [], filter }: Statement): void {
  const { show } = context.desk;
  const sources = fixturesIn(context, subject);
  const targets = fixturesIn(context, at);
  if (sources.length === 0) fail(47);
  if (targets.length === 0) fail(72);
  const visit = (object: ShowObject): void => {
    targets.forEach((target, position) => {
      const source = sources[position % sources.length] ?? "";
      if (object.values?.[source]) object.values[target] = structuredClone(object.values[source]);
      if (object.members?.includes(source) && !object.members.includes(target)) object.members.push(target);
    });
    object.children.forEach(visit);
  };
  const everywhere = ["Group", "Preset", "Sequence", "World"].map((kind) => pool(show, kind));
  const scope = filter ? resolveFilled(context, filter).map(({ object }) => object) : everywhere;
  context.ask(confirmation("Clone the fixtures ?", () => scope.forEach(visit)));
}

function oops({ desk }: Context): void {
  desk.show = (desk.oops.pop() ?? fail(72)).before;
}

export const editVerbs: Verbs = {
  Delete: editing(deleteObjects),
  ...each("Copy Move", editing(copyOrMove)),
  Clone: editing(clone),
  Oops: { rights: "Program", run: oops },
};
