// The rules of a challenge and of a withdrawal, each as one change to the store.
import {
  type ChallengeAnswer,
  challengeHill,
  type ChallengeResult,
  type Hill,
  type HillMatch,
  type HillMember,
  type HillPreset,
  type HillWarrior,
  isKilled,
  unplayedMembers,
  withoutMember,
} from "../../lib/mars/hill/mod.ts";
import { HttpError } from "../http.ts";
import { sha256 } from "../store/id.ts";
import type { Transaction } from "../store/store.ts";
import { type Author, owns } from "./author.ts";
import {
  HILLS,
  programOf,
  putWarrior,
  type Reader,
  readHill,
  readWarrior,
  type StoredHill,
  type StoredWarrior,
} from "./records.ts";

/** An author, and which of their members they want off the hill. */
export interface Withdrawal {
  readonly author: Author;
  readonly ids: readonly string[];
  /** The texts of `;kill` lines. */
  readonly kills: readonly string[];
}

export interface Challenge extends Withdrawal {
  readonly preset: HillPreset;
  readonly challenger: HillWarrior;
}

export function memberOf({ id, warrior: { name, author } }: HillWarrior): HillMember {
  return { id, name, author, age: 0 };
}

/** Refuses ids that are not the author's. A `;kill` simply passes other people's warriors by. */
export async function refuseOthers(
  reader: Reader,
  preset: HillPreset,
  { author, ids }: Withdrawal,
): Promise<void> {
  for (const id of ids) {
    const record = await readWarrior(reader, id);
    if (!record || "removed" in record || record.preset !== preset) {
      throw new HttpError(404, `This hill has no warrior ${id}.`);
    }
    if (!owns(author, record)) {
      throw new HttpError(403, `Only its author's key can withdraw or replace the warrior ${id}.`);
    }
  }
}

/** The members that a withdrawal names and that its author owns. */
async function namedMembers(
  reader: Reader,
  { members }: StoredHill,
  { author, ids, kills }: Withdrawal,
): Promise<HillMember[]> {
  const named: HillMember[] = [];
  for (const member of members) {
    if (!ids.includes(member.id) && !isKilled(member, kills)) continue;
    if (owns(author, await readWarrior(reader, member.id))) named.push(member);
  }
  return named;
}

/**
 * A program gets one challenge. Its author gets that verdict again, in case the answer was lost,
 * and may enter it anew after withdrawing it. Null if it may challenge.
 */
export async function earlierAnswer(
  reader: Reader,
  { challenger, author }: Challenge,
): Promise<ChallengeAnswer | null> {
  const record = await readWarrior(reader, challenger.id);
  if (!record) return null;
  if ("removed" in record) throw new HttpError(410, "The operator has removed this warrior.");
  if (owns(author, record)) {
    if (record.withdrawn) return null;
    if (record.verdict) return { ...record.verdict, repeated: true };
  }
  const how = record.challenge ? `were challenge ${record.challenge} on` : "helped to found";
  throw new HttpError(409, `This is a duplicate: the same instructions ${how} this hill.`);
}

/** What a challenge would do. Null if the hill has a member that the challenger has not played. */
export async function judge(
  reader: Reader,
  request: Challenge,
  played: readonly HillMatch[],
): Promise<{ hill: StoredHill; result: ChallengeResult } | null> {
  const { preset, challenger } = request;
  const before = (await readHill(reader, preset))!;
  if (unplayedMembers(before, challenger.id, played).length > 0) return null;
  const replacing = (await namedMembers(reader, before, request)).map(({ id }) => id);
  const { hill, ...verdict } = challengeHill(before, memberOf(challenger), played, replacing);
  const challenge = before.challenges + 1;
  const matches = played.filter(({ a, b }) =>
    before.members.some(({ id }) => id === a || id === b)
  );
  return { hill: { ...hill, challenges: challenge }, result: { ...verdict, challenge, matches } };
}

/** Stores what `judge` finds, or returns null as it does. */
export async function commit(
  transaction: Transaction,
  request: Challenge,
  played: readonly HillMatch[],
): Promise<ChallengeAnswer | null> {
  const earlier = await earlierAnswer(transaction, request);
  if (earlier) return earlier;
  const judged = await judge(transaction, request, played);
  if (!judged) return null;

  const { preset, challenger, author } = request;
  const { hill, result } = judged;
  const old = await readWarrior(transaction, challenger.id) as StoredWarrior | undefined;
  transaction.set([...HILLS, preset], hill);
  putWarrior(transaction, challenger.id, {
    preset,
    challenge: result.challenge,
    program: result.listed ? programOf(challenger) : old?.program,
    keyHash: sha256(author.key),
    // Whoever sent no key and lost the answer has no key to ask again with.
    verdict: author.hashes.length > 0 ? result : undefined,
    withdrawn: false,
  }, old);
  await markWithdrawn(transaction, result.replaced);
  return { ...result, repeated: false };
}

/** Takes members off the hill, and returns them. Doing it again changes nothing. */
export async function withdraw(
  transaction: Transaction,
  preset: HillPreset,
  withdrawal: Withdrawal,
): Promise<HillMember[]> {
  await refuseOthers(transaction, preset, withdrawal);
  const hill = await readHill(transaction, preset);
  const leaving = hill ? await namedMembers(transaction, hill, withdrawal) : [];
  if (!hill || leaving.length === 0) return [];
  const ids = leaving.map(({ id }) => id);
  transaction.set([...HILLS, preset], { ...hill, ...ids.reduce<Hill>(withoutMember, hill) });
  await markWithdrawn(transaction, leaving);
  return leaving;
}

/** No record grows by this, so it works even when the storage is full. */
async function markWithdrawn(
  transaction: Transaction,
  members: readonly HillMember[],
): Promise<void> {
  for (const { id } of members) {
    const old = await readWarrior(transaction, id) as StoredWarrior;
    putWarrior(transaction, id, { ...old, verdict: undefined, withdrawn: true }, old);
  }
}
