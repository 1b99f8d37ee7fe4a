import * as z from "zod";
import { page, paging } from "./paging.js";
import { type ConsoleTypes, type Tool, toolMakers } from "./tool.js";

const DEFAULT_RECORDS = 50;

/** A tool that pages this console's journal. `caveat` is added to its description and its result. */
export function journalTool<Types extends ConsoleTypes>(name: string, caveat?: string): Tool<Types> {
  return toolMakers<Types>().readTool({
    name,
    description: `The journal of writes, newest first: commands, verdict, approver, outcome, and values before and after. ${
      caveat ?? "It is a record of what was asked, not the console's present state."
    }`,
    input: { journal_id: z.string().optional().describe("Only this record."), ...paging },
    run({ journal_id, offset = 0, limit = DEFAULT_RECORDS }, context) {
      const records = context.journal({ id: journal_id, limit: offset + limit + 1 });
      return page(records, { offset, limit }, (entries) => ({ entries, ...(caveat && { note: caveat }) }));
    },
  });
}
