import fc from "fast-check";
import { expect, it } from "vitest";
import { parseReply } from "../src/replies/parse.js";
import { parseVariables } from "../src/replies/variables.js";

const SOUND_LINES = [
  "Executing : \x1b[32mList\x1b[37m Group",
  "Executing : ListVar",
  "        Name   Password  Name  __proto__",
  "Group 1 Front  secret    b     c           (3)",
  "Exec 1.1  \x1b[31mName=\x1b[37mMain \x1b[33mWidth\x1b[37m=1",
  "Exec 1.2  Name=Wash (2)",
  "Global : $SHOWFILE = demo",
  "Error : Go",
  "Error #72: COMMAND NOT EXECUTED",
  "WARNING, NO OBJECTS FOUND FOR LIST",
  "Please Confirm :",
  "[1]: Ok",
  " 2 : Cancel",
  "",
];

const sound = fc.constantFrom(...SOUND_LINES);
const bytes = fc.uint8Array({ maxLength: 6 }).map((some) => Buffer.from(some).toString("latin1"));
const spliced = fc
  .tuple(sound, fc.nat(45), bytes, sound, fc.nat(45))
  .map(([first, end, noise, second, start]) => first.slice(0, end) + noise + second.slice(start));
const lines = fc.array(fc.oneof(sound, spliced), { maxLength: 14, size: "max" });

it("reads any damaged reply as plain data, and never misses an error in it", () => {
  const statuses = new Set();
  const property = fc.property(lines, fc.boolean(), (raw, open) => {
    const reply = parseReply("List Group", raw, open);
    statuses.add(reply.rows ? "rows" : reply.status);
    expect(JSON.parse(JSON.stringify(reply))).toEqual(reply);
    if (!open && raw.some((line) => /^Error (:|#72: COMMAND NOT EXECUTED$)/.test(line)))
      expect(reply.status).toBe("error");
    if (!open) expect(reply.popup).toBeUndefined();
    for (const { fields } of reply.rows ?? []) expect([undefined, "", "***"]).toContain(fields.Password);
    for (const { name } of parseVariables(reply.lines ?? [])) expect(name).toMatch(/^[^\s=]+$/);
  });
  fc.assert(property, { seed: 30_000, numRuns: 3000 });
  expect(statuses).toEqual(new Set(["ok", "rows", "empty", "error", "popup"]));
});
