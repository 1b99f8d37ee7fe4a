import { Journal } from "@cuewire/safety-core";
import { newFolder } from "@cuewire/test-kit";
import { expect, it } from "vitest";
import { findUndoable } from "../src/pipeline/undoable.js";
import { maskOf } from "../src/secrets.js";

it("never offers a masked value to be written back", () => {
  const here = { console: "qsys", address: "127.0.0.1:1710" };
  const journal = new Journal(newFolder());
  for (const [id, before] of Object.entries({ plain: "dial 9", secret: "dial 246810" })) {
    const changes = maskOf(["246810"])([{ target: "Keypad/text", before, after: "" }]);
    journal.append({ ...here, id, time: new Date().toISOString(), commands: [], outcome: "verified", changes });
  }
  expect(() => findUndoable(journal, here, undefined)).toThrow(
    "Keypad/text in record secret may have held the password",
  );
  expect(findUndoable(journal, here, "plain").changes).toMatchObject([{ before: "dial 9" }]);
});
