/** Asks about each device that has announced itself, unless a controller has it already. */

import { confirmedPin, isConfirmed, isIgnored, wordOn } from "../../kernel/devices/confirmations.ts";
import type { TrustedHost } from "../../kernel/host.ts";
import type { Params } from "../../lib/json.ts";
import type { Route } from "../../model/device.ts";

/** The most confirmations asked for at once. Other devices wait, or are confirmed under Devices > Found. */
export const MAX_ASKED = 50;
const REGISTRY = { id: "registry", name: "Home Assistant" };

export function askAboutNewcomers(host: TrustedHost): void {
  const { clock, directory, authority, journal, policyQuestions: questions, on } = host;
  const waiting = new Set<string>();
  /** The pin that each open question is about. */
  const asked = new Map<string, string>();
  let isDue = false;

  function ask({ id, name, announced }: Route, pin: string): void {
    asked.set(id, pin);
    const isAgain = confirmedPin(authority.household(), id) !== undefined;
    const params: Params = announced ? { address: announced.address } : {};
    questions.ask(id, {
      kind: "confirmation",
      asks: [{ device: id, name, command: "confirm", params }],
      untrusted_sources: [id],
      unconfirmed: isAgain ? "again" : "new",
      answer: (_, { decision }) => wordOn(authority.household(), id, pin, decision === "approve"),
    });
  }

  /** A registry vouches only for the first host that is seen. Any other needs a person. */
  function vouch(): void {
    isDue = false;
    if (journal.problem()) return;
    const known = [...waiting].flatMap((id) => {
      const route = directory.route(id);
      const isFirst = route?.pin && confirmedPin(authority.household(), id) === undefined;
      return isFirst && directory.merges.isKnown(route)
        ? wordOn(authority.household(), id, route.pin, true)
        : [];
    });
    authority.change(REGISTRY, known);
    for (const id of waiting) {
      const route = directory.route(id);
      const hasRoom = asked.has(id) || asked.size < MAX_ASKED;
      if (hasRoom && route?.pin && asked.get(id) !== route.pin) ask(route, route.pin);
    }
  }

  function lookSoon(): void {
    if (isDue || waiting.size === 0) return;
    isDue = true;
    clock.soon(vouch);
  }

  function removed({ id }: Route): void {
    waiting.delete(id);
    if (!asked.delete(id)) return;
    questions.withdraw(id);
    lookSoon();
  }

  function described(route: Route): void {
    const household = authority.household();
    const isSettled = route.readOnly || isConfirmed(household, route) || isIgnored(household, route);
    if (isSettled || asked.get(route.id) !== route.pin) removed(route);
    if (!isSettled) waiting.add(route.id);
    if (!isSettled || route.knows) lookSoon();
  }

  on("described", described);
  on("reconsidered", described);
  on("removed", removed);
}
