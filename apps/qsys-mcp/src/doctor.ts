import { SCRIPT_ACCESS_FIX } from "@cuewire/qsys-core";
import type { CliContext, DoctorReport } from "@cuewire/server-kit";
import type { settings } from "./settings.js";
import type { Qsys } from "./types.js";

type Context = CliContext<Qsys, typeof settings>;

async function checkCore(report: DoctorReport, { tool: { reader, venue } }: Context): Promise<void> {
  const { Platform = "Core", State, DesignName, Status, IsRedundant } = await reader.read("StatusGet", {});
  const { kind, address } = await reader.identity();
  report.ok(
    `${Platform} (${kind}) at ${address} runs "${DesignName}"${IsRedundant ? " as one of a redundant pair" : ""}.`,
  );
  if (State !== "Active") {
    report.fail(
      `The Core's state is ${State}.`,
      "Point QSYS_HOST at the active Core, or set QSYS_BACKUP_HOST as well.",
    );
    return;
  }
  if (Status && Status.Code !== 0) report.warn(`The Core reports: ${Status.String}.`, "Run `call qsys_diagnose`.");
  const components = await reader.components();
  if (components.length > 0) report.ok(`${components.length} components are visible.`);
  else report.warn("No component is visible; only Named Controls will work.", SCRIPT_ACCESS_FIX);
  const { found, missing } = await reader.existingNamed(venue.named_controls);
  if (found.length > 0) report.ok(`${found.length} of the venue's named_controls answer.`);
  if (missing.length > 0)
    report.warn(
      `The design has no Named Control ${missing.join(", ")}.`,
      "Correct named_controls in the venue file; names are case-sensitive.",
    );
}

export async function runDoctor(report: DoctorReport, context: Context): Promise<void> {
  if (context.settings.QSYS_HOST === undefined) {
    report.fail("No Core was checked, because QSYS_HOST is not set.", "Set QSYS_HOST to the Core's address.");
    return;
  }
  try {
    await checkCore(report, context);
  } catch (error) {
    const isLinkFault = error instanceof Error && "fate" in error;
    const fix =
      "A Core takes connections only while it runs a design; for the emulator, press F6 in Designer. Check QSYS_HOST and that TCP port 1710 is open.";
    report.fail((error as Error).message, isLinkFault ? fix : undefined);
  }
}
