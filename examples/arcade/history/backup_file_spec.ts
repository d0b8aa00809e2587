import { assertEquals } from "@std/assert";
import released from "../../../_tools/browser/fixtures/backup_v1.json" with {
  type: "json",
};
import { Store } from "../../../elements/_shared/progress/store.ts";
import { readBackup, writeBackup } from "./backup_file.ts";

const changed = (changes: object) =>
  JSON.stringify({ ...released, ...changes });

Deno.test("a released file is read whole, even with its entries in another order", () => {
  const entries = Object.fromEntries(
    Object.entries(released.entries).reverse(),
  );
  assertEquals(readBackup(changed({})), released.entries);
  assertEquals(readBackup(changed({ entries })), released.entries);
});

Deno.test("a backup holds all that is stored", () => {
  const store = new Store();
  store.write("b", '"2"');
  store.write("a", "1");
  assertEquals(readBackup(writeBackup(store)), { a: "1", b: '"2"' });
});

Deno.test("a file that cannot be restored is told apart by its fault", () => {
  const faults = [
    "a shopping list",
    "null",
    changed({}).slice(0, -9),
    changed({ entries: { ...released.entries, extra: "1" } }),
    changed({ entries: null }),
    changed({ version: 2 }),
  ].map(readBackup);
  assertEquals(faults, [
    "wrong",
    "wrong",
    "damaged",
    "damaged",
    "damaged",
    "newer",
  ]);
});
