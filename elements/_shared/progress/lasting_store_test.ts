import { assertEquals } from "@std/assert";
import { Device } from "./_testing.ts";
import { LastingStore } from "./lasting_store.ts";

Deno.test("what the disk refuses can still be read, and is stored once there is room", () => {
  const device = new Device();
  device.refuses = () => true;
  const store = new LastingStore(device);
  store.write("a", "1");
  assertEquals([store.read("a"), store.isUnsaved("a")], ["1", true]);
  device.refuses = () => false;
  store.write("b", "2");
  assertEquals(Object.fromEntries(device.texts), { a: "1", b: "2" });
  assertEquals(store.isFailing, false);
});

Deno.test("a disk that is blocked altogether leaves a store in memory", () => {
  const blocked = () => {
    throw new Error("Blocked");
  };
  const store = new LastingStore(
    { get: blocked, set: blocked, delete: blocked, keys: blocked },
  );
  store.write("a", "1");
  assertEquals([store.keys(), store.read("a")], [["a"], "1"]);
  store.remove("a");
  assertEquals(store.keys(), []);
});

Deno.test("writeAll stores nothing unless everything fits", () => {
  const device = new Device();
  device.set("a", "old");
  device.refuses = (key) => key === "c";
  const entries = new Map([["a", "new"], ["b", "new"], ["c", "new"]]);
  assertEquals(new LastingStore(device).writeAll(entries), false);
  assertEquals(Object.fromEntries(device.texts), { a: "old" });
});

Deno.test("a disk that refuses everything is asked once for each write", () => {
  const device = new Device();
  const asked: string[] = [];
  device.refuses = (key) => asked.push(key) > 0;
  const store = new LastingStore(device);
  for (const key of "abc") store.write(key, "1");
  assertEquals(asked, ["a", "b", "c"]);
});

Deno.test("a text that was waiting for room is dropped if the one that it replaces has been erased", () => {
  const device = new Device();
  const store = new LastingStore(device);
  store.write("a", "1");
  device.refuses = () => true;
  store.write("a", "2", (ours) => ours);
  device.texts.clear();
  device.refuses = () => false;
  store.write("b", "1");
  assertEquals([...device.keys()], ["b"]);
});
