/** One read of an entity, from the question to the reading that ends it. */
import type { Session } from "../../../links/home-assistant.ts";
import type { Value } from "../../../model/device.ts";
import type { createCalls } from "../calls.ts";
import type { Mirror } from "../mirror.ts";
import { forWrapper, readerOf } from "./index.ts";
import { mayFollowPress } from "./late.ts";

export interface Current {
  readonly session: Session;
  readonly mirror: Mirror;
  readonly calls: ReturnType<typeof createCalls>;
}

async function ask({ session, mirror, calls }: Current, id: string, value: Value) {
  async function call(action: string): Promise<void> {
    const { result } = await calls.refresh(action, id);
    if (result !== "completed") throw new Error(`${action} ended ${result}`);
  }
  async function shown(): Promise<Value> {
    await session.ping();
    return mirror.shownBy(id) ?? { state: "unavailable" };
  }
  const means = { session, call, shown, cannotBeAsked: () => mirror.cannotBeAsked(id) };
  const [reader, before] = [readerOf(id, value, mirror.knowledge), mirror.entityOf(id)];
  const answer = await reader?.ask(means);
  if (!answer || !before || !reader?.answersLikeReports) return answer;
  await session.ping();
  const [after, calledAt] = [mirror.entityOf(id) ?? before, mirror.trust.lastCall(id)?.at];
  return mayFollowPress({ id, before, after, calledAt }, answer) ? undefined : answer;
}

export async function read(now: Current, id: string, from: "device" | "controller"): Promise<void> {
  const { session, mirror } = now;
  const device = from === "device" ? mirror.deviceOf(id) : undefined;
  const lastCalls = () => [id, device?.id ?? id].map(mirror.trust.lastCall);
  const ended = lastCalls().filter((one) => one?.result !== "awaited");
  const given = device && (await ask(now, device.id, device.value));
  // An unchanged state fires no event. Once the ping is answered, every earlier event has reached the mirror.
  if (!(await session.ping())) return;
  // The device may have answered before a call that overlaps the read, and what is shown now may be that call's echo.
  if (!given || lastCalls().some((one) => one && !ended.includes(one))) return mirror.tell(id, "standing");
  const answer = device.id === id ? given : forWrapper(given, mirror.shownBy(device.id));
  mirror.tell(id, answer ? "read" : "standing", answer);
}
