import { ActionResult, Empty, Field, Panel, useAction, useKept, useRead } from "@cuewire/dashboard";
import type { Fixture, ShowReport } from "@cuewire/grandma2-core";
import type { VNode } from "preact";
import { Report } from "./report.js";

/** A row of the form, as typed. */
type Block = Record<"type" | "count" | "firstId" | "patch", string>;

const BLANK: Block = { type: "", count: "1", firstId: "", patch: "" };

/** One block for each run of consecutive ids of one type. */
function blocksOf(fixtures: readonly Fixture[]): Block[] {
  const blocks: Block[] = [];
  for (const { id, type, universe, address } of fixtures) {
    const last = blocks.at(-1);
    if (last?.type === type && Number(last.firstId) + Number(last.count) === Number(id))
      last.count = String(Number(last.count) + 1);
    else
      blocks.push({
        type,
        count: "1",
        firstId: id,
        patch: universe === null ? "" : `${universe}.${String(address).padStart(3, "0")}`,
      });
  }
  return blocks;
}

const toArgument = ({ type, count, firstId, patch }: Block): object => ({
  type: type.trim(),
  count: Number(count),
  first_id: firstId ? Number(firstId) : undefined,
  patch: patch.trim() || undefined,
});

export function ExpectedRig(): VNode {
  const [blocks, keepBlocks] = useKept<Block[]>("expected rig", [], localStorage);
  const fixtures = useRead<{ fixtures: Fixture[] }>("ma2_get_patch", {}).data?.fixtures ?? [];
  const check = useAction<ShowReport>("ma2_check_show");
  const setBlocks = (next: Block[]): void => {
    check.clear();
    keepBlocks(next);
  };
  const field = (index: number, name: keyof Block): object => ({
    value: blocks[index]?.[name],
    onInput: ({ currentTarget }: Event) =>
      setBlocks(
        blocks.map((block, at) =>
          at === index ? { ...block, [name]: (currentTarget as HTMLInputElement).value } : block,
        ),
      ),
  });
  const compare = (event: Event): void => {
    event.preventDefault();
    void check.run({ checks: ["rig"], rig: blocks.map(toArgument) });
  };
  return (
    <div class="columns wide-first">
      <Panel
        title="Expected rig"
        note="The whole rig that should be patched. First ID and address are optional. It is kept in this browser."
      >
        <form class="stack" onSubmit={compare}>
          {blocks.length === 0 && <Empty>List the fixtures that you expect, or start from the patch as it is.</Empty>}
          {blocks.map((block, index) => (
            <fieldset key={index} class="rig-block" aria-label={`Block ${index + 1}`}>
              <Field label="Type, or part of its name">
                <input required list="fixture-types" maxLength={200} {...field(index, "type")} />
              </Field>
              <Field label="Count">
                <input required type="number" min={0} max={2000} {...field(index, "count")} />
              </Field>
              <Field label="First ID">
                <input required={block.patch.trim() !== ""} type="number" min={1} {...field(index, "firstId")} />
              </Field>
              <Field label="Its address">
                <input pattern=" *\d+\.\d+ *" title="Such as 2.001" inputMode="decimal" {...field(index, "patch")} />
              </Field>
              <button type="button" onClick={() => setBlocks(blocks.toSpliced(index, 1))}>
                Remove
              </button>
            </fieldset>
          ))}
          <datalist id="fixture-types">
            {[...new Set(fixtures.map(({ type }) => type))].map((type) => (
              <option key={type} value={type} />
            ))}
          </datalist>
          <div class="row">
            <button type="button" onClick={() => setBlocks([...blocks, BLANK])}>
              Add a block
            </button>
            {blocks.length === 0 ? (
              <button type="button" disabled={fixtures.length === 0} onClick={() => setBlocks(blocksOf(fixtures))}>
                Start from the patch
              </button>
            ) : (
              <button type="submit" class="primary" disabled={check.busy}>
                Compare with the patch
              </button>
            )}
          </div>
        </form>
      </Panel>
      <Panel title="Comparison">
        <ActionResult of={check.result} />
        {check.result?.ok && check.result.data && <Report of={check.result.data} passed="The patch matches" />}
        {!check.result && <Empty>{check.busy ? "Reading the patch…" : "Not compared yet."}</Empty>}
      </Panel>
    </div>
  );
}
