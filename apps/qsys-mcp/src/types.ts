import type { CoreReader, QsysCommand, QsysVenueKeys } from "@cuewire/qsys-core";
import type { CliContext } from "@cuewire/server-kit";
import type { settings } from "./settings.js";

export interface Qsys {
  reader: CoreReader;
  command: QsysCommand;
  venue: QsysVenueKeys;
}

export type DoctorContext = CliContext<Qsys, typeof settings>;
