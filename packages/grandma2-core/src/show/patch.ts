import type { Reader } from "../connection/reader.js";
import type { Row } from "../replies/reply.js";

export interface FixtureType {
  id: number;
  name: string;
  manufacturer: string;
  mode: string;
  /** DMX addresses taken by one fixture. */
  footprint: number | null;
  instances: number | null;
  /** How many fixtures are of this type. */
  used: number | null;
}

export interface Fixture {
  /** The fixture id, or else the channel id. */
  id: string;
  name: string;
  fixture_id: number | null;
  channel_id: number | null;
  type_id: number | null;
  type: string;
  /** The console's own text. */
  patch: string;
  /** Both null when it is not patched. */
  universe: number | null;
  address: number | null;
  footprint: number | null;
}

const whole = (cell: string | undefined): number | null => (/^\d+$/.test(cell ?? "") ? Number(cell) : null);

export async function readFixtureTypes(reader: Reader): Promise<FixtureType[]> {
  return (await reader.listAt("10.3")).map(({ id, fields }) => ({
    id: Number(id),
    name: fields.LongName ?? "",
    manufacturer: fields.Manufacturer ?? "",
    mode: fields.Mode ?? "",
    footprint: whole(fields.DMXFootprint),
    instances: whole(fields.Instances),
    used: whole(fields.Used),
  }));
}

export interface Patch {
  fixtures: Fixture[];
  types: FixtureType[];
}

export const OTHER_ADDRESSES =
  "Each fixture was taken to be one block from its listed address. A multipatch or a second DMX break is not in that list.";

/** Every fixture and channel, with its address and footprint. */
export const readPatch = async (reader: Reader): Promise<Fixture[]> => (await readPatchWithTypes(reader)).fixtures;

export async function readPatchWithTypes(reader: Reader): Promise<Patch> {
  const types = await readFixtureTypes(reader);
  const footprints = new Map(types.map((type) => [type.id, type.footprint]));
  const fixtures = (await reader.list("Fixture")).map((row) => fixtureOf(row, footprints));
  // A dimmer often has only a channel id.
  const channels = (await reader.list("Channel")).map((row) => fixtureOf(row, footprints));
  const listed = new Set(fixtures.map(identity));
  return { fixtures: [...fixtures, ...channels.filter((channel) => !listed.has(identity(channel)))], types };
}

const identity = (fixture: Fixture): string => `${fixture.fixture_id}/${fixture.channel_id}`;

export const fixtureLabel = (fixture: Fixture): string =>
  `${fixture.fixture_id === null ? "Channel" : "Fixture"} ${fixture.id}`;

function fixtureOf({ id, fields }: Row, footprints: ReadonlyMap<number, number | null>): Fixture {
  const [, typeId, type = fields.FixtureType ?? ""] = /^(\d+) (.*)$/.exec(fields.FixtureType ?? "") ?? [];
  const [, universe, address] = /^(\d+)\.(\d+)/.exec(fields.Patch ?? "") ?? [];
  // An id of 0 is no id.
  const fixtureId = whole(fields.FixId) || null;
  const channelId = whole(fields.ChaId) || null;
  return {
    id: String(fixtureId ?? channelId ?? id),
    name: fields.Name ?? "",
    fixture_id: fixtureId,
    channel_id: channelId,
    type_id: whole(typeId),
    type,
    patch: fields.Patch ?? "",
    universe: whole(universe),
    address: whole(address),
    footprint: footprints.get(Number(typeId)) ?? null,
  };
}
