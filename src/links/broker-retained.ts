import { isUtf8 } from "node:buffer";
import type { Aedes } from "aedes";

/** The part of Aedes' store, which has no types, that holds retained messages. */
interface Retained {
  storeRetained(packet: { readonly payload: Buffer | string }): Promise<void>;
}

/** Text takes half the memory of a buffer, and goes out as the same bytes. */
function copyOf(payload: Buffer | string): Buffer | string {
  if (typeof payload === "string" || isUtf8(payload)) return String(payload);
  return Buffer.alloc(payload.length, payload);
}

/** A payload is a slice of all that was read along with it, so one that is retained for long would hold up to 64 KB. */
export function copyRetained(broker: Aedes): void {
  const store = (broker as Aedes & { readonly persistence: Retained }).persistence;
  const retain = store.storeRetained.bind(store);
  store.storeRetained = (packet) => retain({ ...packet, payload: copyOf(packet.payload) });
}
