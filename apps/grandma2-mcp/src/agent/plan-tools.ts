import { type Ma2Command, planExecutor } from "@cuewire/grandma2-core";
import { type Executor, matchGoal, resolveParameters, type SavedPlan, type Step, stepSchema } from "@cuewire/planbook";
import { CallError, EFFECTS } from "@cuewire/safety-core";
import { page, type Tool, type ToolContext } from "@cuewire/server-kit";
import * as z from "zod";
import { type Ma2Types, readTool, writeTool } from "../types.js";
import { takesOnly } from "./actions.js";
import type { Workbench } from "./workbench.js";

export const RUN_PLAN = "ma2_run_plan";
const BACKUP: Step = { tool: "ma2_manage_show", args: { action: "save" } };
const OUTSIDE_PLANS = new Set([RUN_PLAN, "ma2_manage_connection", "ma2_answer_popup", "ma2_read_contents"]);

type Context = ToolContext<Ma2Types>;
type Source = { steps: readonly Step[]; recipe?: SavedPlan["recipe"]; parameters?: object };

function executorFor(bench: Workbench, context: Context): Executor<Ma2Command> {
  const toolNamed = (name: string): Tool<Ma2Types> => {
    const tool = bench.server.tools().find((each) => each.name === name);
    if (!tool) throw new CallError("unknown_tool", `This server has no tool ${name}. GMA_TOOL_PROFILE may hide it.`);
    if (OUTSIDE_PLANS.has(name) || (tool.effect === "read" && tool.stores)) {
      throw new CallError("invalid_plan", `${name} cannot be a step of a plan.`);
    }
    return tool;
  };
  return planExecutor({
    reader: context.reader,
    address: bench.server.address(),
    dataFolder: () => bench.dataFolder(),
    isRead: (name) => toolNamed(name).effect === "read",
    validateRead({ tool, args = {} }) {
      const { error } = z.strictObject(toolNamed(tool).input).safeParse(args);
      if (error) throw new CallError("invalid_arguments", z.prettifyError(error));
    },
    read: ({ tool, args }) => context.readTool(tool, args),
    planTool: ({ tool, args }, reader) => context.planTool(tool, args, reader),
  });
}

async function fromRecipe(
  bench: Workbench,
  context: Context,
  recipeName: string,
  version: number | undefined,
  given: Record<string, unknown>,
): Promise<Source> {
  const recipe = bench.cookbook.get(recipeName, version);
  const parameters = resolveParameters(recipe, given);
  const steps = await recipe.steps(parameters, context);
  return { steps, recipe: { name: recipe.name, version: recipe.version }, parameters };
}

async function fromGoal(bench: Workbench, context: Context, goal: string, given: object): Promise<Source> {
  const { recipes, problems } = bench.cookbook.list();
  problems.forEach(context.warn);
  const match = matchGoal(goal, recipes);
  if (match.recipe) return fromRecipe(bench, context, match.recipe.name, undefined, { ...match.parameters, ...given });
  const { hits } = await bench.library.search(goal, { kind: "playbook", limit: 3, signal: context.signal });
  const playbooks = hits.map(({ source, title }) => ({ id: source.split("/").at(-1), title }));
  throw new CallError("no_recipe", `${match.reason} Read a playbook with ma2_search, then give steps.`, {
    data: { near_recipes: match.near, playbooks },
  });
}

export function describePlan({ id, goal, recipe, show, effect, created_at, steps }: SavedPlan): object {
  const commands_total = steps.reduce((sum, step) => sum + step.commands.length, 0);
  return { plan_id: id, goal, recipe, show, effect, created_at, steps_total: steps.length, commands_total };
}

export const numberedSteps = ({ steps }: SavedPlan): object[] =>
  steps.map(({ tool, args, expect, commands }, index) => ({
    step: index + 1,
    tool,
    ...(expect ? { args, expect } : { commands }),
  }));

export const planTools = (bench: Workbench): Tool<Ma2Types>[] => [
  readTool({
    name: "ma2_plan",
    description:
      "Preview a job of many steps, from a goal in words, a recipe (see ma2_recipes) or your own tool calls. Fixes every slot and command from the real show, sends nothing, and gives a plan_id for ma2_run_plan.",
    stores: true,
    input: {
      goal: z.string().max(2_000).optional().describe("Alone, it must fit a recipe. With steps, a title."),
      recipe: z.string().optional().describe("A recipe's name."),
      version: z.int().min(1).optional().describe("Of a saved recipe. Default: newest."),
      parameters: z.looseObject({}).optional().describe("The recipe's, by name."),
      steps: z.array(stepSchema).optional().describe("Tool calls, in order."),
      backup: z.boolean().optional().describe("Save the show first."),
    },
    async run(args, context) {
      const { goal, recipe, version, parameters = {}, steps, backup } = args;
      let source: Source;
      if (steps) {
        takesOnly(args, "a plan of steps", ["steps", "goal", "backup"]);
        source = { steps };
      } else if (recipe !== undefined) source = await fromRecipe(bench, context, recipe, version, parameters);
      else if (goal !== undefined) {
        takesOnly(args, "a goal", ["goal", "parameters", "backup"]);
        source = await fromGoal(bench, context, goal, parameters);
      } else throw new CallError("invalid_arguments", "Give goal, recipe or steps.");

      const request = { goal, recipe: source.recipe, steps: backup ? [BACKUP, ...source.steps] : source.steps };
      const plan = await bench.plans.preview(request, executorFor(bench, context));
      const savesFirst = plan.steps[0]?.commands[0]?.startsWith("SaveShow");
      if (!savesFirst && EFFECTS.indexOf(plan.effect) >= EFFECTS.indexOf("edit")) {
        context.warn("This plan changes the show. Offer the operator a save first: plan again with backup: true.");
      }
      const all = numberedSteps(plan);
      return page(all, {}, (shown) => ({
        ...describePlan(plan),
        parameters: source.parameters,
        steps: shown,
        ...(shown.length < all.length && { more: "Pass next_offset as offset to ma2_runs, with action preview." }),
      }));
    },
  }),
  writeTool({
    name: RUN_PLAN,
    description:
      "Run a previewed plan, once, judged and approved as a whole. Stops at a failure or failed check, if the show changes, or at a selection that it did not make.",
    effect: "critical",
    input: {
      plan_id: z.string().describe("From ma2_plan."),
      resume: z.boolean().optional().describe("Send the rest of a stopped plan, repeating nothing. Asks a person."),
    },
    plan: ({ plan_id, resume }, context) => bench.plans.batch(plan_id, executorFor(bench, context), { resume }),
  }),
];
