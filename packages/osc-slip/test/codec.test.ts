import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeOsc, encodeOsc, type OscArgument, OscError, type OscMessage } from "../src/index.js";

const hex = (text: string) => Buffer.from(text.replaceAll(" ", ""), "hex");
const GO = "2f7a6572 6f732f63 75652f67 6f2f312f 35000000 2c000000";
const BUNDLE = "2362756e 646c6500 00000000 00000001";

// The first two are the examples of the OSC 1.0 specification (Matt Wright and contributors, CC BY 4.0).
const vectors: [Required<OscMessage>, string][] = [
  [
    { address: "/oscillator/4/frequency", args: [{ type: "f", value: 440 }] },
    "2f6f7363 696c6c61 746f722f 342f6672 65717565 6e637900 2c660000 43dc0000",
  ],
  [
    {
      address: "/foo",
      args: [
        { type: "i", value: 1000 },
        { type: "i", value: -1 },
        { type: "s", value: "hello" },
        { type: "f", value: Math.fround(1.234) },
        { type: "f", value: Math.fround(5.678) },
      ],
    },
    "2f666f6f 00000000 2c696973 66660000 000003e8 ffffffff 68656c6c 6f000000 3f9df3b6 40b5b22d",
  ],
  [{ address: "/a", args: [{ type: "s", value: "OSC" }] }, "2f610000 2c730000 4f534300"],
  [{ address: "/a", args: [{ type: "s", value: "data" }] }, "2f610000 2c730000 64617461 00000000"],
  [{ address: "/zeros/cue/go/1/5", args: [] }, GO],
];

describe("the codec", () => {
  it.each(vectors)("matches the vector for %o", (message, bytes) => {
    expect(encodeOsc(message)).toEqual(hex(bytes));
    expect(decodeOsc(hex(bytes))).toEqual([message]);
  });

  it.each(["", "go", "/", "/a/", "/a//b", "/a b", "/a*", "/a?", "/[a]", "/{a,b}", "/#", "/é", "/a\0", "/a\n"])(
    "refuses the address %j",
    (address) => expect(() => encodeOsc({ address })).toThrow(/is not an OSC address/),
  );

  it.each([
    { type: "i", value: 1.5 },
    { type: "i", value: 2 ** 31 },
    { type: "h", value: 2n ** 63n },
    { type: "f", value: 1e39 },
    { type: "d", value: Number.NaN },
    { type: "s", value: "a\0b" },
    { type: "b", value: new Uint8Array(70_000) },
    5,
  ])("refuses an argument that would not arrive as given (%#)", (argument) => {
    expect(() => encodeOsc({ address: "/a", args: [argument as OscArgument] })).toThrow(OscError);
  });

  it("opens nested bundles in order, and takes a message with no type tags", () => {
    expect(decodeOsc(hex(`${BUNDLE} 0000002c ${BUNDLE} 00000018 ${GO} 00000004 2f610000`))).toEqual([
      { address: "/zeros/cue/go/1/5", args: [] },
      { address: "/a", args: [] },
    ]);
  });

  it.each([
    ["nothing", ""],
    ["an unterminated address", "2f616161"],
    ["no leading slash", "61000000 2c000000"],
    ["tags without a comma", "2f610000 69000000 00000001"],
    ["a missing argument", "2f610000 2c690000"],
    ["a ragged length", "2f610000 2c000000 00"],
    ["an unknown tag", "2f610000 2c7a0000"],
    ["a blob past the end", "2f610000 2c620000 00000040 00000000"],
    ["non-zero padding", "2f610001 2c000000"],
    ["surplus after no arguments", "2f610000 2c000000 00000000"],
    ["surplus after an argument", "2f610000 2c690000 00000001 00000002"],
    ["an element past its bundle", `${BUNDLE} 00000040 2f610000`],
    ["a bad element in a bundle", `${BUNDLE} 00000018 ${GO} 00000004 61000000`],
  ])("refuses %s", (_, bytes) => expect(() => decodeOsc(hex(bytes))).toThrow(OscError));

  it("returns what it encoded", () => {
    const argument = fc.oneof(
      fc.record({ type: fc.constant("i"), value: fc.integer() }),
      fc.record({ type: fc.constant("f"), value: fc.float({ noNaN: true, noDefaultInfinity: true }) }),
      fc.record({ type: fc.constant("s"), value: fc.constantFrom("", "bang", "data", "Bühne💡") }),
      fc.record({ type: fc.constant("b"), value: fc.uint8Array() }),
      fc.constantFrom({ type: "T", value: true }, { type: "N", value: null }, { type: "h", value: -5n }),
    ) as fc.Arbitrary<OscArgument>;
    fc.assert(
      fc.property(fc.array(argument), (args) => {
        expect(decodeOsc(encodeOsc({ address: "/a", args }))).toEqual([{ address: "/a", args }]);
      }),
      { seed: 1 },
    );
  });

  it("meets damaged packets with messages or an OscError", () => {
    const whole = hex(`${BUNDLE} 00000028 ${vectors[1]?.[1]}`);
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 4 }), (damage) => {
        const packet = Buffer.from(whole);
        for (const [at, byte] of damage) packet[at] = byte;
        try {
          return decodeOsc(packet).every(({ address }) => address.startsWith("/"));
        } catch (error) {
          return error instanceof OscError;
        }
      }),
      { seed: 2, numRuns: 1000 },
    );
  });
});

it("sends any text as that very address, with nothing that could match another, or refuses it", () => {
  let sent = 0;
  const piece = fc.oneof(fc.constantFrom(..."//ab1.-_*?[]{},# \0\né"), fc.constantFrom("go", "/5"));
  const property = fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
    const address = `/${pieces.join("")}`;
    if (!/^(\/[\w.-]+)+$/.test(address)) return void expect(() => encodeOsc({ address })).toThrow(OscError);
    sent++;
    expect(decodeOsc(encodeOsc({ address }))).toEqual([{ address, args: [] }]);
  });
  fc.assert(property, { seed: 8830, numRuns: 2000 });
  expect(sent).toBeGreaterThan(100);
});
