import type { Approval } from "../../model/approval.ts";
import type { Route } from "../../model/device.ts";
import type { Receipt } from "../../model/receipt.ts";
import { mayRead, type Requester } from "../../model/roles.ts";
import type { DeviceState, HubEvent, Status } from "../../model/status.ts";
import { mayReadReceipt } from "./receipts.ts";

interface Listener {
  readonly who: Requester;
  hear(event: HubEvent): void;
}

/** Tells each listener what it may read. One that throws is reported, and harms neither the kernel nor the others. */
export function createListeners(onError: (error: unknown) => void) {
  const listeners = new Set<Listener>();

  function tell(eventFor: (who: Requester) => HubEvent | false): void {
    for (const { who, hear } of listeners) {
      try {
        const event = eventFor(who);
        if (event) hear(event);
      } catch (error) {
        onError(error);
      }
    }
  }

  return {
    tell,
    add(who: Requester, hear: Listener["hear"]): () => void {
      const listener = { who, hear };
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    /** A shared requester's channel carries the receipts of the devices that it can read, whoever asked. */
    receipt: (data: Receipt, route: Route | undefined) =>
      tell(
        (who) =>
          (mayReadReceipt(who, data) || (!!who.shared && (!route || mayRead(who, route)))) && {
            type: "receipt",
            data,
          },
      ),
    state(route: Route, stateOf: (route: Route) => DeviceState): void {
      const event = { type: "state", data: stateOf(route) } as const;
      tell((who) => mayRead(who, route) && event);
    },
    removed: (route: Route) =>
      tell((who) => mayRead(who, route) && { type: "removed", data: { device: route.id } }),
    approvals: (list: (who: Requester) => Approval[]) =>
      tell((who) => ({ type: "approvals", data: list(who) })),
    status: (data: Status) => tell(() => ({ type: "status", data })),
  };
}
