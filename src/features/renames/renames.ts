/**
 * Notices that an entity has a new id, or an id a new entity, by comparing each description with what was noted. So it
 * makes no difference whether the hub was running then, and a swap is two such steps.
 */
import type { Route } from "../../model/device.ts";
import type { Change } from "../../model/household.ts";
import type { Receipt, StoredReceipt } from "../../model/receipt.ts";
import { orRefusal } from "../../model/refusal.ts";
import { LAST_RENAME, type Moves } from "../../model/renames.ts";
import { changesTo, type SettingGroup } from "../../model/settings.ts";
import { type HostWithRows, rowKeyOf } from "../monitoring/index.ts";
import { changesForIdentity, changesForMoves } from "./household.ts";
import { afterRenames, lastingKeyOf, type Rename, stretchesOf } from "./log.ts";
import { createRenameNotes } from "./notes.ts";

const HOME_ASSISTANT = { id: "hub", name: "Home Assistant" };
const RETRY_MS = 2000;

/** It is in the entry that changes the household, so a crash cannot have the household follow one rename twice. */
const FOLLOWED: SettingGroup<{ [LAST_RENAME]: Rename | null }> = { defaults: { [LAST_RENAME]: null } };

export type Renames = ReturnType<typeof createRenames>;

export function createRenames(host: HostWithRows) {
  const { clock, journal, authority, directory, announcer, rows, on } = host;
  const notes = createRenameNotes(host);
  const { log } = notes;
  /** The ids that could not be followed, because the disk took nothing. */
  const owed = new Set<string>();
  let isDue = false;
  let isStarted = false;

  function save(): void {
    isDue = false;
    const ids = [...owed];
    owed.clear();
    for (const route of ids.flatMap((id) => directory.route(id) ?? [])) described(route);
    if (!notes.write()) saveIn(RETRY_MS);
  }

  function saveIn(ms: number): void {
    if (!isDue) clock.after(ms, save);
    isDue = true;
  }

  /** "Why?" still leads from a command to the owner who gave its grant. */
  function record(changes: readonly Change[], last: Rename | null): boolean {
    if (changes.length === 0) return true;
    const origins = changes.flatMap((one) => ("put" in one ? (authority.origin(one.item.id) ?? []) : []));
    const marked = [...changes, ...changesTo(FOLLOWED, { [LAST_RENAME]: last })];
    const refusal = orRefusal(() => authority.record(HOME_ASSISTANT, marked, [...new Set(origins)]));
    return !refusal;
  }

  function take(rename: Rename): void {
    notes.add(rename);
    notes.write();
    directory.ages.move(rename.moves);
    host.announceMoves(rename.moves);
    host.saveBatch();
  }

  function move(moves: Moves): boolean {
    const isMoved = (id: string | null) => Object.hasOwn(moves, id ?? "");
    // A command is sent by its id, which may be another entity's by then. A goal loses only its step, and tries again.
    // So does a watched call that waits to be delivered.
    const isAffected = ({ device, requester_id, state, goal, step_of, watched }: Receipt) =>
      !(goal && !step_of) && !watched && (isMoved(device) || (state === "held" && isMoved(requester_id)));
    journal.flush();
    if (journal.problem() || !notes.write()) return false;
    const from = [journal.head().seq + 1, rowKeyOf(rows.nextId()) ?? 0] as const;
    const rename = { number: log.length + 1, moves, from };
    if (!record(changesForMoves(authority.household(), moves), rename)) return false;
    take(rename);
    host.withdraw(isAffected, HOME_ASSISTANT.name);
    return true;
  }

  /** Returns false if it could not be recorded. An entity with no unique id is known only by its id. */
  function follow(id: string, identity: string | undefined, holder: string | undefined): boolean {
    const former = identity && notes.idOf(identity);
    const displaced = { [id]: `${id}~${log.length + 1}` };
    if (former) return move({ ...displaced, [former]: id });
    if (holder && !move(displaced)) return false;
    if (!identity) return true;
    if (!record(changesForIdentity(authority.household(), identity, id), log.at(-1) ?? null)) return false;
    notes.hold(id, identity);
    return true;
  }

  function described({ id, identity: given }: Route): void {
    // Only Home Assistant's ids change. All others have their source before a colon.
    if (id.includes(":")) return;
    const [identity, holder] = [given.startsWith("ha:") ? given : undefined, notes.holderOf(id)];
    if (identity === holder) return;
    const isFollowed = follow(id, identity, holder);
    if (!isFollowed) owed.add(id);
    saveIn(isFollowed ? 0 : RETRY_MS);
  }

  on("described", (route) => {
    const last = isStarted ? null : authority.settings(FOLLOWED)[LAST_RENAME];
    isStarted = true;
    if (last?.number === log.length + 1) take(last);
    described(route);
  });

  /** The receipt with the ids of today. What people wrote in it stays as it is. */
  function presentOf(receipt: Receipt, listed?: StoredReceipt): Receipt {
    if (log.length === 0 || receipt.imported) return receipt;
    // A watched call is placed by when it was made, although it may have come into the chain later.
    const key = receipt.watched ? rowKeyOf(receipt.id) : undefined;
    const stored = key ? undefined : (listed ?? announcer.latest(receipt.id));
    const since = <T>(entry: number | undefined, data: T) =>
      afterRenames(log, key ?? (entry || Infinity), key ? 1 : 0, data);
    const { device, requester_id, members, target, evidence, readings } = receipt;
    return {
      ...receipt,
      ...since(stored?.opened, {
        device,
        requester_id,
        ...(members && { members }),
        ...(target && { target }),
      }),
      // A goal gets its evidence long after it was opened.
      ...since(stored?.head, { evidence, ...(readings && { readings }) }),
    };
  }
  announcer.presentWith(presentOf);

  return {
    presentOf,
    stretchesOf: (ids: Parameters<typeof stretchesOf>[1]) => stretchesOf(log, ids),
    lastingKeyOf: (id: string) => lastingKeyOf(log, id),
  };
}
