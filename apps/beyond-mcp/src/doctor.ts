import type { DoctorReport } from "@cuewire/server-kit";
import type { BeyondReader } from "./reader.js";
import type { Transport } from "./wires.js";

const messageOf = (error: unknown): string => (error as Error).message;

async function examineTcp(report: DoctorReport, reader: BeyondReader): Promise<boolean> {
  try {
    const [, version] = await reader.greet();
    report.ok(`BEYOND ${version?.output[0] ?? "(version not given)"} answers on Talk TCP.`);
    return true;
  } catch (error) {
    const fix = /password/.test(messageOf(error))
      ? "Set PANGOLINT_MCP_BEYOND_TALK_TCP_PASSWORD to TcpTalkServerPassword in BEYOND.INI."
      : "Turn on the Talk TCP server in BEYOND's network settings, and let its port through the Windows firewall.";
    report.fail(messageOf(error), fix);
    return false;
  }
}

async function examineReadback(report: DoctorReport, reader: BeyondReader, transport: Transport): Promise<void> {
  const oscFix = `Point BEYOND's OSC output at this machine, port ${reader.config.osc.port}.`;
  try {
    const { value, via } = await reader.read(transport, "Status.LaserEnabled");
    report.ok(
      `Values read back by ${via === "osc" ? "OSC" : "WriteLn"}. Laser output is ${value === 0 ? "disabled" : "enabled"}.`,
    );
  } catch (error) {
    report.fail(
      `Values cannot be read back. ${messageOf(error)}`,
      transport === "udp" ? `Turn on the Talk UDP server. ${oscFix}` : oscFix,
    );
  }
}

export async function examine(report: DoctorReport, reader: BeyondReader): Promise<void> {
  const { canRead, canWrite } = reader.config;
  if (canWrite) report.ok("Tools may read from BEYOND and write to it.");
  else if (canRead) report.ok("Tools may read from BEYOND. Writing needs PANGOLINT_MCP_RUNTIME_WRITE=enabled.");
  else
    report.warn(
      "Only the offline tools are on.",
      "Set PANGOLINT_MCP_RUNTIME_READ or PANGOLINT_MCP_RUNTIME_WRITE to enabled.",
    );

  const transport = await reader.chooseTransport();
  if (transport === "udp")
    report.warn("Talk UDP is in use, and it confirms nothing.", "Prefer BEYOND's Talk TCP server.");
  if (transport === "udp" || (await examineTcp(report, reader))) await examineReadback(report, reader, transport);
}
