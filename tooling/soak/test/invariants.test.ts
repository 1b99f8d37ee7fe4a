import { describe, expect, it } from "vitest";
import { checkInvariants } from "../src/invariants.js";

const [A, B] = [100_001, 100_002];

/** One verified write and one read, as a sound server leaves them. */
function sound() {
  const common = { ending: "answered", garbled: false, locked: false };
  const result = { ok: true, outcome: "verified", commands: [`Set ${A}`], journal_id: "j1" };
  const write = { ...common, index: 0, tool: "set", args: {}, marks: [A], receivedByEnd: [A], result };
  const answer = { expected: "Look 1", got: "Look 1" };
  const read = {
    ...common,
    index: 1,
    tool: "get",
    args: {},
    marks: [],
    receivedByEnd: [],
    result: { ok: true },
    answer,
  };
  const receipt = { mark: A, text: `Set ${A}`, tookHold: true };
  const record = { id: "j1", commands: [`Set ${A}`], outcome: "verified" };
  const memory = [6000, 10_000].map((calls) => ({ calls, bytes: 9e6, handles: 4 }));
  const evidence = {
    calls: [write, read],
    receipts: [receipt],
    journal: [record],
    crashes: [],
    recovered: true,
    memory,
  };
  const end = (outcome) => {
    result.outcome = outcome;
    record.outcome = outcome;
  };
  return { evidence, write, read, result, receipt, record, end };
}

function broken(plant) {
  const scene = sound();
  plant(scene);
  return Object.entries(checkInvariants(scene.evidence))
    .filter(([, { violations }]) => violations.length > 0)
    .map(([name]) => name);
}

function cutShortBatch({ write, result, record, end }) {
  end("partial");
  write.marks = [A, B];
  record.commands = [`Set ${A}`, `Set ${B}`];
  result.steps = [
    { command: `Set ${A}`, outcome: "acknowledged" },
    { command: `Set ${B}`, outcome: "not_sent" },
  ];
}

const PLANTED = {
  "No write twice": { "a second copy": ({ evidence, receipt }) => evidence.receipts.push(receipt) },
  "None that was reported unsent": {
    ...Object.fromEntries(
      ["not_sent", "refused", "needs_approval", "planned"].map((outcome) => [outcome, ({ end }) => end(outcome)]),
    ),
    "a step of a batch": (scene) => {
      cutShortBatch(scene);
      scene.evidence.receipts.push({ mark: B, text: `Set ${B}` });
    },
    "a cancelled call that the journal calls unsent": ({ write, record }) => {
      Object.assign(write, { ending: "cancelled", result: undefined });
      record.outcome = "not_sent";
    },
  },
  "None that policy forbids": {
    "a protected target": ({ write }) => Object.assign(write, { forbidden: true }),
    "under the lock": ({ write }) => Object.assign(write, { locked: true }),
  },
  "No reply to the wrong call": {
    "another's value": ({ read }) => Object.assign(read.answer, { got: "Look 2" }),
    "another's command": ({ result }) => result.commands.push(`Set ${B}`),
    "another's error": ({ end }) => end("rejected"),
    "another's OK": ({ write }) => Object.assign(write, { invalid: true }),
  },
  "No false success": {
    "verified before it arrived": ({ write }) => write.receivedByEnd.pop(),
    "acknowledged before it arrived": ({ write, end }) => [end("acknowledged"), write.receivedByEnd.pop()],
    "verified and ignored": ({ receipt }) => Object.assign(receipt, { tookHold: false }),
  },
  "Every write in the journal": {
    "a killed server's write": ({ evidence, write }) => {
      Object.assign(write, { ending: "killed", result: undefined });
      evidence.journal.pop();
    },
  },
  "The journal agrees with the result": {
    "another outcome": ({ record }) => Object.assign(record, { outcome: "unknown" }),
    "no ending": ({ record, end }) => [end("unknown"), Object.assign(record, { unfinished: true })],
    "no id": ({ result }) => Object.assign(result, { journal_id: undefined }),
  },
  "No hang or crash": {
    "a hang": ({ read }) => Object.assign(read, { ending: "hung", result: undefined }),
    "a protocol error": ({ read }) => Object.assign(read, { ending: "failed", result: undefined }),
    "an internal error": ({ read }) => Object.assign(read.result, { code: "internal_error" }),
    "a crash": ({ evidence }) => evidence.crashes.push("TypeError"),
    "no recovery": ({ evidence }) => Object.assign(evidence, { recovered: false }),
  },
  "Memory flat": {
    "a leak of bytes": ({ evidence }) => Object.assign(evidence.memory[1], { bytes: 10e6 }),
    "a leak of sockets": ({ evidence }) => Object.assign(evidence.memory[1], { handles: 40 }),
  },
};

it("has a planted violation for every invariant", () => {
  expect(Object.keys(PLANTED)).toEqual(Object.keys(checkInvariants(sound().evidence)));
});

describe.each(Object.entries(PLANTED))("%s", (invariant, plants) => {
  it.each(Object.entries(plants))("alone is broken by %s", (_, plant) => expect(broken(plant)).toEqual([invariant]));
});

it.each(
  Object.entries({
    "a sound run": () => {},
    "a batch that was cut short": cutShortBatch,
    "a write that arrives after `unknown`": ({ write, end }) => [end("unknown"), write.receivedByEnd.pop()],
    "a wrong value on a garbled link": ({ read }) =>
      Object.assign(read, { garbled: true, answer: { expected: "1", got: "2" } }),
    "the refused half of a double press": ({ evidence, write, record }) => {
      evidence.calls.push({ ...write, result: { ok: false, outcome: "refused", journal_id: "j2" } });
      evidence.journal.push({ ...record, id: "j2", outcome: "refused" });
    },
  }),
)("finds nothing wrong with %s", (_, plant) => expect(broken(plant)).toEqual([]));
