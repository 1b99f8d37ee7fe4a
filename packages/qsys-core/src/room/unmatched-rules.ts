import type { VenueSection } from "@cuewire/safety-core";
import { covers, type QsysVenueKeys } from "../venue.js";
import { controlsOf, type RoomContext, surveyRoom } from "./survey.js";

/** The venue's guarding rules that fit no visible control. Paging zones are not controls, and are left out. */
export async function unmatchedRules(
  reader: RoomContext["reader"],
  venue: VenueSection<QsysVenueKeys>,
): Promise<string[]> {
  const rules = new Set([...venue.protect, ...venue.ask, ...Object.keys(venue.max_gain_db ?? {})]);
  const patterns = [...rules].filter((pattern) => !/^paging(\/|$)/i.test(pattern));
  if (patterns.length === 0) return [];
  const controls = controlsOf(await surveyRoom({ reader, namedControls: [...venue.named_controls, ...patterns] }));
  return patterns.filter((pattern) => !controls.some((control) => covers(pattern, control)));
}
