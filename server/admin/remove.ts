import { buryWarrior, WARRIORS } from "../hill/records.ts";
import { buryLink, LINKS } from "../store/links.ts";
import type { Store } from "../store/store.ts";

/** Removes a short link, daily entry or warrior for good, and says what it was. Null if unknown. */
export function remove(store: Store, id: string): Promise<string | null> {
  return store.transact(async (transaction) => {
    if (await transaction.get([...LINKS, id])) {
      const link = (await buryLink(transaction, id))!;
      if ("removed" in link) return `${id} was removed before.`;
      if (!link.entry) return `Removed the short link ${id}.`;
      const { name, game, date } = link.entry;
      return `Removed "${name}" from the ${game} board of ${date}.`;
    }
    if (await transaction.get([...WARRIORS, id])) {
      const record = (await buryWarrior(transaction, id))!;
      if ("removed" in record) return `${id} was removed before.`;
      return `Removed "${record.program?.warrior.name ?? id}" from the ${record.preset} hill.`;
    }
    return null;
  });
}
