/** Gives every call that others make a receipt. Only those that matter go into the chain. */

import { createMembers } from "../../kernel/devices/members.ts";
import { meaningsOf } from "../../kernel/devices/plan.ts";
import type { Opening, Ticket } from "../../kernel/receipts/writer.ts";
import { own } from "../../lib/json.ts";
import { requesterOf } from "../../model/callers.ts";
import { isOffline, type Route } from "../../model/device.ts";
import type { Call } from "../../model/ports.ts";
import type { Profile } from "../../model/profile.ts";
import type { Outcome, Receipt } from "../../model/receipt.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import type { Repeats } from "../repeats/index.ts";
import type { Loss } from "./coverage.ts";
import { createFollower } from "./follow.ts";
import { type InterpretedCall, interpret, isProfiled } from "./interpret.ts";
import { createRetrier } from "./retrier.ts";
import type { HostWithRows } from "./rows.ts";
import { createStreaks } from "./streaks.ts";

/** A group passes a call on at once. */
const FORWARDED_MS = 2000;

export interface WatcherEvents {
  /** The call gets a receipt, which is told once it has an outcome. */
  opened(call: Call, heading: Opening["heading"]): void;
  /** A call from this date has left no receipt. */
  lost(at: string, why: Loss): void;
}

export function createWatcher(host: HostWithRows, repeats: Repeats, on: WatcherEvents) {
  const { clock, directory, journal, receiptWriter, gate, witnesses, profiles, authority, budget, rows } =
    host;
  const follower = createFollower(clock, directory, witnesses, profiles);
  const retrier = createRetrier(host, repeats);
  const streaks = createStreaks(host);
  const members = createMembers(directory, profiles);
  /** Each device's latest call, to know it again when it arrives a second time through a group. */
  const latest = new Map<string, { run: string; command: string; until: number; viaGroup: boolean }>();
  /** The dates of the calls that have no outcome yet, by id and oldest first. */
  const pending = new Map<string, string>();

  /** Puts a receipt that was only a row into the chain, as it stands. */
  function chain(receipt: Receipt): Ticket {
    const { state, final, revision, reason, attempts, message, evidence, history, detail, ...heading } =
      receipt;
    const ticket = receiptWriter.open({ heading, fingerprint: "", causes: [], at: history[0]?.at });
    receiptWriter.amend(ticket, receipt);
    receiptWriter.record([ticket], {
      kind: "outcome",
      words: { name: heading.name, state, reason, revision, attempts, evidence, message, detail },
    });
    rows.drop(receipt.id);
    return ticket;
  }

  function isRisky(route: Route, command: string): boolean {
    const hazard = gate.assess(route.id, command);
    return hazard === "guarded" || hazard === "external";
  }

  function matters(route: Route, command: string, { state, reason }: Outcome): boolean {
    if (state !== "failed") return isRisky(route, command);
    const mute = authority.household().hushes.find(({ id }) => id === route.identity);
    return reason !== "offline" || mute?.mode !== "unpowered";
  }

  function watchOne(route: Route, profile: Profile, call: Call, meaning: InterpretedCall): void {
    const { asked, plan } = meaning;
    const requester = requesterOf(call.caller, authority.household());
    const [at, before] = [clock.date(), directory.value(route.id)];
    const calledAt = clock.now();
    const id = rows.nextId();
    const heading: Opening["heading"] = {
      id,
      device: route.id,
      name: route.name,
      command: asked.command,
      params: host.withoutSecrets(asked.params),
      ...(plan &&
        plan.command !== asked.command && {
          resolved: { command: plan.command, params: host.withoutSecrets(plan.params) },
        }),
      watched: true,
      ...(call.through && { through: call.through }),
      requested_by: requester.name,
      requester_id: requester.id,
    };
    const opening = { heading, fingerprint: "", causes: [], at };
    let row: Receipt | undefined;
    /** The hub's repeat has begun, and is judged in its place. */
    let madeWay = false;
    const retry = retrier.called({ id, route, profile, requester, ...meaning });
    pending.set(id, at);
    on.opened(call, heading);

    const command = plan?.command ?? asked.command;
    // Chained calls are rate-limited, so that a runaway automation cannot wear out the disk.
    const mayChain = (isOwed = false) =>
      !journal.problem() &&
      (isOwed || isRisky(route, command) || streaks.isNews(route, requester)) &&
      budget.mayChainWatched(requester);

    /** Its receipt stays open, and ends as the repeat does. */
    function missed(): void {
      if (!retry?.isAllowed() || !mayChain()) return;
      pending.delete(id);
      receiptWriter.advance(receiptWriter.open(opening), "started");
      retry.send((ofRepeat) => {
        if (!madeWay) return;
        if (ofRepeat.state === "superseded") tell(ofRepeat);
        else if (plan) follower.follow(route, plan, clock.now() - calledAt, tell);
      });
    }

    function tell(outcome: Outcome): void {
      if (retrier.isUnderWay(id)) {
        madeWay = outcome.reason === "newer_command";
        if (madeWay) return;
        if (outcome.state !== "failed") retrier.withdraw(id);
      }
      const isFirst = pending.delete(id);
      // What is owed becomes a goal, which must outlive a restart (P13).
      const isOwed = isFirst && !!retry?.isOwed(outcome);
      if (isFirst && !((isOwed || matters(route, command, outcome)) && mayChain(isOwed))) {
        row = receiptWriter.draft(opening, outcome).receipt;
        if (!rows.add(row)) on.lost(at, "storage");
        host.announce(row);
        return;
      }
      // A repeat, or a person who settled it, may have put it into the chain or moved it on.
      const stored = isFirst ? undefined : host.announcer.latest(id);
      receiptWriter.finish(stored ? { stored } : row ? chain(row) : receiptWriter.open(opening), outcome);
      if (!row) retry?.ended(outcome, isFirst);
    }

    for (const name of meaningsOf(profile, call.command)) {
      const { property } = own(profile.commands, name) ?? {};
      follower.makeWay(route, { property });
      witnesses.commanded(route, { property });
    }
    if (isOffline(before)) tell({ state: "failed", reason: "offline" });
    else if (!plan?.wanted.length) tell({ state: "uncertain", reason: "unobservable" });
    else
      follower.follow(
        route,
        plan,
        call.ageMs ?? 0,
        tell,
        retry?.dueAt ? { at: retry.dueAt, missed } : undefined,
      );
  }

  /** A group's toggle goes by the group's state, not by each member's. */
  function ofGroup(route: Route, profile: Profile, call: Call): void {
    const { plan } = interpret(route, profile, call, directory.value(route.id));
    const command = own(profile.toggles, call.command) ? (plan?.command ?? call.command) : call.command;
    const asks = orRefusal(() => members.flatten([{ route: route.id, command, params: call.params }]));
    if (asks instanceof Refusal && asks.reason === "too_large") on.lost(clock.date(), "too_large");
    for (const ask of asks instanceof Refusal ? [] : asks) {
      const member = directory.route(ask.route);
      if (member) called(member, { ...call, command }, call);
    }
  }

  function isRepetition({ identity }: Route, run: string, command: string, viaGroup: boolean): boolean {
    const earlier = latest.get(identity);
    const isSame = earlier?.run === run && earlier.command === command && clock.now() < earlier.until;
    if (isSame && (viaGroup || earlier.viaGroup)) return true;
    latest.set(identity, { run, command, until: clock.now() + FORWARDED_MS, viaGroup });
    return false;
  }

  /** `toGroup` is the call to the group that this one comes from. */
  function called(route: Route, call: Call, toGroup?: Call): void {
    const profile = own(profiles, route.kind);
    if (!profile || route.readOnly || !isProfiled(profile, call.command)) return;
    if (route.contents?.type === "group") {
      ofGroup(route, profile, call);
      return;
    }
    const meaning = interpret(route, profile, call, directory.value(route.id));
    if (isRepetition(route, call.run, meaning.plan?.command ?? call.command, !!toGroup)) return;
    const wasToggle = !!toGroup && toGroup.command !== call.command;
    watchOne(route, profile, call, { ...meaning, repeatable: meaning.repeatable && !wasToggle });
  }

  function forget(route: Route): void {
    latest.delete(route.identity);
    follower.forget(route);
  }

  return {
    ...follower,
    missedCalls: retrier.missedCalls,
    called,
    chain,
    forget,
    oldestPending: () => pending.values().next().value,
  };
}
