import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { child, make, type Show, type ShowObject, type StoredValue } from "./show.js";

const pathOf = (dataDir: string, name: string): string => join(dataDir, "importexport", `${basename(name)}.xml`);

const escaped = (text: string): string => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function element(name: string, attributes: Record<string, string | number | undefined>, ...inside: string[]): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const opening = [name, ...given.map(([key, value]) => `${key}="${escaped(String(value))}"`)].join(" ");
  return inside.length === 0 ? `<${opening} />` : `<${opening}>${inside.join("\r\n")}</${name}>`;
}

function cueData(fixture: string, attribute: string, { value, preset }: StoredValue): string {
  const path = preset ? ["1", ...preset.split(".")].map((number) => element("No", {}, number)) : [];
  return element(
    "CueData",
    { value_multipart_index: 0, effect_multipart_index: 0 },
    element("Channel", { fixture_id: fixture, attribute_name: attribute }),
    element("Value", {}, String(value)),
    ...(preset ? [element("Preset", {}, ...path)] : []),
  );
}

function cueXml(cue: ShowObject, position: number): string {
  const { Fade, Delay, CMD } = child(cue, 0)?.properties ?? {};
  const values = Object.entries(cue.values ?? {}).flatMap(([fixture, attributes]) =>
    Object.entries(attributes).map(([attribute, stored]) => cueData(fixture, attribute, stored)),
  );
  return element(
    "Cue",
    { index: position + 1 },
    element("Number", { number: Math.floor(cue.index), sub_number: Math.round((cue.index % 1) * 1000) }),
    element("CueDatas", {}, ...values),
    element(
      "CuePart",
      { index: 0, name: cue.name, basic_fade: Fade, basic_delay: Delay },
      ...(CMD ? [element("macro_text", {}, escaped(CMD))] : []),
    ),
  );
}

/** Sequences and groups are laid out as other clients read them. Of anything else, only the name is written. */
function objectXml({ kind, index, name, children, members = [] }: ShowObject): string {
  const attributes = { index: index - 1, name };
  if (kind === "Sequence") return element("Sequ", attributes, '<Cue xsi:nil="true" />', ...children.map(cueXml));
  if (kind !== "Group") return element(kind, attributes);
  const fixtures = members.map((id) => element("Subfixture", { fix_id: id }));
  return element("Group", attributes, element("Subfixtures", {}, ...fixtures));
}

export const hasXmlFile = (dataDir: string, name: string): boolean => existsSync(pathOf(dataDir, name));

export function writeXmlFile(dataDir: string, name: string, show: Show, objects: readonly ShowObject[]): void {
  const root = element(
    "MA",
    {
      "xmlns:xsi": "http://www.w3.org/2001/XMLSchema-instance",
      xmlns: "http://schemas.malighting.de/grandma2/xml/MA",
      ...{ major_vers: 3, minor_vers: 9, stream_vers: 60 },
    },
    element("Info", { showfile: show.name }),
    ...objects.map(objectXml),
  );
  const path = pathOf(dataDir, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `\uFEFF<?xml version="1.0" encoding="utf-8"?>\r\n${root}\r\n`);
}

/** Filters are all that can be imported from a file that the simulator did not write. */
export function readFilterFile(dataDir: string, name: string): ShowObject[] | undefined {
  if (!hasXmlFile(dataDir, name)) return undefined;
  const filters = readFileSync(pathOf(dataDir, name), "utf8").split("<Filter ").slice(1);
  const attributesOf = (xml: string): string[] =>
    [...xml.matchAll(/<AttributeLink name="([^"]*)"/g)].map(([, attribute = ""]) => attribute);
  return filters.length > 0 ? filters.map((xml) => make("Filter", 0, { attributes: attributesOf(xml) })) : undefined;
}
