// Apart from the rest, so that a server can list its tools without loading plans or search.
export { stepSchema } from "./plans/step.js";
export { variableSchema } from "./recipes/variable.js";
