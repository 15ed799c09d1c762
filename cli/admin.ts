import { createReadStream, existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { encodingOf } from "../lib/text.ts";
import { ArchiveError, exportAll, importAll } from "../server/admin/archive.ts";
import { ConfigError } from "../server/config.ts";
import { COLLECTIONS, remove } from "../server/features.ts";
import { Database, StorageError } from "../server/store/database.ts";
import { isId } from "../server/store/id.ts";
import { describeLocation, isUrl, storeLocation } from "../server/store/location.ts";
import { Store } from "../server/store/store.ts";
import { UsageError, userPath } from "./command.ts";
import { writeFile } from "./files.ts";
import { parseOptions } from "./parse_options.ts";
import { complain, print, withoutControlCodes } from "./terminal.ts";

const HELP = `Usage: typein admin ACTION

Looks after the database that KV_PATH names. Servers may keep running.

  status          show how full each kind of storage is
  remove ID|LINK  remove a short link, a daily entry, a hill warrior or a room for good
  export [FILE]   write all data to a new file, or to standard output
  import FILE     add an export's data; nothing that is stored is overwritten`;

interface Action {
  readonly operands: readonly [least: number, most: number];
  run(store: Store, operand: string): Promise<number>;
}

const ACTIONS = new Map<string, Action>([
  ["status", { operands: [0, 0], run: showStatus }],
  ["remove", { operands: [1, 1], run: removeOne }],
  ["export", { operands: [0, 1], run: exportTo }],
  ["import", { operands: [1, 1], run: importFrom }],
]);

export async function run(args: string[]): Promise<number> {
  const { values, positionals: [name, ...operands] } = parseOptions({
    args,
    allowPositionals: true,
    options: { help: { type: "boolean", short: "h" } },
  });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const action = ACTIONS.get(name);
  if (!action) throw new UsageError(`expected one of ${[...ACTIONS.keys()].join(", ")}`);
  if (operands.length < action.operands[0] || operands.length > action.operands[1]) {
    throw new UsageError(`wrong number of arguments for ${name}; see --help`);
  }
  let store: Store | undefined;
  try {
    store = openStore(name === "import");
    return await action.run(store, operands[0]);
  } catch (error) {
    if (error instanceof StorageError) return fail(`the database failed: ${error.cause}`);
    if (error instanceof ArchiveError) return fail(`nothing was imported: ${error.message}`);
    if (error instanceof ConfigError) return fail(error.message);
    throw error;
  } finally {
    await store?.close();
  }
}

function fail(message: string): number {
  complain("admin", message);
  return 1;
}

function openStore(mayCreate: boolean): Store {
  const location = storeLocation();
  // A mistyped path must not pass for an empty database, least of all in a backup.
  if (!mayCreate && location && !isUrl(location) && !existsSync(location)) {
    throw new UsageError(`there is no database at ${location}; set KV_PATH`);
  }
  return new Store(new Database(location), () => Infinity);
}

async function showStatus(store: Store): Promise<number> {
  console.log(describeLocation(storeLocation()));
  for (const account of COLLECTIONS.flatMap(({ accounts }) => accounts)) {
    const used = (await store.usage(account) / 1e6).toFixed(2);
    const limit = account.megabytes() === Infinity ? "" : ` of ${account.megabytes()}`;
    console.log(`  ${account.name.padEnd(7)}${used}${limit} MB`);
  }
  return 0;
}

async function removeOne(store: Store, given: string): Promise<number> {
  const id = given.match(/(?:\/s\/|#source-|\?room=)(\w+)/)?.[1] ?? given;
  if (!isId(id)) {
    throw new UsageError(`expected an id, a /s/ link or a room's link, not "${given}"`);
  }
  const report = await remove(store, id);
  if (!report) return fail(`nothing has the id ${id}`);
  console.log(withoutControlCodes(report));
  return 0;
}

async function exportTo(store: Store, file: string = "-"): Promise<number> {
  async function* lines(): AsyncGenerator<string> {
    for await (const line of exportAll(store)) yield `${line}\n`;
  }
  if (file !== "-") await writeFile(userPath(file), lines());
  else for await (const line of lines()) print(line);
  return 0;
}

async function importFrom(store: Store, file: string): Promise<number> {
  const path = userPath(file);
  if (!(await Deno.stat(path).catch(() => undefined))?.isFile) {
    throw new UsageError(`${file} is not a file`);
  }
  const encoding = await encodingOfFile(path);
  const { added, kept, notes } = await importAll(
    store,
    () => createInterface({ input: createReadStream(path, { encoding }), crlfDelay: Infinity }),
  );
  console.log(`Added ${added} records and skipped ${kept}.`);
  for (const note of notes) console.log(note);
  return 0;
}

/** Windows PowerShell writes redirected output as UTF-16. */
async function encodingOfFile(path: string): Promise<"utf16le" | "utf8"> {
  using file = await Deno.open(path);
  const start = new Uint8Array(4);
  await file.read(start);
  return encodingOf(start) === "utf-16le" ? "utf16le" : "utf8";
}
