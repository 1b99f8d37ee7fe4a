export { freeUdpPort } from "../free-port.js";
export type { Faults } from "../tcp-host.js";
export type { BeyondQuirks } from "./quirks.js";
export { type BeyondSimulator, type BeyondSimulatorOptions, startBeyondSimulator } from "./simulator.js";
