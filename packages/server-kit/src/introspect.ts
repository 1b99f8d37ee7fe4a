// What the release tooling needs to describe a server. No app imports this.
export { sharedSettings } from "./environment.js";
export { SERVERS } from "./family.js";
export { Instance } from "./instance.js";
export { isSecretName } from "./secrets.js";
export { type ListedTool, listTool } from "./tool-listing.js";
