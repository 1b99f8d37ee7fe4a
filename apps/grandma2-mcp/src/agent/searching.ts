import { takesOnly } from "./actions.js";
import type { Args } from "./inputs.js";
import { listPlaybooks, playbookText } from "./playbooks.js";
import type { Context, Workbench } from "./workbench.js";

export async function search(bench: Workbench, args: Args<"search">, { signal, warn }: Context): Promise<object> {
  const { query, kind, limit, playbook } = args;
  if (query === undefined) {
    takesOnly(args, "a call with no query", ["playbook"]);
    if (playbook === undefined) return { playbooks: await listPlaybooks() };
    return { id: playbook, text: await playbookText(playbook) };
  }
  takesOnly(args, "a query", ["query", "kind", "limit"]);
  const { warnings, ...found } = await bench.library.search(query, { kind, limit, signal });
  warnings.forEach(warn);
  return found;
}
