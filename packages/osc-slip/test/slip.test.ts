import { createRequire } from "node:module";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { encodeSlip, SlipDecoder, type SlipFault } from "../src/index.js";

const reference = createRequire(import.meta.url)("slip");
const bytes = fc.array(fc.oneof(fc.constantFrom(0xc0, 0xdb, 0xdc, 0xdd), fc.nat(255)), { minLength: 1, maxLength: 30 });
const packet = bytes.map((values) => Buffer.from(values));
const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });

function decodeInChunks(stream: Buffer, chunkSizes: number[]) {
  const decoder = new SlipDecoder({ maxFrameBytes: 30 });
  const frames: Buffer[] = [];
  for (let start = 0, turn = 0; start < stream.length; turn++) {
    const end = start + (chunkSizes[turn % chunkSizes.length] ?? 1);
    frames.push(...decoder.push(stream.subarray(start, end)));
    start = end;
  }
  return frames;
}

describe("SLIP", () => {
  it("escapes, with END at both ends", () => {
    expect(encodeSlip(Buffer.from("01c0db02", "hex")).toString("hex")).toBe("c001dbdcdbdd02c0");
  });

  it("encodes as the slip package does", () => {
    fc.assert(
      fc.property(packet, (data) => encodeSlip(data).equals(reference.encode(new Uint8Array(data)))),
      { seed: 1 },
    );
  });

  it("reads both forms under any chunking", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(packet, fc.boolean())), sizes, (packets, chunkSizes) => {
        const stream = Buffer.concat(packets.map(([data, single]) => encodeSlip(data).subarray(single ? 1 : 0)));
        expect(decodeInChunks(stream, chunkSizes)).toEqual(packets.map(([data]) => data));
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it("reads the next frame after any rubbish", () => {
    fc.assert(
      fc.property(fc.array(packet), packet, sizes, (rubbish, data, chunkSizes) => {
        expect(decodeInChunks(Buffer.concat([...rubbish, encodeSlip(data)]), chunkSizes).at(-1)).toEqual(data);
      }),
      { seed: 3, numRuns: 300 },
    );
  });

  it.each([
    ["01db0102c0", "bad_escape"],
    ["01dbc0", "bad_escape"],
    ["0102030405060708090ac0", "frame_too_large"],
  ])("drops %s whole and reports it once", (bad, fault) => {
    const faults: SlipFault[] = [];
    const decoder = new SlipDecoder({ maxFrameBytes: 4, onFault: (found) => faults.push(found) });
    expect(decoder.push(Buffer.from(`${bad}0a0b0c0dc0`, "hex"))).toEqual([Buffer.from("0a0b0c0d", "hex")]);
    expect(faults).toEqual([fault]);
  });
});
