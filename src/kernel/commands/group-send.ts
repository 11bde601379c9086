import type { Handover, Order, Sending } from "../../model/ports.ts";

/** One send to a native group or scene, which stands for the first attempt of each of its members. */
export interface GroupSend {
  /** False if the member must be sent its own command after all. */
  send(sending: Sending): boolean;
}

/** `intact` says whether every member still wants it: the group would reach one that was superseded too. */
export function createGroupSend(
  order: Order,
  intact: () => boolean,
  send: (order: Order, sending: Sending) => void,
): GroupSend {
  const members: Sending[] = [];
  let together: boolean | undefined;
  let handover: Handover | undefined;

  function done(result: Handover): void {
    handover = result;
    for (const member of members) member.done(result);
  }

  return {
    send(sending) {
      together ??= intact();
      if (!together) return false;
      if (handover) sending.done(handover);
      else if (members.push(sending) === 1) send(order, { ...sending, done });
      return true;
    },
  };
}
