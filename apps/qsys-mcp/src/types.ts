import type { CoreReader, QsysCommand, QsysVenueKeys } from "@cuewire/qsys-core";

export interface Qsys {
  reader: CoreReader;
  command: QsysCommand;
  venue: QsysVenueKeys;
}
