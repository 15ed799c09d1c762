import assert from "node:assert/strict";
import { strFromU8, unzipSync } from "fflate";
import { titleOf } from "./contender.ts";
import { archiveOf } from "./export.ts";
import { Library } from "./library.ts";

function storage() {
  const store = {
    held: [],
    full: false,
    read: () => structuredClone(store.held),
    write: (warriors) => !store.full && !!(store.held = warriors),
  };
  return store;
}
const file = (source, fileName = "") => ({ source, fileName });
const sources = (warriors) => warriors.map(({ source }) => source);

Deno.test("two tabs never undo each other's work", () => {
  const store = storage();
  const [one, two] = [new Library(store), new Library(store)];
  const [first] = one.add([file("a")]);
  two.add([file("b")]);
  one.put({ ...first, source: "a, edited" });
  assert.deepEqual(sources(store.held), ["a, edited", "b"]);
});

Deno.test("what storage refuses is kept, reported, and saved once there is room", () => {
  const store = storage();
  const library = new Library(store);
  store.full = true;
  library.add([file("a")]);
  library.sync();
  assert.deepEqual([sources(library.warriors.value), library.unsaved.value, store.held], [
    ["a"],
    true,
    [],
  ]);
  store.full = false;
  library.add([file("b")]);
  assert.deepEqual([sources(store.held), library.unsaved.value], [["a", "b"], false]);
});

Deno.test("importing a file again adds no twin, and a new version replaces nothing", () => {
  const library = new Library(storage());
  const [first] = library.add([file("a", "x.red")]);
  const [again] = library.add([file("a", "x.red"), file("b", "x.red")]);
  assert.equal(again.id, first.id);
  assert.deepEqual(sources(library.warriors.value), ["a", "b"]);
});

Deno.test("a title is the ;name line, or else the file's name", () => {
  const titles = [
    file(";NAME  Imp \nmov 0, 1", "x.red"),
    file(";name\nmov 0, 1", "KARZEL.CW"),
    file(""),
  ];
  assert.deepEqual(titles.map(titleOf), ["Imp", "KARZEL", "Unnamed"]);
});

Deno.test("an archive keeps every warrior, under a safe name that tells its dialect", () => {
  const warriors = [
    file("a", "x.red"),
    file("b", "X.RED"),
    file(";name ../Karzeł\nMOV 0 1"),
    file(";redcode\nmov 0, 1"),
  ];
  const files = unzipSync(archiveOf(warriors));
  assert.deepEqual(Object.keys(files), ["x.red", "X-2.RED", "karzeł.cw", "unnamed.red"]);
  assert.deepEqual(Object.values(files).map((bytes) => strFromU8(bytes)), sources(warriors));
});
