import * as z from "zod";
import { CODE, type Handlers, method, type Notify, Refusal } from "./protocol.js";
import type { Room } from "./room.js";

const PRIORITIES = ["Emergency", "High", "Normal", "Background"];

const submission = z.object({
  Mode: z.enum(["message", "live", "delay", "auto"]),
  Priority: z.int().min(1).max(PRIORITIES.length),
  Zones: z.array(z.union([z.int(), z.string()])).default([]),
  ZoneTags: z.array(z.string()).default([]),
  Message: z.string().optional(),
  Start: z.boolean().optional(),
});
const pageId = z.object({ PageID: z.int() });

interface Page {
  id: number;
  priority: number;
  zones: number[];
  isMessage: boolean;
  isPlaying: boolean;
  timer?: NodeJS.Timeout;
}

/** One connection's pages. A page interrupts any of lower priority in its zones. */
export class Pager {
  readonly #pages = new Map<number, Page>();
  #lastId = 0;
  #reportsZones = false;

  constructor(
    private readonly notify: Notify,
    private readonly messageMs: number,
  ) {}

  methods(room: Room): Handlers {
    const zones = room.design.paging?.zones;
    if (!zones) return {};
    const onPage = (act: (page: Page) => void): Handlers[string] =>
      method(pageId, ({ PageID }) => {
        const page = this.#pages.get(PageID);
        if (!page) throw new Refusal(CODE.unknownPage, "Invalid Page ID");
        act(page);
        return "OK";
      });
    return {
      "PA.GetConfig": () => ({
        Priorities: PRIORITIES.map((Name) => ({ Name, Guid: `priority-${Name}`, Archive: false, Retry: false })),
        Tags: [...new Set(zones.flatMap(({ Tags }) => Tags))].map((Name) => ({ Name, Guid: `tag-${Name}` })),
        Zones: zones.map((zone, index) => ({ ...zone, Index: String(index + 1), Group: "", IsLocal: true })),
      }),
      "PA.PageSubmit": method(submission, (request) => this.#submit(room, request)),
      "PA.PageStart": onPage((page) => this.#play(page)),
      "PA.PageProceed": onPage((page) => this.#play(page)),
      "PA.PageStop": onPage((page) => this.#finish(page, "success")),
      "PA.PageCancel": onPage((page) => this.#finish(page, "cancel")),
      "PA.SourceWatchdog": () => "OK",
      "PA.ZoneStatusConfigure": method(z.object({ Enabled: z.boolean() }), ({ Enabled }) => {
        this.#reportsZones = Enabled;
        this.#reportZones(zones.map((_, index) => index + 1));
        return "OK";
      }),
    };
  }

  close(): void {
    for (const { timer } of this.#pages.values()) clearTimeout(timer);
  }

  #submit(room: Room, request: z.output<typeof submission>): { PageID: number } {
    const zones = (room.design.paging?.zones ?? []).flatMap(({ Name, Tags }, index) => {
      const isNamed = request.Zones.includes(Name) || request.Zones.includes(index + 1);
      return isNamed || Tags.some((tag) => request.ZoneTags.includes(tag)) ? [index + 1] : [];
    });
    if (zones.length === 0) throw new Refusal(CODE.invalidPageParams, "Invalid page parameters");
    const isMessage = request.Mode === "message";
    if (isMessage && !room.hasFile(`Messages/${request.Message}`)) throw new Refusal(CODE.missingFile, "Missing file");
    const page: Page = { id: ++this.#lastId, priority: request.Priority, zones, isMessage, isPlaying: false };
    this.#pages.set(page.id, page);
    this.#report(page, "ready", "queued");
    if (request.Start) this.#play(page);
    return { PageID: page.id };
  }

  #play(page: Page): void {
    if (page.isPlaying) return;
    for (const other of this.#pages.values()) {
      const overlaps = other.isPlaying && other.zones.some((zone) => page.zones.includes(zone));
      if (overlaps && other.priority > page.priority) this.#finish(other, "interrupt");
    }
    page.isPlaying = true;
    if (page.isMessage) {
      this.#report(page, "output", "output");
      page.timer = setTimeout(() => this.#finish(page, "success"), this.messageMs);
    } else {
      this.#report(page, "input", "live");
    }
    this.#reportZones(page.zones);
  }

  #finish(page: Page, how: string): void {
    clearTimeout(page.timer);
    this.#pages.delete(page.id);
    this.#report(page, "done", how);
    this.#reportZones(page.zones);
  }

  #report({ id }: Page, State: string, SubState: string): void {
    this.notify("PA.PageStatus", { PageID: id, State, SubState, Message: `${State} ${SubState}` });
  }

  #reportZones(zones: number[]): void {
    if (!this.#reportsZones) return;
    for (const Zone of zones) {
      const page = [...this.#pages.values()].find((candidate) => candidate.isPlaying && candidate.zones.includes(Zone));
      const priority = page && { Priority: page.priority, PriorityName: PRIORITIES[page.priority - 1] };
      this.notify("PA.ZoneStatus", { Time: new Date().toISOString(), Zone, Active: Boolean(page), ...priority });
    }
  }
}
