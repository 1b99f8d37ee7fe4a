import { fix } from "./fix.js";
import { RULES } from "./rules/index.js";
import type { RuleInfo } from "./types.js";

export function listRules(): RuleInfo[] {
  return RULES.map(({ code, severity, summary, explanation, example, fixable, optIn }) => ({
    code,
    severity,
    summary,
    explanation,
    example,
    fixable: fixable === true,
    enabledByDefault: !optIn,
  }));
}

/** A rule's page, in Markdown. */
export function explainRule(code: string): string | undefined {
  const rule = listRules().find((each) => each.code === code.trim().toLowerCase());
  if (!rule) return undefined;
  const block = (text: string): string => `\`\`\`pangoscript\n${text}\n\`\`\``;
  const fixed = fix(rule.example).text;
  return [
    `## ${rule.code}`,
    `${rule.summary} Level: ${rule.severity}${rule.enabledByDefault ? "" : ", off unless enabled"}.`,
    rule.explanation,
    block(rule.example),
    ...(fixed === rule.example ? [] : ["After the fix:", block(fixed)]),
  ].join("\n\n");
}
