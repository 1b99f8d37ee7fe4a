import envPaths from "env-paths";

/** The platform's usual place for Cuewire's lock, approvals, journal and saved things. */
export const defaultHome = (): string => envPaths("cuewire", { suffix: "" }).data;
