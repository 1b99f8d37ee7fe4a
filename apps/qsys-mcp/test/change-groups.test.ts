import { expect, it } from "vitest";
import { rig } from "./rig.js";

it("keeps a change group through all seven tools", async () => {
  const { call, core } = await rig({ simulator: { quirks: { unknownInGroup: "ignore" } } });
  const id = "desk";
  const polled = async () => (await call("qsys_poll_change_group", { id })).data.Changes.map(({ Name }) => Name);
  expect(await call("qsys_create_change_group", { id, controls: ["Nothing"] })).toMatchObject({
    code: "unknown_control",
  });
  expect(await call("qsys_create_change_group", { id, controls: ["StageGain", "RoomName"] })).toEqual({
    ok: true,
    data: true,
  });
  await call("qsys_change_group_add_component", { id, component: "Mic1", controls: ["mute"] });
  expect(await polled()).toEqual(["StageGain", "RoomName", "mute"]);
  expect(await polled()).toEqual([]);
  core.set("StageGain", -1);
  expect(await polled()).toEqual(["StageGain"]);
  await call("qsys_change_group_remove", { id, controls: ["StageGain"] });
  await call("qsys_change_group_invalidate", { id });
  expect(await call("qsys_poll_change_group", { id, limit: 1 })).toMatchObject({
    data: { Changes: [{ Name: "RoomName" }] },
    next_offset: 1,
  });
  expect((await call("qsys_poll_change_group", { id, offset: 1 })).data.Changes).toMatchObject([{ Name: "mute" }]);
  await call("qsys_change_group_clear", { id });
  await call("qsys_change_group_invalidate", { id });
  expect(await polled()).toEqual([]);
  await call("qsys_destroy_change_group", { id });
  expect(await call("qsys_poll_change_group", { id })).toMatchObject({ code: "unknown_change_group" });
  for (const each of "abcd") await call("qsys_create_change_group", { id: each, controls: ["MainGain"] });
  expect(await call("qsys_create_change_group", { id, controls: ["MainGain"] })).toMatchObject({
    code: "too_many_change_groups",
  });
});

it("serves a group as a resource whose subscription outlives a restart and takes no change from a poll", async () => {
  const { call, core, server } = await rig();
  const { client } = server;
  const id = "front of house/1";
  const uri = "qsys://change-groups/front%20of%20house%2F1";
  const read = async () => JSON.parse((await client.readResource({ uri })).contents[0].text).Controls;
  await expect(read()).rejects.toThrow("qsys_create_change_group");
  for (const each of [id, "b", "c", "d"]) await call("qsys_create_change_group", { id: each, controls: ["StageGain"] });
  expect((await client.listResources()).resources).toContainEqual(expect.objectContaining({ uri, name: id }));

  const updates: string[] = [];
  client.fallbackNotificationHandler = async ({ params }) => void updates.push(params.uri);
  const polls = () => core.requests.filter(({ method }) => method === "ChangeGroup.Poll").length;
  const expectUpdateAfter = async (act: () => unknown) => {
    await act();
    await expect.poll(() => updates).toContain(uri);
    const soFar = polls();
    await expect.poll(polls).toBeGreaterThan(soFar + 1);
    updates.length = 0;
  };
  await expectUpdateAfter(() => client.subscribeResource({ uri }));
  await call("qsys_poll_change_group", { id });
  await expectUpdateAfter(() => core.set("StageGain", -12));
  expect(await read()).toMatchObject([{ Name: "StageGain", Value: -12 }]);
  expect((await call("qsys_poll_change_group", { id })).data.Changes).toMatchObject([{ Value: -12 }]);

  const quietFrom = polls();
  await expect.poll(polls).toBeGreaterThan(quietFrom + 1);
  expect(updates).toEqual([]);

  await expectUpdateAfter(() =>
    call("qsys_change_group_add_component", { id, component: "Projector", controls: ["password"] }),
  );
  await expectUpdateAfter(() => core.hangUp());
  await expectUpdateAfter(() => core.set(["Projector", "password"], "another"));
  expect((await read())[1]).toMatchObject({ Component: "Projector", String: "(hidden)" });
  await client.unsubscribeResource({ uri });
  await expect.poll(() => core.connectionCount).toBe(1);
});
