import { resolve, resolveFilled } from "../address.js";
import { type Context, confirmation } from "../desk.js";
import { fail } from "../errors.js";
import { addFixtureType, newShow } from "../new-show.js";
import { child, put, type Show } from "../show.js";
import { clauseOf, firstText, hasOption, type Statement, takeName } from "../syntax.js";
import { hasXmlFile, readFilterFile, writeXmlFile } from "../xml-files.js";
import { LIBRARIES } from "./read.js";
import { each, editing, type Verbs } from "./verb.js";

const fileKey = (name: string): string => name.toLowerCase().replace(/\.xml$/, "");

function saveShow({ desk, print, ask }: Context, statement: Statement): void {
  const name = firstText(statement) ?? desk.show.name;
  const save = (): void => {
    desk.show.name = name;
    desk.files.set(name.toLowerCase(), structuredClone(desk.show));
    print(`Show successfully saved as ${name}.show.gz`);
  };
  const isAnother = name.toLowerCase() !== desk.show.name.toLowerCase() && desk.files.has(name.toLowerCase());
  if (isAnother) ask(confirmation("The show file exists. Overwrite it ?", save));
  else save();
}

function replaceShow({ desk, ask }: Context, show: Show): void {
  const load = (): void => {
    // Without /user, the users stay as they are.
    const users = child(desk.show.root, 40);
    if (users) put(show.root, users);
    Object.assign(desk, { show, oops: [], blackout: false });
    for (const state of [desk.programmers, desk.playbacks, desk.parked]) state.clear();
    for (const seat of desk.seats) {
      seat.place = [];
      if (desk.quirks.afterLoadShow === "logout") seat.user = undefined;
      if (desk.quirks.afterLoadShow === "hangUp") seat.hangUp();
    }
  };
  ask(confirmation("Unsaved changes will be lost. Continue ?", load));
}

/** A name that does not exist loads a new, empty show, as it does on the console. */
function loadShow(context: Context, statement: Statement): void {
  const name = firstText(statement) ?? fail(1);
  const saved = statement.verb === "LoadShow" ? context.desk.files.get(name.toLowerCase()) : undefined;
  replaceShow(context, saved ? structuredClone(saved) : newShow(name));
}

function deleteShow({ desk, ask }: Context, statement: Statement): void {
  const key = (firstText(statement) ?? fail(1)).toLowerCase();
  if (!desk.files.has(key)) fail(23);
  ask(confirmation("Delete the show file ?", () => desk.files.delete(key)));
}

function exportObjects(context: Context, statement: Statement): void {
  const name = fileKey(takeName(statement.subject) ?? fail(1));
  const objects = resolveFilled(context, statement.subject).map(({ object }) => structuredClone(object));
  if (objects.length === 0) fail(72);
  const { exported, dataDir, show } = context.desk;
  const write = (): void => {
    exported.set(name, objects);
    if (dataDir) writeXmlFile(dataDir, name, show, objects);
  };
  const exists = dataDir ? hasXmlFile(dataDir, name) : exported.has(name);
  if (!exists || hasOption(statement, "overwrite", "o")) write();
  else context.ask(confirmation("The file exists. Overwrite it ?", write));
}

function importObjects(context: Context, statement: Statement): void {
  const { desk } = context;
  const name = fileKey(firstText(statement) ?? fail(1));
  if (LIBRARIES.ListLibrary?.includes(`${name}.xml`)) {
    context.require("Setup");
    const [maker = "", type = "", mode = ""] = name.split("@");
    addFixtureType(desk.show, type, maker, mode, mode === "00" ? ["DIM"] : ["COLORRGB1", "COLORRGB2", "COLORRGB3"]);
    return;
  }
  const objects =
    desk.exported.get(name) ?? (desk.dataDir ? readFilterFile(desk.dataDir, name) : undefined) ?? fail(23);
  const target = statement.at ?? statement.subject.filter((clause) => clause !== clauseOf(statement.subject, ""));
  const start = resolve(context, target, true)[0] ?? fail(72);
  if (objects.some(({ kind }) => kind !== start.kind)) fail(72);
  const write = (): void => {
    objects.forEach(
      (object, offset) => void put(start.parent, { ...structuredClone(object), index: start.index + offset }),
    );
  };
  if (objects.every((_, offset) => !child(start.parent, start.index + offset))) write();
  else {
    const labels = ["Overwrite", "Overwrite|All", "Insert", "Insert|All", "Cancel"];
    context.ask({ text: "Overwrite Confirmation : The destination is not empty", labels, choose: write });
  }
}

export const fileVerbs: Verbs = {
  SaveShow: { rights: "Playback", run: saveShow },
  ...each("LoadShow NewShow", { rights: "Setup", run: loadShow }),
  DeleteShow: { rights: "Setup", run: deleteShow },
  // Checks that the show is there. Reading from it is not simulated.
  PSRPrepare: {
    rights: "Setup",
    run: ({ desk }, statement) => void (desk.files.has((firstText(statement) ?? fail(1)).toLowerCase()) || fail(23)),
  },
  Export: { rights: "Program", run: exportObjects },
  Import: editing(importObjects),
};
