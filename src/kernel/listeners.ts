import type { Route } from "./devices/device.ts";
import type { Approval } from "./gate/matter.ts";
import { isAdult, mayRead, type Requester } from "./gate/roles.ts";
import type { HubEvent, Status } from "./handle.ts";
import type { DeviceState } from "./queries/devices.ts";
import { mayReadReceipt } from "./queries/history.ts";
import type { Receipt } from "./receipts/receipt.ts";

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
    incidents: (data: Extract<HubEvent, { type: "incidents" }>["data"]) =>
      tell((who) => isAdult(who) && { type: "incidents", data }),
    redacted: (isReader: (who: Requester) => boolean) =>
      tell((who) => isReader(who) && { type: "redacted", data: {} }),
    status: (data: Status) => tell(() => ({ type: "status", data })),
  };
}
