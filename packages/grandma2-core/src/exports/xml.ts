import { CallError } from "@cuewire/safety-core";
import { SaxesParser } from "saxes";

const MAX_DEPTH = 200;

export interface Element {
  name: string;
  attributes: Readonly<Record<string, string | undefined>>;
  children: Element[];
  text: string;
}

/** Gives the root element. No entity is ever fetched or expanded beyond XML's own five. */
export function parseXml(xml: string): Element {
  const top: Element = { name: "", attributes: {}, children: [], text: "" };
  const open = [top];
  const addText = (text: string): void => {
    (open.at(-1) ?? top).text += text;
  };
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    if (open.length > MAX_DEPTH) parser.fail(`elements are nested more than ${MAX_DEPTH} deep.`);
    const element: Element = { name, attributes, children: [], text: "" };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on("closetag", () => open.pop());
  parser.on("text", addText);
  parser.on("cdata", addText);
  try {
    parser.write(xml).close();
  } catch (cause) {
    throw new CallError("export_unreadable", `The export is not whole XML: ${(cause as Error).message}`, { cause });
  }
  return top.children[0] ?? top;
}

export const child = (element: Element, name: string): Element | undefined =>
  element.children.find((each) => each.name === name);

/** The outermost elements of that name, at any depth. Empty slots, which are marked nil, are left out. */
export const find = (element: Element, name: string): Element[] =>
  element.children.flatMap((each) => {
    if (each.name !== name) return find(each, name);
    return each.attributes["xsi:nil"] === "true" ? [] : each;
  });
