import { type Tool, toolMakers } from "@cuewire/server-kit";
import * as z from "zod";
import type { Zeros } from "../types.js";
import { observeSeconds as observe_seconds, planRequest } from "./planning.js";

const { writeTool } = toolMakers<Zeros>();

const numberOrName = z.union([z.number().min(0), z.string().max(2000)]);
const cue = numberOrName.describe("Cue number, such as 1.5, or cue sheet name.");
const playback = numberOrName.describe("Playback number (0 is the Master) or name.");
const anyPlayback = numberOrName.optional().describe("Number (0 is the Master) or name. Default: the current one.");
const cuePlayback = numberOrName
  .optional()
  .describe("Number (0 is the Master) or name. Default: a named cue's own, else the current one.");
const level = z.number().min(0).max(100).describe("Percent.");
const fade = z.number().min(0).optional();

export const commandTools: Tool<Zeros>[] = [
  writeTool({
    name: "fire_cue",
    description:
      "Run a cue now. The desk never confirms: a result says only that it was sent. A cue can run and stay dark if its fader is down, and can trigger other cues, playbacks or macros.",
    effect: "live",
    input: { cue, playback: cuePlayback, observe_seconds },
    plan: (args, context) =>
      planRequest({ action: "cue", cue: args.cue, playback: args.playback }, context, args.observe_seconds),
  }),
  writeTool({
    name: "go_cue",
    description:
      "Press Go, unconfirmed. Which cue runs cannot be known: cues may follow on, link or wrap, so counting Gos gives no position. Prefer fire_cue. Never repeat it to make sure.",
    effect: "live",
    input: { playback: anyPlayback, observe_seconds },
    plan: (args, context) => planRequest({ action: "go", playback: args.playback }, context, args.observe_seconds),
  }),
  writeTool({
    name: "set_pending_cue",
    description: "Choose the cue that the next Go runs, without running it. Unconfirmed.",
    effect: "live",
    input: { cue, playback: cuePlayback },
    plan: (args, context) => planRequest({ action: "next", cue: args.cue, playback: args.playback }, context),
  }),
  writeTool({
    name: "pause_playback",
    description: "Pause a fade, unconfirmed. A second Pause may step back a cue, so never repeat it to make sure.",
    effect: "live",
    input: { playback: anyPlayback },
    plan: (args, context) => planRequest({ action: "pause", playback: args.playback }, context),
  }),
  writeTool({
    name: "release_playback",
    description: "Release a playback, unconfirmed. Its lights go out, and its place in the cue list may be lost.",
    effect: "live",
    input: { playback: anyPlayback, observe_seconds },
    plan: (args, context) => planRequest({ action: "release", playback: args.playback }, context, args.observe_seconds),
  }),
  writeTool({
    name: "view_playback",
    description:
      "Show a playback on the desk's screen, unconfirmed. This probably makes it current, redirecting later commands that name no playback.",
    effect: "live",
    input: { playback },
    plan: (args, context) => planRequest({ action: "view", playback: args.playback }, context),
  }),
  writeTool({
    name: "set_playback_level",
    description:
      "Set a playback's fader, unconfirmed. Raising it past 5 may trigger it; going below 5 may release it and lose its place in the cue list.",
    effect: "live",
    input: {
      playback,
      level,
      fade_seconds: fade.describe("Seconds; 0 snaps. Default: the playback's raise or lower time."),
      observe_seconds,
    },
    plan: (args, context) =>
      planRequest(
        { action: "level", playback: args.playback, level: args.level, fade: args.fade_seconds },
        context,
        args.observe_seconds,
      ),
  }),
  writeTool({
    name: "set_grand_master",
    description: "Set the grand master, unconfirmed. It scales every intensity, perhaps the house lights too.",
    effect: "live",
    input: { level, fade_seconds: fade.describe("Seconds. Default: at once."), observe_seconds },
    plan: (args, context) =>
      planRequest(
        { action: "grand_master", level: args.level, fade: args.fade_seconds },
        context,
        args.observe_seconds,
      ),
  }),
  writeTool({
    name: "set_blackout",
    description: "Switch blackout on or off, unconfirmed. On darkens all that the desk controls, at once.",
    effect: "live",
    input: { enabled: z.boolean().describe("True is dark."), observe_seconds },
    plan: (args, context) =>
      planRequest({ action: args.enabled ? "blackout_on" : "blackout_off" }, context, args.observe_seconds),
  }),
  writeTool({
    name: "fire_macro",
    description:
      "Run a user macro, unconfirmed. What it does cannot be seen from here. FLX S desks are reported to have none.",
    effect: "live",
    input: { number: numberOrName.describe("Macro number or cue sheet name."), observe_seconds },
    plan: (args, context) => planRequest({ action: "macro", macro: args.number }, context, args.observe_seconds),
  }),
];
