import { fail } from "../errors.js";
import type { Statement } from "../syntax.js";
import { assignVerbs } from "./assign.js";
import { editVerbs } from "./edit.js";
import { fileVerbs } from "./files.js";
import { noFunction } from "./no-function.js";
import { playbackVerbs } from "./playback.js";
import { programmerVerbs } from "./programmer.js";
import { readVerbs } from "./read.js";
import { storeVerbs } from "./store.js";
import { systemVerbs } from "./system.js";
import { variableVerbs } from "./variables.js";
import { anyone, type Verb, type Verbs } from "./verb.js";

const VERBS: Verbs = {
  ...readVerbs,
  ...variableVerbs,
  ...programmerVerbs,
  ...playbackVerbs,
  ...storeVerbs,
  ...assignVerbs,
  ...editVerbs,
  ...fileVerbs,
  ...systemVerbs,
  "": anyone(noFunction),
};

export const verbFor = ({ verb }: Statement): Verb => VERBS[verb] ?? fail(1);
