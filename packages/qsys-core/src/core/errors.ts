import { QRC_ERROR, QrcError } from "@cuewire/qrc";
import { CallError } from "@cuewire/safety-core";
import { distance } from "fastest-levenshtein";

const SUGGESTIONS = 5;
const COMPARED_CHARS = 100;

export const SCRIPT_ACCESS_FIX =
  "QRC sees a component only when its Script Access property is External or All in Designer; the default is None.";

const EXPLANATIONS: Readonly<Record<number, [code: string, fix: string]>> = {
  [QRC_ERROR.standby]: [
    "core_on_standby",
    "This Core is on standby. A takeover needs up to about 10 s. Otherwise use the active Core, or have the operator set QSYS_BACKUP_HOST to follow the pair.",
  ],
  [QRC_ERROR.logonRequired]: [
    "logon_required",
    "This Core needs a user and PIN from Q-SYS Administrator, and none was given or they were wrong. Have the operator set QSYS_HOST, QSYS_USER and QSYS_PASSWORD.",
  ],
  [QRC_ERROR.tooManyChangeGroups]: [
    "too_many_change_groups",
    "A connection has at most four change groups. Destroy one, or use qsys_watch, which needs none of them.",
  ],
  [QRC_ERROR.unknownChangeGroup]: ["unknown_change_group", "Create it with qsys_create_change_group."],
  [QRC_ERROR.unknownComponent]: ["unknown_component", SCRIPT_ACCESS_FIX],
  [QRC_ERROR.unknownControl]: ["unknown_control", "Look for it with qsys_find_controls."],
  [QRC_ERROR.channelOutOfRange]: ["channel_out_of_range", "See the mixer's size with qsys_get_mixer."],
  [QRC_ERROR.missingFile]: ["missing_file", "The file must be in the Core's Messages folder."],
  [QRC_ERROR.unknownMethod]: ["unsupported_method", "This Core or design does not offer it; paging needs a PA Router."],
};

/** Gives a Core's refusal a stable code and its fix. Any other error passes through. */
export function explain(error: unknown): unknown {
  if (!(error instanceof QrcError)) return error;
  const fallback = error.method === "Logon" ? EXPLANATIONS[QRC_ERROR.logonRequired] : undefined;
  const [code, fix] = EXPLANATIONS[error.code] ?? fallback ?? ["core_refused", ""];
  const message = `The Core refused ${error.method}: ${error.message} (QRC error ${error.code}). ${fix}`.trim();
  const unavailable = code === "core_on_standby" || code === "logon_required";
  return new CallError(code, message, { data: { qrc_code: error.code }, unavailable, cause: error });
}

export const hasCode = (error: unknown, code: string): boolean => error instanceof CallError && error.code === code;

export function nearestNames(wanted: string, names: Iterable<string>): string[] {
  const lower = wanted.slice(0, COMPARED_CHARS).toLowerCase();
  return [...names]
    .map((name) => {
      const candidate = name.slice(0, COMPARED_CHARS).toLowerCase();
      const edits = distance(lower, candidate);
      return { name, cost: candidate.includes(lower) ? Math.min(edits, 2) : edits };
    })
    .filter(({ cost }) => cost <= Math.max(2, lower.length / 2))
    .sort((first, second) => first.cost - second.cost)
    .slice(0, SUGGESTIONS)
    .map(({ name }) => name);
}

export function notFound(code: string, problem: string, nearest: string[], fix: string, qrcCode?: number): CallError {
  const suggestion = nearest.length > 0 ? ` The nearest names: ${nearest.map((name) => `"${name}"`).join(", ")}.` : "";
  return new CallError(code, `${problem}${suggestion} ${fix}`.trim(), { data: { nearest, qrc_code: qrcCode } });
}
