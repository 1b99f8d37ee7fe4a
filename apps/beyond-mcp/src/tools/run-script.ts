import { checkLine, type TalkReply } from "@cuewire/beyond-talk";
import { checkScript, planBatch, type TalkCommand } from "@cuewire/pangolint-core/talk";
import { CallError, type StepResult, succeeded } from "@cuewire/safety-core";
import { writeTool } from "../types.js";
import { scriptText } from "./arguments.js";
import { lintSummary } from "./lint.js";
import { planOptions } from "./planning.js";
import { describeFailure, replyFields, talkStatusOf } from "./talk-fields.js";

const REPLIES_LISTED = 50;
const LINE_END_BYTES = 2;

/** What went out and what BEYOND said, under the names that users of PangoLint know. */
function report(commands: readonly TalkCommand[], steps: readonly StepResult[]): object {
  const sent = commands.filter((_, index) => steps[index] && steps[index].outcome !== "not_sent");
  const lines = sent.flatMap((command) => command.lines);
  const replies = steps.flatMap(({ data }) => (data ? [data as TalkReply] : []));
  const failure = steps.find(({ outcome }) => !succeeded(outcome));
  const rejected = replies.find(({ error }) => error);
  const isAnswered = steps.every(({ outcome }) => outcome === "acknowledged");
  return {
    ok: !failure,
    linesSent: lines.length,
    payloadsSent: sent.length,
    bytesSent: lines.reduce((sum, { text }) => sum + text.length + LINE_END_BYTES, 0),
    error: failure?.error,
    talkStatus: failure ? talkStatusOf(failure.code) : isAnswered ? "ok" : "send-only",
    talkReplies: replies.slice(-REPLIES_LISTED).map(replyFields),
    talkRepliesOmitted: replies.length > REPLIES_LISTED ? replies.length - REPLIES_LISTED : undefined,
    beyondError: rejected && { lineNumber: rejected.lineNumber, ...rejected.error, redacted: rejected.redacted },
  };
}

export const runScript = writeTool({
  name: "runScript",
  description:
    "Sends straight-line PangoScript to a real BEYOND, and stops at its first error. Sends nothing if there is a lint error, an unknown command or control flow (labels, goto, if, waits, triggers). Enabling the laser, files, host and projector set-up, StartCode and PulseEvent need a person's approval. BEYOND's OK means parsed, not done: read back what matters.",
  effect: "critical",
  input: { text: scriptText },
  async plan({ text }, context) {
    const { reader, venue, warn } = context;
    reader.requireWrite();
    const { lint, statements, refusal } = checkScript(text, venue.allow);
    const unsent = {
      ...lintSummary(lint),
      linesSent: 0,
      payloadsSent: 0,
      bytesSent: 0,
      refusedDueToErrors: lint.errorCount > 0,
      refusedDueToAnalysisLimit: refusal?.code === "script_too_large",
    };
    try {
      if (refusal) throw refusal;
      const options = await planOptions(context);
      const { commands, leftOut, warnings } = await planBatch(statements, options);
      for (const line of commands.flatMap(({ lines }) => lines)) checkLine(line.text, `Line ${line.lineNumber}`);
      for (const warning of warnings) warn(warning);
      const preview = { ...unsent, ...(leftOut.length > 0 && { leftOut }) };
      return {
        commands,
        preview,
        conclude: (steps) => ({
          // All that was asked for was output that has just been read as enabled.
          ...(commands.length === 0 && { outcome: "verified" }),
          data: { ...preview, ...reader.target(options.transport), ...report(commands, steps) },
        }),
      };
    } catch (error) {
      const { code, message } = describeFailure(error);
      throw new CallError(code, message, { data: { ok: false, ...unsent, error: message } });
    }
  },
});
