import { explainRule, fix, type LintResult, lint, listRules } from "@cuewire/pangolint-core";
import { CallError } from "@cuewire/safety-core";
import { page, paging } from "@cuewire/server-kit";
import * as z from "zod";
import { readTool } from "../types.js";
import { count, scriptText, shortText } from "./arguments.js";

const LISTED = 20;

const target = z
  .enum(["editor", "talk"])
  .optional()
  .describe("Where it will run: BEYOND's editor (default), or talk for runScript.");

/** The counts, and as many diagnostics as leave room for the rest of a result, errors before the others. */
export function lintSummary({ diagnostics, ...counts }: LintResult): object {
  if (diagnostics.length <= LISTED) return { diagnostics, ...counts };
  const errorsFirst = diagnostics.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  return { diagnostics: errorsFirst.slice(0, LISTED), diagnosticsOmitted: diagnostics.length - LISTED, ...counts };
}

export const lintScript = readTool({
  name: "lintScript",
  description:
    "Checks PangoScript offline. An error is something BEYOND is known to reject, or a near miss of a known name. line counts from 1 and start from 0.",
  input: { text: scriptText, target, ...paging },
  run({ text, target, ...request }) {
    const { diagnostics, ...counts } = lint(text, { target });
    return page(diagnostics, request, (items) => ({ diagnostics: items, ...counts }));
  },
});

export const fixScript = readTool({
  name: "fixScript",
  description:
    "Applies the linter's safe fixes offline. Returns the new text, what was fixed and what remains. A long text comes in pages, to be joined.",
  input: { text: scriptText, target, offset: count("Pieces of text to skip: the last next_offset.") },
  run({ text, target, offset }) {
    const fixed = fix(text, { target });
    // Whole lines, except that one too long for a page is cut into pieces.
    const pieces = fixed.text.match(/[^\n]{0,1000}\n|[^\n]{1,1000}/gu) ?? [];
    const applied = fixed.applied.slice(0, LISTED).map(({ line, code, message }) => ({ line, code, message }));
    const summary = {
      changed: fixed.text !== text,
      appliedCount: fixed.applied.length,
      applied,
      ...lintSummary(fixed.remaining),
    };
    return page(pieces, { offset }, (items) => ({ text: items.join(""), ...summary }));
  },
});

export const explainDiagnostic = readTool({
  name: "explainDiagnostic",
  description: "Explains a lint code, with an example, as Markdown.",
  input: { code: shortText("Such as unknown-command.") },
  run(args) {
    const code = args.code.toLowerCase();
    const markdown = explainRule(code);
    if (markdown) return { code, markdown };
    throw new CallError("not_found", `There is no diagnostic ${code}.`, {
      data: { codes: listRules().map((rule) => rule.code) },
    });
  },
});
