import { CallError } from "@cuewire/safety-core";

const TERM = /^(!?)(?:(\*)|(\d+)(?:-(\d+))?)$/;
const SYNTAX = 'Give numbers, ranges and "*", with "!" to leave some out, such as "1-8 !3".';

/**
 * The channels among `available` that a selector such as `1-8 !3` picks, in order. What is left out stays out wherever
 * it stands. `kind` is the word for a channel in errors.
 */
export function selectChannels(selector: string, available: readonly number[], kind: string): number[] {
  const invalid = (problem: string): CallError =>
    new CallError("invalid_selector", `The ${kind}s "${selector}" ${problem}`);
  const terms = selector
    .replace(/\s+/g, " ")
    .replace(/ ?[-–] ?/g, "-")
    .replaceAll("! ", "!")
    .split(/[ ,]/)
    .filter(Boolean);
  const exists = new Set(available);
  const ranges = terms.map((term) => {
    const [matched, leavesOut, all, from, to = from] = TERM.exec(term) ?? [];
    if (!matched) throw invalid(`cannot be read at "${term}". ${SYNTAX}`);
    const [first, last] = all ? [0, Number.POSITIVE_INFINITY] : [Number(from), Number(to)];
    if (last < first) throw invalid(`run backwards at "${term}". Put the lower number first.`);
    const absent = all ? undefined : [first, last].find((channel) => !exists.has(channel));
    if (absent !== undefined) {
      const has = available.length > 0 ? `${kind}s ${selectorOf(available)}` : `no ${kind}s`;
      throw new CallError("channel_out_of_range", `There is no ${kind} ${absent}: this mixer has ${has}.`);
    }
    return { first, last, leavesOut: leavesOut === "!" };
  });
  const chosen = available.filter((channel) => {
    const holding = ranges.filter(({ first, last }) => channel >= first && channel <= last);
    return holding.length > 0 && !holding.some(({ leavesOut }) => leavesOut);
  });
  if (chosen.length > 0) return chosen;
  throw invalid(available.length > 0 ? `pick nothing. ${SYNTAX}` : `pick nothing: this mixer has no ${kind}s.`);
}

/** Spells ordered channels with numbers and ranges alone, which every Core reads the same way. */
export function selectorOf(channels: readonly number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const channel of channels) {
    const run = runs.at(-1);
    if (run?.[1] === channel - 1) run[1] = channel;
    else runs.push([channel, channel]);
  }
  return runs.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`)).join(" ");
}
