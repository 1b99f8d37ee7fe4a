export { freeUdpPort } from "../free-port.js";
export type { ZerosBehaviour } from "./behaviour.js";
export type { ZerosState } from "./desk.js";
export type { ZerosPlaybackState } from "./playback.js";
export { ZEROS_DEMO_CUE_SHEET, type ZerosCue, type ZerosShow } from "./show.js";
export { startZerosSimulator, type ZerosEvent, type ZerosSimulator, type ZerosSimulatorOptions } from "./simulator.js";
