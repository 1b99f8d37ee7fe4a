import { consoleError, popupOpen } from "../connection/errors.js";
import type { Reader } from "../connection/reader.js";

const EXTENSION = /\.show(?:\.gz)?\b/i;

/**
 * The names of the shows on the selected drive. No capture shows this list, so it is read as a table, as file names,
 * or as one name a line. A name that is missed can only stop a show from being loaded.
 */
export async function readShowFiles(reader: Reader): Promise<string[]> {
  const reply = await reader.read("ListShows");
  if (reply.popup) throw popupOpen(reply.popup);
  if (reply.error) throw consoleError(reply);
  const { rows = [], lines = [] } = reply;
  const named = rows.flatMap(({ fields }) => Object.entries(fields).find(([title]) => /name/i.test(title))?.[1] ?? []);
  const files = lines.filter((line) => EXTENSION.test(line));
  const cells = (files.length > 0 ? files : lines).flatMap((line) => {
    const parts = line.trim().split(/ {2,}|\t| : /);
    return parts.find((part) => EXTENSION.test(part)) ?? parts[0] ?? [];
  });
  return [...new Set((named.length > 0 ? named : cells).map((cell) => cell.split(EXTENSION)[0] ?? cell))];
}
