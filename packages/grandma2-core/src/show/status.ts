import type { Reader } from "../connection/reader.js";
import { orNone } from "./objects.js";

/** What the system variables say. One that the console did not list is left out. */
export interface DeskStatus {
  show?: string;
  user?: string;
  user_profile?: string;
  rights?: string;
  version?: string;
  host_name?: string;
  host_type?: string;
  session?: string;
  fader_page?: number;
  button_page?: number;
  /** As `page.executor`. */
  selected_executor?: string;
  /** Of the selected executor, and null while that is off. No other executor's cue can be read. */
  selected_cue?: string | null;
  selected_fixtures?: number;
}

export async function readStatus(reader: Reader): Promise<DeskStatus> {
  const values = new Map((await reader.variables()).map(({ name, value }) => [name, value]));
  const count = (name: string): number | undefined =>
    /^\d+$/.test(values.get(name) ?? "") ? Number(values.get(name)) : undefined;
  const cue = values.get("SELECTEDEXECCUE");
  const status: DeskStatus = {
    show: values.get("SHOWFILE"),
    user: values.get("USER"),
    user_profile: values.get("USERPROFILE"),
    rights: values.get("USERRIGHTS"),
    version: values.get("VERSION"),
    host_name: values.get("HOSTNAME"),
    host_type: values.get("HOSTSUBTYPE"),
    session: values.get("HOSTSTATUS"),
    fader_page: count("FADERPAGE"),
    button_page: count("BUTTONPAGE"),
    selected_executor: /^\d+\.(\d+\.\d+)$/.exec(values.get("SELECTEDEXEC") ?? "")?.[1],
    selected_cue: cue?.toUpperCase() === "NONE" ? null : cue,
    selected_fixtures: count("SELECTEDFIXTURESCOUNT"),
  };
  return Object.fromEntries(Object.entries(status).filter(([, value]) => value !== undefined));
}

/** In percent, or undefined when the console does not show it: the layout of this list has never been captured. */
export async function readGrandMaster(reader: Reader): Promise<number | undefined> {
  const { rows = [], lines = [] } = await reader.read("List SpecialMaster 2.1");
  const text = [...rows.flatMap((row) => Object.values(row.fields)), ...lines].join(" ");
  const percent = /(?<![\d.])(\d{1,3}(?:\.\d{1,3})?) ?%/.exec(text)?.[1];
  return percent === undefined ? undefined : Number(percent);
}

export interface ConsoleUser {
  id: string;
  name: string;
  rights?: string | undefined;
  profile?: string | undefined;
  logged_in?: string | undefined;
}

export async function readUsers(reader: Reader): Promise<ConsoleUser[]> {
  return (await reader.list("User")).map(({ id, fields }) => ({
    id,
    name: fields.Name ?? "",
    rights: fields.Rights,
    profile: fields.UserProfile,
    logged_in: fields.LoggedIn,
  }));
}

/** The users, as far as the console lists them, and a warning if `user` shares a programmer with someone, or may. */
export async function readLogins(
  reader: Reader,
  user: string,
): Promise<{ users: ConsoleUser[]; warning: string | undefined }> {
  const users = await orNone(readUsers(reader));
  return { users, warning: sharedLoginWarning(user, users) };
}

function sharedLoginWarning(user: string, users: readonly ConsoleUser[]): string | undefined {
  const ours = users.find(({ name }) => name.toLowerCase() === user.toLowerCase());
  const consequence = "shares their programmer and selection, so a clear or a store here takes their values too";
  if (Number(ours?.logged_in) > 1) return `Someone else is also logged in as "${user}". This login ${consequence}.`;
  const sharer = users.find(
    (other) => other !== ours && Number(other.logged_in) > 0 && other.profile === ours?.profile,
  );
  if (sharer && ours?.profile) {
    return `"${sharer.name}" is logged in with the same user profile (${ours.profile}). This login probably ${consequence}.`;
  }
  if (user.toLowerCase() !== "administrator" && Number(ours?.logged_in) === 1) return undefined;
  return `If the operator also works as "${user}", this login ${consequence}.`;
}
