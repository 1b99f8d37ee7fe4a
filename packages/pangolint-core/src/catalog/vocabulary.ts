/** Words that operators use, and the words that BEYOND has for the same thing. */
export const SYNONYMS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "music sound song loud loudness quiet": "audio volume",
    "microphone mic sensitivity": "audio input gain",
    "dim dimmer intensity bright": "brightness",
    "fade ramp tween smooth gradual": "fade animate",
    crossfade: "transition",
    flip: "mirror",
    "big bigger small smaller shrink enlarge resize scale": "size zoom",
    "wide wider width horizontal sideways": "width",
    "tall taller height vertical": "height",
    spin: "roto",
    rotate: "roto angle",
    "backward backwards": "reverse",
    "move shift centre": "position",
    "fast faster slow slower": "speed",
    tempo: "bpm",
    "colour tint": "color",
    "play launch fire begin": "start play",
    "halt kill cancel": "stop",
    "dark panic black": "blackout",
    freeze: "pause",
    "delay pause second minute": "sleep",
    silence: "mute",
    "effect quickfx": "fx",
    "blink flicker": "strobe",
    "label title": "caption name",
    text: "string caption",
    "picture logo graphic": "image",
    "deselect clear": "unselect",
    "pick choose": "select",
    "finish end": "stop exit",
    "close quit": "exit",
    "pc computer": "windows",
    "boot startup": "autostart",
    "smpte ltc timecode": "tc",
    "knob fader controller": "midi",
    "laser scanner": "projector",
    "warp keystone correction": "ugc mesh",
    open: "load",
    back: "previous",
    everything: "all",
    fixture: "fixt",
  }).flatMap(([words, meaning]) => words.split(" ").map((word) => [word, meaning] as const)),
);

export const STOP_WORDS: ReadonlySet<string> = new Set(
  "a an and are as at be by can do for from how i in into is it its make me my of or some that the this to want what when which with".split(
    " ",
  ),
);

/** Live-control commands act on whichever of these is the destination. */
export const CATEGORY_MEANINGS: Readonly<Record<string, string>> = { "live-control": "live control master zone" };

/** What a property is for, where its name does not say. Tested against the path. */
export const PROPERTY_MEANINGS: readonly [path: RegExp, meaning: string][] = [
  [/(?<!UGC|Preview)\.SizeX$/, "width mirror"],
  [/(?<!UGC|Preview)\.SizeY$/, "height mirror"],
  [/\.Pos(ition)?X$/, "left right"],
  [/\.Pos(ition)?Y$/, "up down"],
  [/\.Invert[XY]$/, "mirror"],
  [/\.LaserEnabled$/, "output on off"],
  [/\.Count$/, "many number"],
  [/^WS\./, "cue workspace"],
  [/^Universe\./, "button slider control"],
];
