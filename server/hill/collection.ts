import * as v from "valibot";
import { plainText } from "../../lib/format.ts";
import {
  HILL_PRESETS,
  HILL_SIZE,
  type HillPreset,
  matchBetween,
  withoutMember,
} from "../../lib/mars/hill/mod.ts";
import { MODES, MODIFIERS, OPCODES } from "../../lib/mars/instruction.ts";
import {
  type Collection,
  COUNT,
  HASH,
  ID,
  LABEL,
  orTombstone,
  type Tombstone,
} from "../admin/collection.ts";
import type { Transaction } from "../store/store.ts";
import {
  buryWarrior,
  HILL_ACCOUNT,
  HILLS,
  putWarrior,
  type StoredHill,
  type StoredWarrior,
  WARRIORS,
} from "./records.ts";

type HillLine = { kind: "hill"; preset: HillPreset; value: StoredHill };
type WarriorLine = { kind: "warrior"; id: string; value: StoredWarrior | Tombstone };

const PRESET = v.picklist(HILL_PRESETS);

const INSTRUCTION = v.object({
  opcode: v.picklist(OPCODES),
  modifier: v.picklist(MODIFIERS),
  aMode: v.picklist(MODES),
  a: COUNT,
  bMode: v.picklist(MODES),
  b: COUNT,
});

const MEMBER = { id: ID, name: LABEL, author: LABEL, age: COUNT };
const RECORD = { wins: COUNT, losses: COUNT, ties: COUNT };
const STANDING = { ...MEMBER, ...RECORD, score: v.number() };
const MATCHES = v.array(v.object({ a: ID, b: ID, ...RECORD }));

const VERDICT = v.object({
  challenge: COUNT,
  rank: COUNT,
  standing: v.object(STANDING),
  listed: v.nullable(v.object({ ...STANDING, rank: COUNT })),
  dropped: v.nullable(v.object(STANDING)),
  replaced: v.array(v.object(MEMBER)),
  matches: MATCHES,
});

const WARRIOR = v.object({
  preset: PRESET,
  challenge: COUNT,
  program: v.optional(v.object({
    source: v.string(),
    warrior: v.object({
      name: LABEL,
      author: LABEL,
      instructions: v.array(INSTRUCTION),
      start: v.number(),
      pin: v.nullable(v.number()),
    }),
  })),
  keyHash: v.optional(HASH),
  verdict: v.optional(VERDICT),
  withdrawn: v.optional(v.boolean()),
});

const HILL = v.pipe(
  v.object({
    members: v.pipe(
      v.array(v.object(MEMBER)),
      v.maxLength(HILL_SIZE),
    ),
    matches: MATCHES,
    challenges: COUNT,
  }),
  v.check(
    ({ members, matches }) =>
      matches.length === members.length * (members.length - 1) / 2 &&
      members.every((a) => members.every((b) => a === b || matchBetween(matches, a.id, b.id))),
    "Expected one match for each pair of members",
  ),
);

/** The hills, and everyone who has challenged one. */
export const hillCollection: Collection<HillLine | WarriorLine> = {
  accounts: [HILL_ACCOUNT],
  forms: {
    hill: v.object({ kind: v.literal("hill"), preset: PRESET, value: HILL }),
    warrior: v.object({ kind: v.literal("warrior"), id: ID, value: orTombstone(WARRIOR) }),
  },

  // Hills come first, so that every member they name is among the warriors read afterwards.
  async *export(store) {
    for await (const [preset, value] of store.all<StoredHill>(HILLS)) {
      yield { kind: "hill", preset: preset as HillPreset, value };
    }
    for await (const [id, value] of store.all<StoredWarrior>(WARRIORS)) {
      yield { kind: "warrior", id, value };
    }
  },

  async import(store, lines, report) {
    const leave = (preset: HillPreset): unknown =>
      report.notes.push(`The ${preset} hill has had challenges here, so it was left as it is.`);
    const hills = new Map<HillPreset, StoredHill>();
    for await (const line of lines()) {
      if (line.kind !== "hill") continue;
      if ((await store.get<StoredHill>([...HILLS, line.preset]))?.challenges) leave(line.preset);
      else hills.set(line.preset, line.value);
    }
    for await (const line of lines()) {
      if (line.kind !== "warrior") continue;
      const added = await store.transact((transaction) => addWarrior(transaction, line, hills));
      report[added ? "added" : "kept"]++;
    }
    for (const [preset, hill] of hills) {
      if (!await store.transact((transaction) => placeHill(transaction, preset, hill))) {
        leave(preset);
      }
    }
  },

  async remove(transaction, id) {
    if (!await transaction.get([...WARRIORS, id])) return null;
    const record = (await buryWarrior(transaction, id))!;
    if ("removed" in record) return `${id} was removed before.`;
    const name = plainText(record.program?.warrior.name ?? id);
    return `Removed "${name}" from the ${record.preset} hill.`;
  },
};

async function addWarrior(
  transaction: Transaction,
  { id, value }: WarriorLine,
  hills: ReadonlyMap<HillPreset, StoredHill>,
): Promise<boolean> {
  if ("removed" in value) return !("removed" in (await buryWarrior(transaction, id) ?? {}));
  const hill = hills.get(value.preset);
  // A later challenge than the hill's last was made during the export, and may be made again.
  if (!hill || value.challenge > hill.challenges) return false;
  if (await transaction.get([...WARRIORS, id])) return false;
  putWarrior(transaction, id, value);
  return true;
}

/** Takes the place of a hill that holds only its founders. */
async function placeHill(
  transaction: Transaction,
  preset: HillPreset,
  hill: StoredHill,
): Promise<boolean> {
  if ((await transaction.get<StoredHill>([...HILLS, preset]))?.challenges) return false;
  let placed = hill;
  for (const { id } of hill.members) {
    const record = await transaction.get<StoredWarrior | Tombstone>([...WARRIORS, id]);
    const present = record && "preset" in record && record.program && !record.withdrawn;
    if (!present) placed = { ...placed, ...withoutMember(placed, id) };
  }
  transaction.set([...HILLS, preset], placed);
  return true;
}
