import { addFixtureType, newShow } from "./new-show.js";
import { make, pool, put, type Show } from "./show.js";

const RGB = ["COLORRGB1", "COLORRGB2", "COLORRGB3"];

const RIG = [
  { layer: "Front", type: "Dimmer", mode: "00", first: 1, count: 8, universe: 1, attributes: ["DIM"] },
  {
    layer: "Par",
    type: "LED Par",
    mode: "5CH",
    first: 101,
    count: 8,
    universe: 2,
    attributes: ["DIM", ...RGB, "SHUTTER"],
  },
  {
    layer: "Wash",
    type: "Moving Wash",
    mode: "10CH",
    first: 201,
    count: 4,
    universe: 3,
    attributes: ["PAN", "PAN", "TILT", "TILT", "DIM", ...RGB, "ZOOM", "SHUTTER"],
  },
  {
    layer: "Spot",
    type: "Moving Spot",
    mode: "12CH",
    first: 301,
    count: 4,
    universe: 4,
    attributes: ["PAN", "PAN", "TILT", "TILT", "DIM", "COLOR1", "GOBO1", "PRISMA1", "IRIS", "FOCUS", "ZOOM", "SHUTTER"],
  },
];

export const patchText = (universe: number, address: number): string =>
  `${universe}.${String(address).padStart(3, "0")}`;

/** A show with a small rig patched and nothing programmed. */
export function patchedShow(name: string): Show {
  const show = newShow(name);
  RIG.forEach(({ layer, type, mode, first, count, universe, attributes }, position) => {
    const { index } = addFixtureType(show, type, "Generic", mode, attributes);
    const children = Array.from({ length: count }, (_, n) => {
      const id = String(first + n);
      const Patch = patchText(universe, 1 + n * attributes.length);
      const properties = { FixId: id, ChaId: id, FixtureType: String(index), Patch };
      return make("Fixture", n + 1, { name: `${layer} ${n + 1}`, properties });
    });
    put(pool(show, "Layer"), make("Layer", position + 2, { name: layer, children }));
  });
  return show;
}

const colour = (slot: number, name: string, levels: readonly number[]): string[] => [
  "Group 2 + 3",
  ...RGB.map((attribute, position) => `Attribute "${attribute}" At ${levels[position]}`),
  `Store Preset 4.${slot} "${name}" ; ClearAll`,
];

/** What an operator typed to make the demo show from the patched one. */
export const DEMO_PROGRAMMING: readonly string[] = [
  'Fixture 1 Thru 8 ; Store Group 1 "Front" ; ClearAll',
  'Fixture 101 Thru 108 ; Store Group 2 "Pars" ; ClearAll',
  'Fixture 201 Thru 204 ; Store Group 3 "Washes" ; ClearAll',
  'Fixture 301 Thru 304 ; Store Group 4 "Spots" ; ClearAll',
  'Group 1 Thru 4 At 100 ; Store Preset 1.1 "Full" ; ClearAll',
  'Group 3 + 4 ; Attribute "PAN" At 0 ; Attribute "TILT" At 45 ; Store Preset 2.1 "Centre" ; ClearAll',
  ...colour(1, "White", [100, 100, 100]),
  ...colour(2, "Red", [100, 0, 0]),
  ...colour(3, "Blue", [0, 0, 100]),
  'Group 1 At 30 ; Store Sequence 1 Cue 1 "Preshow" Fade 3 ; ClearAll',
  'Group 1 + 2 At 100 ; Group 2 At Preset 4.1 ; Store Sequence 1 Cue 2 "Opening" Fade 5 ; ClearAll',
  'Group 3 At 80 ; At Preset 4.3 ; At Preset 2.1 ; Store Sequence 1 Cue 3 "Night" Fade 8 ; ClearAll',
  'Group 1 Thru 4 At 0 ; Store Sequence 1 Cue 4 "End" Fade 2 ; ClearAll',
  "Group 2 At Preset 4.2 ; Store Sequence 2 Cue 1 ; At Preset 4.3 ; Store Sequence 2 Cue 2 ; ClearAll",
  'Label Sequence 1 "Main" ; Label Sequence 2 "Colour chase"',
  "Assign Sequence 1 At Executor 1.1 ; Assign Sequence 2 At Executor 1.2 ; Assign Group 1 At Executor 1.3",
  'Assign Executor 1.2 /chaser=on ; Assign Sequence 1 Cue 4 /cmd="Off Executor 1.2"',
  'Store Macro 1 "Reset" ; Store Macro 1.1.1 ; Store Macro 1.1.2',
  'Assign Macro 1.1.1 /cmd="Off Executor 1.2" ; Assign Macro 1.1.2 /cmd="ClearAll"',
  "Assign Macro 1 At Executor 1.101",
  'Store Effect 1 "Dim sine" ; Store Timecode 1 "Walk in" ; Store View 1 "Playback"',
];
